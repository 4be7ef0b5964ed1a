import { myId } from '../api/player';
import type { Game, Seat } from '../api/types';

export const mySeatsIn = ({ seats, imported }: Game): number[] =>
  seats.filter(({ player }) => !imported && player && player.id === myId()).map(({ seat }) => seat);

/** On one screen, no seat is "you". */
export const onlySeat = (seats: number[]): number | undefined => (seats.length === 1 ? seats[0] : undefined);

export const isMyTurn = (game: Game): boolean =>
  game.turn !== null && mySeatsIn(game).includes(game.turn.seat);

const isKeptForMe = ({ reservedFor }: Seat): boolean => reservedFor !== null && reservedFor === myId();

export const isInvitation = (game: Game): boolean =>
  game.status === 'waiting' && game.seats.some(isKeptForMe) && mySeatsIn(game).length === 0;

export const isOpen = ({ color, reservedFor }: Seat): boolean => !color && !reservedFor;
