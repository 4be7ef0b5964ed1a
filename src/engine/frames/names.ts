import { letterOf } from '../core/vocabulary';
import type { GameState, Occupant } from '../referee/state';

/** Returns a player's name, in a form that is safe to put inside a sentence. */
export type NameOf = (playerId: string) => string;

function occupantName({ playerId, bot }: Occupant, nameOf: NameOf): string {
  return bot ? `${bot[0].toUpperCase()}${bot.slice(1)} bot` : nameOf(playerId ?? '');
}

/**
 * Each seat's name, or null if it is empty. Seats with the same name get their letter added, as in "Amira (B)".
 */
export function seatNames({ seats }: GameState, nameOf: NameOf): (string | null)[] {
  const names = seats.map((occupant) => occupant && occupantName(occupant, nameOf));
  return names.map((name, seat) =>
    name !== null && names.indexOf(name) !== names.lastIndexOf(name) ? `${name} (${letterOf(seat)})` : name,
  );
}
