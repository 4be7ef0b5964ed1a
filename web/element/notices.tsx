import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Taba, TabaError } from 'taba-client';
import type { Language } from '../common/language';
import { fire, type Host } from './host';
import { useChanges } from './loading';
import { logCause, noticeFor } from './problems';
import { SetupError } from './settings';

interface Props {
  host: Host;
  language: Language;
  error: Error;
  retry?: () => void;
}

/** What went wrong, and the way to try again. */
export function Failure({ host, language: { say }, error, retry }: Props): JSX.Element {
  useLayoutEffect(() => logCause(host, error), [error.message]);
  return (
    <div class="failure" part="message" role="alert">
      <p>{say(noticeFor(error))}</p>
      {retry && !(error instanceof SetupError) && (
        <button part="button" onClick={retry}>
          {say('element.notice.try-again')}
        </button>
      )}
    </div>
  );
}

/** A failure that stands in place of the game. */
export function Notice(props: Props): JSX.Element {
  const { host, error } = props;
  useLayoutEffect(() => fire(host, 'taba-error', { error }), [error.message]);
  return (
    <div class="notice" part="status" tabIndex={-1}>
      <Failure {...props} />
    </div>
  );
}

/** Stands in for what has not loaded. It says at once that the server is away, while the client goes on trying. */
export function Pending({
  taba,
  of: { error, retry },
  ...props
}: Pick<Props, 'host' | 'language'> & { taba: Taba; of: Partial<Props> }): JSX.Element {
  useChanges(taba);
  const silence = useMemo(() => new TabaError('no-answer', `no answer came from ${taba.url}`), [taba]);
  if (error) return <Notice {...props} error={error} retry={retry} />;
  if (taba.connection !== 'live') return <Notice {...props} error={silence} retry={() => taba.reconnect()} />;
  return (
    <div class="notice" part="status" tabIndex={-1} aria-busy="true">
      {props.language.say('element.notice.loading')}
    </div>
  );
}
