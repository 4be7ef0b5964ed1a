import type { Piece, Place, Yard } from '../core/board';
import type { Move, Position, Ruleset } from '../core/ruleset';
import type { Seat } from '../core/vocabulary';

/** A place on a path, as the API gives it: a space or a yard. */
type Stop = { space: number } | { yard: Yard['holds'] };

export interface Motion {
  seat: Seat;
  path: Stop[];
}

const motion = (seat: Seat, path: Place[]): Motion => ({
  seat,
  path: path.map((place) => (typeof place === 'number' ? { space: place } : { yard: place })),
});

/** Removes the first matching piece from the list, and returns it. */
function take(pieces: Piece[], fits: (piece: Piece) => boolean): Piece | undefined {
  const index = pieces.findIndex(fits);
  return index < 0 ? undefined : pieces.splice(index, 1)[0];
}

const samePlaceAs =
  ({ seat, at }: Pick<Piece, 'seat' | 'at'>) =>
  (piece: Piece): boolean =>
    piece.seat === seat && piece.at === at;

/**
 * The animations that lead from one position to the next. First the mover's piece follows its path. Then any
 * other piece whose place changed, such as one that was eaten, goes straight to its new place.
 */
export function motionsBetween(
  { picture }: Ruleset,
  before: Position,
  after: Position,
  played?: { seat: Seat; move: Move },
): Motion[] {
  const [left, arrived] = [[...picture.pieces(before)], [...picture.pieces(after)]];
  const motions: Motion[] = [];
  const path = played ? picture.path(played.move) : [];
  if (played && path.length > 0) {
    motions.push(motion(played.seat, path));
    take(left, samePlaceAs({ seat: played.seat, at: path[0] }));
    take(arrived, samePlaceAs({ seat: played.seat, at: path[path.length - 1] }));
  }
  for (const { seat, at } of left.filter((piece) => !take(arrived, samePlaceAs(piece)))) {
    const moved = take(arrived, (piece) => piece.seat === seat);
    if (moved) motions.push(motion(seat, [at, moved.at]));
  }
  return motions;
}
