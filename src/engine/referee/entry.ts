import type { Move } from '../core/ruleset';
import type { Actor, Bot, Color, Seat, Until } from '../core/vocabulary';

export interface JoinEntry {
  seat: Seat;
  type: 'join';
  playerId?: string;
  bot?: Bot;
  color: Color;
}

export interface ThrowEntry {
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

export interface ExitEntry {
  seat: Seat;
  type: 'leave' | 'resign' | 'timeout';
}

export interface AbortEntry {
  seat: Seat | null;
  type: 'abort';
}

/** The entries that every ruleset shares, as opposed to a ruleset's own moves. */
export type SharedEntry = JoinEntry | ThrowEntry | ExitEntry | AbortEntry;
export type MoveEntry = { seat: Seat; until?: Until } & Move;

/** Something that happened in a game. It becomes an `Entry` when it is given a seq, an actor and a time. */
export type EntryBody = SharedEntry | MoveEntry;

export type Entry = EntryBody & { seq: number; by: Actor; at: string; reserveUsedMs?: number };

const SHARED_TYPES: ReadonlySet<string> = new Set(['join', 'leave', 'throw', 'resign', 'timeout', 'abort']);

export const isSharedEntry = (entry: EntryBody): entry is SharedEntry => SHARED_TYPES.has(entry.type);

/** True for a throw or a ruleset's move: what the seat in turn does. */
export const isPlayEntry = (entry: EntryBody): entry is ThrowEntry | MoveEntry =>
  entry.type === 'throw' || !isSharedEntry(entry);

/** The ruleset's move that an entry made, as `legalMoves` lists it. */
export function moveIn(entry: MoveEntry & Entry): Move {
  const { seq: _seq, seat: _seat, until: _until, by: _by, at: _at, reserveUsedMs: _used, ...move } = entry;
  return move;
}

export const joinedPlayerIds = (log: Entry[]): string[] => [
  ...new Set(log.flatMap((entry) => ('playerId' in entry && entry.playerId) || [])),
];
