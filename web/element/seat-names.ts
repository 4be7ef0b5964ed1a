// People who share one screen are one player to the server, which calls them "Amira (A)" and "Amira (B)". Their own
// names are in the game's metadata.
import type { Frame, Game } from 'taba-client';
import { unmarked } from '../../src/engine/frames/names';
import { isolated } from '../common/language';

export const nameKey = (seat: number): string => `name.${seat}`;

/** The name given for each seat of a game on one screen. Nobody can name another player's seat this way. */
export const namesOnOneScreen = ({ seats, metadata, createdBy }: Game): (string | undefined)[] =>
  seats.every(({ player }) => player?.id === createdBy)
    ? seats.map(({ seat }) => metadata[nameKey(seat)] && unmarked(metadata[nameKey(seat)]))
    : [];

const asPattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** A frame with those names in place of the server's. */
export function withSeatNames<Told extends Pick<Frame, 'names' | 'text'>>(game: Game, frame: Told): Told {
  const given = namesOnOneScreen(game);
  if (!given.some(Boolean)) return frame;
  const names = frame.names.map((name, seat) => (name && given[seat] ? isolated(given[seat]) : name));
  const known = frame.names.filter((name) => name !== null);
  // A name has its letter once two seats are taken. Before that it could be part of another word, so only the first counts.
  const pattern = new RegExp(known.map(asPattern).join('|'), known.length > 1 ? 'g' : '');
  const text = frame.text.replace(pattern, (name) => names[frame.names.indexOf(name)] ?? name);
  return { ...frame, names, text };
}
