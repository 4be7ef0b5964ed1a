import { myId } from '../api/player';
import type { Game, Seat } from '../api/types';

export const mySeatsIn = ({ seats, imported }: Game): number[] =>
  seats.filter(({ player }) => !imported && player && player.id === myId()).map(({ seat }) => seat);

/** On one screen, no seat is "you". */
export const onlySeat = (seats: number[]): number | undefined => (seats.length === 1 ? seats[0] : undefined);

export const isMyTurn = (game: Game): boolean =>
  game.turn !== null && mySeatsIn(game).includes(game.turn.seat);

export const isKeptForMe = ({ reservedFor }: Seat): boolean => reservedFor !== null && reservedFor === myId();

export const isInvitation = (game: Game): boolean =>
  game.status === 'waiting' && game.seats.some(isKeptForMe) && mySeatsIn(game).length === 0;

// People on one screen are one player to the server. Their names are kept in the game's metadata.
const nameKey = (seat: number): string => `name.${seat}`;

export const metadataWithNames = (names: string[]): Record<string, string> =>
  Object.fromEntries(names.flatMap((name, seat) => (name.trim() ? [[nameKey(seat), name.trim()]] : [])));

/** The name given for each seat of a game on one screen. Nobody can name another player's seat this way. */
export const namesOnOneScreen = ({ seats, metadata, createdBy }: Game): (string | undefined)[] =>
  seats.every(({ player }) => player?.id === createdBy)
    ? seats.map(({ seat }) => metadata[nameKey(seat)])
    : [];

export const isOpen = ({ color, reservedFor }: Seat): boolean => !color && !reservedFor;
