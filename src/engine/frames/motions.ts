// A position does not tell one of a seat's beads from another. So each piece gets an id at the start of the game, and
// is followed from each position to the next.

import type { Piece, Place, Yard } from '../core/board';
import type { Move, Position, Ruleset } from '../core/ruleset';
import { letterOf, type Seat } from '../core/vocabulary';

export interface TrackedPiece extends Piece {
  /** The seat's letter and a number, such as `A1`. */
  id: string;
}

/** A place on a path, as the API gives it: a space or a yard. */
type Stop = { space: number } | { yard: Yard['holds'] };

export interface Motion {
  seat: Seat;
  pieceId: string;
  path: Stop[];
}

const motion = ({ seat, id }: TrackedPiece, path: Place[]): Motion => ({
  seat,
  pieceId: id,
  path: path.map((place) => (typeof place === 'number' ? { space: place } : { yard: place })),
});

function unusedId(seat: Seat, used: (string | undefined)[]): string {
  let number = 1;
  while (used.includes(`${letterOf(seat)}${number}`)) number++;
  return `${letterOf(seat)}${number}`;
}

/**
 * The pieces of the next position with their ids, and the animations that lead there. First the mover's piece follows
 * its path. Then any other piece whose place changed, such as one that was eaten, goes straight to its new place.
 */
export function followPieces(
  { picture }: Ruleset,
  before: readonly TrackedPiece[],
  position: Position,
  played?: { seat: Seat; move: Move },
): { pieces: TrackedPiece[]; motions: Motion[] } {
  const after = picture.pieces(position);
  const ids = after.map((): string | undefined => undefined);
  /** Gives a piece's id to one of its seat that has none yet: the one on `place`, or without a place any. */
  const arrive = ({ seat, id }: TrackedPiece, place?: Place): Piece | undefined => {
    const index = after.findIndex(
      (piece, each) => !ids[each] && piece.seat === seat && piece.at === (place ?? piece.at),
    );
    if (index < 0) return undefined;
    ids[index] = id;
    return after[index];
  };

  const motions: Motion[] = [];
  const path = played ? picture.path(played.move) : [];
  const mover = before.find(({ seat, at }) => seat === played?.seat && at === path[0]);
  if (mover) {
    motions.push(motion(mover, path));
    arrive(mover, path.at(-1));
  }
  for (const displaced of before.filter((piece) => piece !== mover && !arrive(piece, piece.at))) {
    const arrived = arrive(displaced);
    if (arrived) motions.push(motion(displaced, [displaced.at, arrived.at]));
  }
  const pieces = after.map(({ seat, kind, look, at }, index) => {
    const id = (ids[index] ??= unusedId(seat, ids));
    return { id, seat, kind, look, at };
  });
  return { pieces, motions };
}
