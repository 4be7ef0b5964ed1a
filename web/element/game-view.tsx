import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Ruleset } from 'taba-client';
import { useSurroundings } from './host';
import { useChanges, useLoading } from './loading';
import { Pending } from './notices';
import { codeOf } from './problems';
import { Session } from './session';
import { type GameSettings, playsAsGuest } from './settings';
import { type Progress, TableView } from './table-view';

interface Props {
  game: GameSettings;
  /** What to offer when the game is over. */
  atEnd?: (ruleset: Ruleset) => ComponentChildren;
  /** Called, in place of a message, if the server no longer has this game, or the guest whom the element made. */
  onGone?: () => void;
}

/** Opens a game, and opens it again in each new language. */
export function GameView({ game, atEnd, onGone }: Props): JSX.Element | null {
  const { host, settings, taba, language } = useSurroundings();
  const progress = useRef<Progress>({}).current;
  const { id, invite } = game;
  const loading = useLoading(
    async (signal) => new Session(await taba.open(id, { invite, lang: language.id, signal }), game),
    [language.id],
  );
  const session = loading.value;
  useChanges(session?.table);

  const error = loading.error ?? session?.table.error;
  const code = error && codeOf(error);
  // A site's own token may only have expired, and the game is still there for the next.
  const isGone = onGone && (code === 'not-found' || (code === 'unauthenticated' && playsAsGuest(settings)));
  useLayoutEffect(() => void (isGone && onGone()), [isGone]);
  if (isGone) return null;
  if (!session || error)
    return <Pending host={host} language={language} taba={taba} of={{ error, retry: loading.retry }} />;
  return (
    <TableView session={session} at={game.at} progress={progress} end={atEnd?.(session.table.ruleset)} />
  );
}
