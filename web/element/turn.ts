import { useState } from 'preact/hooks';
import type { MoveRequest } from 'taba-client';
import type { PlaybackState } from './playback';
import type { Session } from './session';

/**
 * The server throws for a seat once a move of that seat has carried `until`. It stops at the seat's next choice, and
 * nothing else stops it.
 *
 * - `on`: the server holds that order, or it is on its way.
 * - `paused`: the seat has a choice, and its move will renew the order.
 * - `off`: the seat is in turn, so it can give the order.
 * - `unavailable`: another seat is in turn.
 */
export type AutoThrow = 'on' | 'paused' | 'off' | 'unavailable';

/** The decision on screen, as far as it is this player's to make. */
export interface Turn {
  /** The frame is the latest, and waits for one of my seats. */
  isMine: boolean;
  mayAct: boolean;
  act: (move: MoveRequest) => void;
  /** My seat. On a shared screen, the one in turn. */
  seat: number | undefined;
  autoThrow: AutoThrow;
  setAutoThrow: (isOn: boolean) => void;
}

export function useTurn(session: Session, { frame, isPlaying }: PlaybackState): Turn {
  const { game, frames } = session.table;
  const { sending } = session.state;
  const { isMyTurn, mySeats } = session;
  const isMine = isMyTurn && frame.seq === game.seq && game.dice.mode !== 'manual';
  const mayAct = isMine && !isPlaying && !sending;
  const seat = mySeats.find((each) => each === frame.turn?.seat) ?? mySeats[0];

  const [ticked, setTicked] = useState<{ seq: number; isOn: boolean }>();
  const { choices, entry } = frames[game.seq];
  const hasChoice = isMyTurn && choices.length > 0;
  const wasStopped = entry?.type === 'throw' && Boolean(entry.until ?? entry.auto);
  const renews = hasChoice && (ticked?.seq === game.seq ? ticked.isOn : wasStopped);
  // The screen may be behind the game, in which the server has stopped throwing already.
  const hasThrowsToShow = frames
    .slice(frame.seq + 1)
    .some(({ entry }) => entry?.type === 'throw' && entry.seat === seat && (entry.auto ?? entry.until));
  const isOn =
    hasThrowsToShow ||
    Boolean((seat !== undefined && game.seats[seat].until) || (sending && 'until' in sending));

  const send = (move: MoveRequest, keepsThrowing: boolean): void => {
    if (mayAct) void session.send(keepsThrowing ? ({ ...move, until: 'choice' } as MoveRequest) : move);
  };
  return {
    isMine,
    mayAct,
    act: (move) => send(move, renews),
    seat,
    autoThrow: isOn ? 'on' : renews ? 'paused' : isMyTurn ? 'off' : 'unavailable',
    setAutoThrow: (isOn) => (hasChoice ? setTicked({ seq: game.seq, isOn }) : send({ type: 'throw' }, isOn)),
  };
}
