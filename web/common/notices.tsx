import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { connection, taba } from '../api/client';
import { player } from '../api/player';
import type { Loaded } from './hooks';
import { languages, say } from './page-language';
import { useStore } from './store';

/** What went wrong, if anything did, and the way to try again. */
export function Failure({
  what,
  of: { error, isFinal, retry },
}: {
  /** A whole sentence, such as "Your games could not be read." */
  what?: string;
  of: { error?: string; isFinal?: boolean; retry?: () => void };
}): JSX.Element | null {
  if (!error) return null;
  return (
    <div class="row" role="alert">
      <div>
        {what && <p>{what}</p>}
        <p>{error}</p>
      </div>
      {retry && !isFinal && (
        <button type="button" onClick={retry}>
          {say('page.try-again')}
        </button>
      )}
    </div>
  );
}

/** A notice beneath the header, which stays away once it has been closed. */
export function Banner(props: JSX.HTMLAttributes<HTMLDivElement>): JSX.Element | null {
  const [isClosed, setClosed] = useState(false);
  return isClosed ? null : (
    <div class="row" role="alert" {...props}>
      {props.children}
      <button aria-label={say('page.close')} onClick={() => setClosed(true)}>
        ✕
      </button>
    </div>
  );
}

/** A game on screen tells of a lost connection itself. */
export function Banners({
  hasGame,
  children,
}: {
  hasGame: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const { isLost } = useStore(connection);
  const { isLate } = useStore(languages);
  const { wasForgotten } = useStore(player);
  return (
    <div class="banners">
      {children}
      {(isLost ? !hasGame : isLate) && (
        <Banner>
          <p>{say('page.reconnecting')}</p>
          <button onClick={() => taba.reconnect()}>{say('page.try-again')}</button>
        </Banner>
      )}
      {wasForgotten && (
        <Banner>
          <p>{say('page.forgotten')}</p>
        </Banner>
      )}
    </div>
  );
}

export const SignUpClosed = (): JSX.Element => <p class="card">{say('page.sign-up-closed')}</p>;

/** A page whose content has not come. */
export const Pending = ({ of }: { of: Loaded<unknown> }): JSX.Element => (
  <main class="home" aria-busy={!of.error}>
    {of.error ? <h1>{say('page.unshown')}</h1> : <p>{say('page.loading')}</p>}
    <Failure of={of} />
  </main>
);
