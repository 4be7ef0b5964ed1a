import type { Move } from '../core/ruleset';
import type { Actor, Bot, Color, Until, Seat } from '../core/vocabulary';

export interface JoinEvent {
  seat: Seat;
  type: 'join';
  playerId?: string;
  bot?: Bot;
  color: Color;
}

export interface ThrowEvent {
  seat: Seat;
  type: 'throw';
  faces: number[];
  value: number;
  opening?: true;
  nonce?: string;
  until?: Until;
  /** The server threw automatically, because the seat sent `until` earlier. */
  auto?: true;
}

export interface ExitEvent {
  seat: Seat;
  type: 'leave' | 'resign' | 'timeout';
}

export interface AbortEvent {
  seat: Seat | null;
  type: 'abort';
}

/** The events that every ruleset shares, as opposed to a ruleset's own moves. */
export type SharedEvent = JoinEvent | ThrowEvent | ExitEvent | AbortEvent;
export type MoveEvent = { seat: Seat; until?: Until } & Move;

/** Something that happened in a game. It becomes an `Entry` when it is given a seq, an actor and a time. */
export type GameEvent = SharedEvent | MoveEvent;

export type Entry = GameEvent & { seq: number; by: Actor; at: string };

const SHARED_EVENT_TYPES: ReadonlySet<string> = new Set([
  'join',
  'leave',
  'throw',
  'resign',
  'timeout',
  'abort',
]);

export const isSharedEvent = (event: GameEvent): event is SharedEvent => SHARED_EVENT_TYPES.has(event.type);

/** True for a throw or a ruleset's move: what the seat in turn does. */
export const isPlayEvent = (event: GameEvent): event is ThrowEvent | MoveEvent =>
  event.type === 'throw' || !isSharedEvent(event);

/** The ruleset's move that an entry made, as `legalMoves` lists it. */
export function moveIn(entry: MoveEvent & Entry): Move {
  const { seq: _seq, seat: _seat, until: _until, by: _by, at: _at, ...move } = entry;
  return move;
}

export const joinedPlayerIds = (log: Entry[]): string[] => [
  ...new Set(log.flatMap((entry) => ('playerId' in entry && entry.playerId) || [])),
];
