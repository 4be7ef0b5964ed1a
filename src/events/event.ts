import { randomUUID } from 'node:crypto';
import type { AbortCause, Seat } from '../engine/core/vocabulary';
import type { Result } from '../engine/referee/state';
import type { Game, Metadata } from '../games/game';
import type { SeatRatingChange } from '../players/ratings/rating';

export const EVENT_TYPES = [
  'game.created',
  'game.started',
  'game.finished',
  'game.aborted',
  'invitation.created',
  'turn.waiting',
] as const;
export type EventType = (typeof EVENT_TYPES)[number];

/**
 * What an event stores. External ids are added only when it is read, so erasing a player also erases theirs from
 * events.
 */
export interface EventData {
  gameId: string;
  seq: number;
  ruleset: string;
  createdBy: string;
  metadata: Metadata;
  /** These two are missing from the events of earlier releases. */
  pool?: string | null;
  abortedBecause?: AbortCause | null;
  playerId: string | null;
  /** Only with `turn.waiting`. */
  deadline?: string | null;
  isNewTurn?: boolean;
  players: { seat: Seat; id: string }[];
  result: Result | null;
  ratingChanges: SeatRatingChange[] | null;
}

export interface OperatorEvent {
  id: string;
  type: EventType;
  at: Date;
  data: EventData;
}

export function eventAbout(
  game: Game,
  type: EventType,
  at: Date,
  playerId: string | null = null,
  more: Pick<EventData, 'deadline' | 'isNewTurn'> = {},
): OperatorEvent {
  const { setup, state } = game;
  const isFinish = type === 'game.finished';
  const players = state.seats.flatMap((occupant, seat) => {
    const id = occupant ? occupant.playerId : setup.keptFor[seat];
    return id ? { seat, id } : [];
  });
  return {
    id: randomUUID(),
    type,
    at,
    data: {
      gameId: game.id,
      seq: state.seq,
      ruleset: setup.ruleset,
      createdBy: game.createdBy,
      metadata: setup.metadata ?? {},
      pool: setup.pool ?? null,
      abortedBecause: type === 'game.aborted' ? game.abortedBecause : null,
      playerId,
      ...more,
      players,
      result: isFinish ? state.result : null,
      ratingChanges: isFinish ? game.ratingChanges : null,
    },
  };
}
