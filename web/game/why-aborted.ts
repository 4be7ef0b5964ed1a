import type { Table } from 'taba-client';

export type Cause = 'imported' | 'expired' | 'away' | 'stopped' | 'withdrawn' | 'declined' | 'called-off';

/** Why a game was aborted, as far as its last two entries tell. */
export function whyAborted({ game, frames }: Table): Cause {
  const [before, abort] = [frames.at(-2)?.entry, frames.at(-1)?.entry];
  const followsLeaving = before?.type === 'leave' && before.at === abort?.at;
  if (game.imported) return 'imported';
  if (abort?.by === 'clock') return 'expired';
  if (abort?.by === 'rules') return followsLeaving ? 'away' : 'stopped';
  if (followsLeaving) return 'withdrawn';
  // An abort without a seat is an invited player's. It could also be the creator's, if the creator has no seat.
  const isCreatorSeated = game.seats.some(({ player }) => player?.id === game.createdBy);
  return abort?.seat === null && isCreatorSeated ? 'declined' : 'called-off';
}
