// A game on screen. Whatever is pressed again and again has a place of its own: Throw beside the headline, the choices
// and then the replay in a stage of fixed height, and Skip over a corner of the board.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isLive, type Table } from 'taba-client';
import { useStore } from '../common/store';
import { BoardView, Pieces, proportionsOf } from './board-view';
import { Choices, KeepThrowing, Resign, Throw } from './controls';
import { Countdown } from './countdown';
import { fire, useSurroundings } from './host';
import { HouseRules } from './house-rules';
import { type MarkedMove, Markers } from './markers';
import { Failure } from './notices';
import { Playback } from './playback';
import { usePresence } from './presence';
import { Replay } from './replay';
import { Rules } from './rules';
import { withSeatNames } from './seat-names';
import { SeatBead, SeatsView } from './seats-view';
import { hasBegun, type Session } from './session';
import { ThrowView } from './throw-view';
import { useTurn } from './turn';
import { expiry, headline, isSameMove, playedHeadline, whyAborted } from './words';

/** Fewer frames than this are over before a button to skip them could be pressed. */
const WORTH_SKIPPING = 6;
const RECENT_LINES = 5;

/** What outlasts a table, which is opened again when the language changes. */
export interface Progress {
  /** Where the replay is. */
  seq?: number;
  hasFiredEnd?: boolean;
}

interface Props {
  session: Session;
  at?: number;
  progress: Progress;
  end?: ComponentChildren;
}

/** Plays a session's frames as they come, and tells the page around the element. */
function usePlayback({ session, at, progress }: Props): Playback {
  const { host, settings, streamPlace } = useSurroundings();
  const { table } = session;
  const { game } = table;
  const playback = useMemo(() => new Playback(session, progress.seq ?? at), [session, table.rewinds]);
  playback.pace = settings.pace;
  const { frame } = useStore(playback);

  useLayoutEffect(() => {
    host.shown = { table, seek: (seq) => playback.isReplay && playback.seek(seq) };
    return () => {
      playback.stop();
      host.shown = undefined;
    };
  }, [playback]);
  useLayoutEffect(() => void (playback.isReplay || playback.play()), [playback, game.seq]);
  useLayoutEffect(() => void (at !== undefined && playback.seek(at)), [at]);
  useLayoutEffect(() => (isLive(game) ? streamPlace?.claimFor(host.element) : undefined), [isLive(game)]);
  useLayoutEffect(() => {
    progress.seq = playback.isReplay ? frame.seq : undefined;
    fire(host, 'taba-frame', { frame });
    if (!playback.isOver || frame.seq !== game.seq || progress.hasFiredEnd) return;
    progress.hasFiredEnd = true;
    fire(host, 'taba-end', { game });
  }, [frame]);
  return playback;
}

/** What has just happened, newest first. A screen reader reads each new line. */
function Recent({ table, seq, count }: { table: Table; seq: number; count: number }): JSX.Element {
  const frames = table.frames.slice(Math.max(0, seq + 1 - count), seq + 1).reverse();
  return (
    <div class="recent" part="recent" aria-live="polite">
      {frames.map((frame) => (
        <p key={frame.seq} class={frame.seq === seq ? 'told' : undefined}>
          {withSeatNames(table.game, frame).text}
        </p>
      ))}
    </div>
  );
}

/** The number on a key that picks a choice. It goes by the key's place, since some layouts have other signs there. */
function digitOf(event: KeyboardEvent): string | undefined {
  const isElsewhere = (event.target as Element).closest(
    'dialog, select, textarea, input:not([type=checkbox])',
  );
  if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return undefined;
  return /^\d$/.test(event.key) ? event.key : /^Digit(\d)$/.exec(event.code)?.[1];
}

