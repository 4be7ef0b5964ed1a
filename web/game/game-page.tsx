import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { api, dataOf, taba } from '../api/client';
import { isLive } from '../api/types';
import { useLoaded, useTitle } from '../common/hooks';
import { Failure, Pending } from '../common/notices';
import { watchLink } from '../common/routes';
import { RulesDialog } from '../common/rules-dialog';
import { isMyTurn, mySeatsIn, onlySeat } from '../common/seats';
import { Select } from '../common/select';
import { ShareLink } from '../common/share-link';
import { useStore } from '../common/store';
import { capitalised, headline, terms } from '../common/words';
import { RecordCheck, Rematch } from './aftermath';
import { BoardView, Pieces } from './board-view';
import { Controls, Resign } from './controls';
import { Countdown } from './countdown';
import { Lobby } from './lobby';
import { Markers } from './markers';
import { MoveLog } from './move-log';
import { PACES, Playback, type Pace } from './playback';
import { Replay } from './replay';
import { betterMoveAt, ReviewView } from './review-view';
import { SeatsView } from './seats-view';
import { Session } from './session';
import { ThrowView } from './throw-view';
import { useTurn } from './turn';

/** Fewer frames than this are over before a button to skip them could be pressed. */
const WORTH_SKIPPING = 6;

interface Props {
  session: Session;
  isWatching: boolean;
}

function Table({ session, isWatching }: Props): JSX.Element {
  const playback = useMemo(() => new Playback(session), [session]);
  const { game, frames, failure } = useStore(session);
  const shown = useStore(playback);
  const { frame, pieces, furthest, pace } = shown;
  const turn = useTurn(session, shown);
  const { params, ruleset } = session;
  useEffect(() => void playback.play(), [game.seq]);
  useTitle(`${isMyTurn(game) ? 'Your turn: ' : ''}${ruleset.name}`);

  const isOver = !isLive(game) && furthest === game.seq;
  const isLatest = frame.seq === game.seq;
  const mySeats = mySeatsIn(game);
  const playingSeats = isOver ? [] : mySeats.filter((seat) => frame.playing[seat]);
  const hasControls = playingSeats.length > 0 && game.dice.mode !== 'manual';
  const hasReview = isOver && game.status === 'finished' && ruleset.hasSolver;
  const review = useLoaded(
    async () => (hasReview ? dataOf(api.GET('/v1/games/{id}/review', { params })) : undefined),
    [hasReview],
  );
  const better = betterMoveAt(review.value, frame);
  const markers = turn.isMine
    ? frame.choices.map(({ move, motions }, index) => ({
        motions,
        badge: String(index + 1),
        onPick: () => turn.act(move),
      }))
    : better
      ? [{ motions: better.motions, badge: '★' }]
      : [];
  const seek = (seq: number): void => {
    playback.seek(seq);
    scrollTo(0, 0);
  };

  return (
    <main class="table" data-game={game.id} data-seq={frame.seq} data-status={frame.status}>
      <BoardView
        board={ruleset.board}
        label={`The board of ${ruleset.name}. The list of seats says where each bead is.`}
      >
        <Pieces board={ruleset.board} game={game} pieces={pieces} />
        <Markers board={ruleset.board} pieces={pieces} moves={markers} />
      </BoardView>
      <div class="side">
        <section class="card turn" aria-label="Turn">
          <div class="status">
            <ThrowView frame={frame} />
            <div>
              <h1 aria-live="polite">{headline(frame, isLatest ? onlySeat(mySeats) : undefined)}</h1>
              <p class="note told">{frame.text}</p>
            </div>
            {isLatest && game.turn?.deadline && <Countdown deadline={game.turn.deadline} />}
          </div>
          {better && <p class="better">★ Better than what came next: {better.label}.</p>}
          {failure && <Failure of={failure} />}
          {game.status === 'waiting' && <Lobby session={session} isWatching={isWatching} />}
          {hasControls && <Controls session={session} frame={frame} turn={turn} />}
          {game.seq - furthest >= WORTH_SKIPPING && (
            <button onClick={() => playback.seek(Infinity)}>
              Skip to {isLive(game) ? 'the latest move' : 'the end'}
            </button>
          )}
          {isOver && <Replay playback={playback} last={game.seq} />}
          {isOver && mySeats.length > 0 && <Rematch session={session} />}
        </section>
        <SeatsView game={game} frame={frame} />
        <p class="note terms">
          {terms(game)}
          {isOver &&
            game.rated &&
            !game.ratingChanges &&
            ' No rating changed, because too little was played.'}
        </p>
        <Failure what="There is no review." of={review} />
        {review.value && <ReviewView session={session} review={review.value} frame={frame} onSeek={seek} />}
        <MoveLog frames={frames} upTo={frame.seq} />
        {isOver && <RecordCheck session={session} />}
        <div class="row start tools">
          <Select<Pace>
            label="Animation"
            value={pace}
            choices={(Object.keys(PACES) as Pace[]).map((each) => [each, capitalised(each)])}
            onPick={(picked) => playback.setPace(picked)}
          />
          <RulesDialog ruleset={ruleset} />
          {isLive(game) && <Resign session={session} frame={frame} seats={playingSeats} />}
        </div>
        {(game.watchCode ?? game.visibility === 'public') && (
          <ShareLink label="Link for spectators" to={watchLink(game.id, game.watchCode)} />
        )}
      </div>
    </main>
  );
}

export function GamePage({
  id,
  code,
  isWatching,
}: {
  id: string;
  code?: string;
  isWatching: boolean;
}): JSX.Element {
  const leaving = useMemo(() => new AbortController(), []);
  useEffect(() => () => leaving.abort(), []);
  const session = useLoaded(
    async () => new Session(await taba.open(id, { invite: code, signal: leaving.signal }), code),
    [],
  );
  return session.value ? <Table session={session.value} isWatching={isWatching} /> : <Pending of={session} />;
}
