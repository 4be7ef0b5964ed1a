import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { api, dataOf } from '../api/client';
import { type Game, isLive } from '../api/types';
import { useEventCount, useLoaded } from '../common/hooks';
import { RulesDialog } from '../common/rules-dialog';
import { headline } from '../common/words';
import { Aftermath, ReviewGraph } from './aftermath';
import { BoardView, Choices, Pieces } from './board-view';
import { Controls } from './controls';
import { Lobby, ShareLink } from './lobby';
import { piecesOf } from './pieces';
import { Countdown, SeatsView } from './seats-view';
import { mySeatsIn, Session } from './session';
import { ThrowView } from './throw-view';

const SEEK_DELAY_MS = 30;

/** The game as it was after an entry, once the slider has rested there. */
function useReplay({ params }: Session, at: number | undefined): Game | undefined {
  const [restedAt, setRestedAt] = useState(at);
  useEffect(() => {
    const timer = setTimeout(() => setRestedAt(at), SEEK_DELAY_MS);
    return () => clearTimeout(timer);
  }, [at]);
  const query = { ...params.query, at: restedAt };
  return useLoaded(
    async () =>
      restedAt === undefined
        ? undefined
        : dataOf(api.GET('/v1/games/{id}', { params: { ...params, query } })),
    [restedAt],
  ).value;
}

function Table({ session }: { session: Session }): JSX.Element {
  useEventCount((onChange) => session.start(onChange));
  const { game, news, isBusy, isConnected, error } = session.state;
  const { board, name } = session.ruleset;
  const [replayAt, setReplayAt] = useState<number>();
  const replayed = useReplay(session, replayAt);
  const pieces = useMemo(
    () => (replayed ? piecesOf(replayed, session.state.pieces) : session.state.pieces),
    [replayed, session.state.pieces],
  );
  const thrown = replayed ? replayed.lastThrow && { ...replayed.lastThrow, seq: 0 } : session.state.thrown;

  const mySeats = mySeatsIn(game);
  const isPlaying = mySeats.length > 0 && game.status === 'active' && game.dice.mode !== 'manual';
  const myTurn = isPlaying && game.turn && mySeats.includes(game.turn.seat) ? game.turn : undefined;
  const moves = myTurn && !isBusy ? game.legalMoves : [];
  const title = headline(game, mySeats);
  useEffect(() => {
    document.title = `${myTurn ? 'Your turn: ' : ''}${name}`;
  }, [myTurn]);

  return (
    <main class="table" data-game={game.id} data-seq={game.seq} data-status={game.status}>
      <BoardView board={board} label={`The board of ${name}. The list of seats says where each bead is.`}>
        <Pieces board={board} game={game} pieces={pieces} />
        {myTurn && (
          <Choices
            board={board}
            seat={myTurn.seat}
            pieces={pieces}
            moves={moves}
            onPick={(move) => void session.send(move)}
          />
        )}
      </BoardView>
      <div class="side">
        <section class={isPlaying ? 'card turn playing' : 'card turn'} aria-label="Turn">
          {!isConnected && <p role="alert">Connection lost. Reconnecting…</p>}
          <div class="status">
            <ThrowView thrown={thrown} />
            <div>
              <h1 aria-live="polite">{title}</h1>
              <p class="note">
                {news
                  .slice(-2)
                  .map(({ text }) => text)
                  .join(' ')}
              </p>
            </div>
            {game.turn?.deadline && <Countdown deadline={game.turn.deadline} />}
          </div>
          {error && <p role="alert">{error}</p>}
          {game.status === 'waiting' && <Lobby session={session} isSeated={mySeats.length > 0} />}
          {isPlaying && <Controls session={session} mySeats={mySeats} moves={moves} />}
          {!isLive(game) && (
            <Aftermath
              session={session}
              isSeated={mySeats.length > 0}
              at={replayAt ?? game.seq}
              onSeek={setReplayAt}
            />
          )}
        </section>
        <SeatsView game={replayed ?? game} pieces={pieces} mySeats={mySeats} />
        <div class="row start">
          <RulesDialog ruleset={session.ruleset} />
          {isPlaying && (
            <button onClick={() => confirm('Resign this game?') && void session.send({ type: 'resign' })}>
              Resign
            </button>
          )}
        </div>
        {(game.watchCode ?? game.visibility === 'public') && (
          <ShareLink label="Link for spectators" id={game.id} code={game.watchCode} />
        )}
        <div class="unseen" role="log" aria-label="Moves" aria-live="polite">
          {news.map(({ seq, text }) => (
            <p key={seq}>{text}</p>
          ))}
        </div>
      </div>
      {game.status === 'finished' && <ReviewGraph session={session} />}
    </main>
  );
}

export function GamePage({ id, invite }: { id: string; invite?: string }): JSX.Element {
  const { value: session, error } = useLoaded(() => Session.open(id, invite), []);
  if (session) return <Table session={session} />;
  return (
    <main class="home">
      {error ? (
        <p role="alert">
          {error} <a href="#">Start another game</a>
        </p>
      ) : (
        <p>Loading…</p>
      )}
    </main>
  );
}