export function TableView(props: Props): JSX.Element {
  const { host, settings, language, say } = useSurroundings();
  const { session } = props;
  const { table, mySeats } = session;
  const { game, ruleset } = table;
  const { failure } = useStore(session);
  const playback = usePlayback(props);
  const { isOver, isReplay } = playback;
  const { pieces, moveMs, furthest } = playback.state;
  const frame = withSeatNames(game, playback.state.frame);
  const turn = useTurn(session, playback.state);
  const controls = { session, frame, turn };

  const isLatest = frame.seq === game.seq;
  const online = usePresence(session);
  // On one screen, no seat is "you".
  const me = mySeats.length === 1 ? mySeats[0] : undefined;
  const playingSeats = isReplay ? [] : mySeats.filter((seat) => frame.playing[seat]);
  const hasControls = playingSeats.length > 0 && game.dice.mode !== 'manual';
  const hasChoice = turn.isMine && frame.choices.length > 0;
  const inTurn = frame.turn?.seat;
  const next = isReplay ? undefined : table.frames[frame.seq + 1];
  const isPlayedForMe =
    next &&
    me !== undefined &&
    inTurn === me &&
    next.entry?.seat === me &&
    next.outcomes[me] === frame.outcomes[me];
  const betterMove = isReplay && settings.betterMoves?.[frame.seq];
  const better = betterMove && frame.choices.find(({ move }) => isSameMove(move, betterMove));

  const marked: MarkedMove[] = hasChoice
    ? frame.choices.map(({ move, motions }, index) => ({
        motions,
        badge: String(index + 1),
        onPick: () => turn.act(move),
      }))
    : better
      ? [{ motions: better.motions, badge: '★' }]
      : [];
  const houseRules = <HouseRules ruleset={ruleset} options={game.options} say={say} />;
  const onKeyDown = (event: KeyboardEvent): void => {
    // Through its button, which ignores a second press.
    const choice = `[aria-keyshortcuts="${digitOf(event)}"]`;
    (event.currentTarget as Element).querySelector<HTMLElement>(choice)?.click();
  };

  return (
    <div
      class={`layout game ${hasBegun(table) ? '' : 'unplayed'}`}
      style={proportionsOf(ruleset.board)}
      data-seq={frame.seq}
      data-status={frame.status}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <div class="picture">
        <BoardView board={ruleset.board} say={say} label={say('element.game-board', { game: ruleset.name })}>
          <Pieces board={ruleset.board} game={game} pieces={pieces} moveMs={moveMs} />
          <Markers key={frame.seq} board={ruleset.board} pieces={pieces} moves={marked} />
        </BoardView>
        {!isReplay && game.seq - furthest >= WORTH_SKIPPING && (
          <button class="skip" part="button skip" onClick={() => playback.seek(Infinity)}>
            {say(isLive(game) ? 'element.skip.to-latest' : 'element.skip.to-end')}
          </button>
        )}
      </div>
      <div class="side">
        <div class="panel turn" part="panel">
          <div class="status">
            <ThrowView frame={frame} />
            <div>
              <p class="headline" part="status" tabIndex={-1} aria-live={isLatest ? 'polite' : 'off'}>
                {isPlayedForMe
                  ? playedHeadline(say, frame, next)
                  : headline(
                      say,
                      { ...frame, fromMatchmaking: game.fromMatchmaking },
                      isReplay && !isLatest ? undefined : me,
                    )}
              </p>
              <p class={better ? 'detail better' : 'detail'} part="detail">
                {inTurn !== undefined && <SeatBead game={game} frame={frame} seat={inTurn} />}
                {isLatest && game.turn && <Countdown turn={game.turn} />}
                {better
                  ? say('element.better', { move: better.label })
                  : inTurn !== undefined && frame.captions[inTurn]}
              </p>
            </div>
            {hasControls && <Throw {...controls} />}
          </div>
          {table.connection !== 'live' && (
            <p class="failure" part="message connection" role="alert">
              {say('element.reconnecting')}
            </p>
          )}
          {failure?.seq === game.seq && <Failure host={host} language={language} {...failure} />}
          <div class={isReplay ? 'stage replaying' : 'stage'}>
            {isReplay && hasBegun(table) && <Replay playback={playback} last={game.seq} />}
            {(hasBegun(table) || !isOver) && (
              <Recent table={table} seq={frame.seq} count={isReplay || !hasBegun(table) ? 1 : RECENT_LINES} />
            )}
            {hasChoice && <Choices key={frame.seq} {...controls} />}
            {game.expiresAt && (
              <>
                <p class="expiry">{expiry(language, game)}</p>
                {houseRules}
                <slot name="lobby" />
              </>
            )}
            {isOver && game.status === 'aborted' && <p class="cause">{whyAborted(language, game)}</p>}
            {isOver && <slot name="end">{props.end}</slot>}
          </div>
          {hasControls && <KeepThrowing {...controls} />}
        </div>
        <SeatsView game={game} frame={frame} me={me} isOver={isOver} online={online} />
        {!game.expiresAt && houseRules}
        <div class="actions" part="tools">
          <Rules ruleset={ruleset} say={say} />
          {isLive(game) && playingSeats.map((seat) => <Resign session={session} frame={frame} seat={seat} />)}
        </div>
        <slot />
      </div>
    </div>
  );
}
