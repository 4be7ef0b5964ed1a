import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { components } from 'taba-client';
import { type Caller, type Callers, headersOf } from './callers';

export type Game = components['schemas']['Game'];

const TASKS = { opening: 'throw for who begins', throw: 'throw', choose: 'choose a move' };

function standing({ status, turn, winner, seats, lastThrow }: Game): string {
  function seatName(seat: number): string {
    const { bot, player } = seats[seat];
    return `Seat ${seat} (${bot ? `bot:${bot}` : (player?.name ?? 'a deleted player')})`;
  }
  if (turn) {
    const thrown = turn.phase === 'choose' ? ` for a throw of ${lastThrow?.value}` : '';
    return `${seatName(turn.seat)} is to ${TASKS[turn.phase]}${thrown}.`;
  }
  if (status === 'waiting') return 'It starts when every seat is taken.';
  return winner === null ? '' : `${seatName(winner)} has won.`;
}

export type Send = (gameId: string, body: object, caller: Caller) => void;

interface Props {
  game: Game;
  /** Where the legal moves are in the answer. */
  field: string;
  callers: Callers;
  /** Given in the one operation that can send a move. */
  send?: Send;
}

/** Stands above an answer that holds a game, in which what comes next is hard to find. */
export function GameSummary({ game, field, callers, send }: Props): JSX.Element {
  const mover = game.turn && game.seats[game.turn.seat].player;
  const caller = mover && callers.forPlayer(mover.id);
  const isSendable = send && caller && game.dice.mode !== 'manual';
  return (
    <section class="game-summary">
      <p>
        The game <code>{game.id}</code> is <b>{game.status}</b>, at entry {game.seq}. {standing(game)}
      </p>
      {game.legalMoves.length > 0 && (
        <p>
          <code>{field}</code>
          {isSendable && <>: press one to send it as {caller.label}, and play on until the next choice</>}
        </p>
      )}
      {game.legalMoves.map((move) => {
        if (!isSendable) return <samp>{JSON.stringify(move)}</samp>;
        const body = { ...move, until: 'choice', expectedSeq: game.seq };
        return <button onClick={() => send(game.id, body, caller)}>{JSON.stringify(body)}</button>;
      })}
    </section>
  );
}

/** A refused move's answer has no game, so this reads it. */
export function AfterRefusal({
  movesUrl,
  ...props
}: Omit<Props, 'game'> & { movesUrl: string }): JSX.Element | undefined {
  const [game, setGame] = useState<Game>();
  useEffect(() => {
    fetch(movesUrl.replace(/\/moves.*/, ''), { headers: headersOf(props.callers.current()) })
      .then(async (answer) => answer.ok && setGame((await answer.json()) as Game))
      .catch(() => {});
  }, []);
  return game && <GameSummary {...props} game={game} />;
}
