import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { api } from '../api/client';
import { useLoaded } from '../common/hooks';
import { Failure } from '../common/notices';
import { say } from '../common/page-language';
import { checkDice } from './check-dice';
import type { Shown } from './shown';

/** The game's record, and what this browser makes of its dice. */
export function RecordCheck({ shown, commitment }: { shown: Shown; commitment: string | null }): JSX.Element {
  const { params, table } = shown;
  // A private game's record needs the token, which a plain link cannot send.
  const loaded = useLoaded(async () => {
    const { data: record, response } = await api.GET('/v1/games/{id}/record', { params });
    return { url: URL.createObjectURL(await response.blob()), ...checkDice(record, table, commitment) };
  }, []);
  const { value } = loaded;
  useEffect(() => () => value && URL.revokeObjectURL(value.url), [value]);
  if (!value) return <Failure what={say('table.dice.failed')} of={loaded} />;
  return (
    <>
      <p class={`dice-check ${value.verdict}`} role={value.verdict === 'failed' ? 'alert' : undefined}>
        {value.text}
      </p>
      <a class="button" href={value.url} download={`taba-${table.id}.json`}>
        {say('table.download')}
      </a>
    </>
  );
}
