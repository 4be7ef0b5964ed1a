import type { Step } from '../../core/ruleset';
import type { Seat } from '../../core/vocabulary';
import {
  bearsOffOn,
  bridgesIn,
  entersOn,
  GOAL,
  guardsIn,
  type HoundsMove,
  type HoundsOptions,
  type HoundsPosition,
  type Side,
} from './model';
import { isHome } from './positions';

type Obstacle = 'overshoot' | 'guard' | 'occupied';
type Track = readonly number[];

const OFF_THE_BOARD = 0;

export const guardBetween = (
  options: HoundsOptions,
  track: Track,
  from: number,
  landing: number,
): number | undefined =>
  track.find((space) => space > from && space < landing && guardsIn(options).includes(space));

/** The move of the bead on `from`, or what stops it. */
export function advanceFrom(
  options: HoundsOptions,
  track: Track,
  from: number,
  value: number,
): HoundsMove | Obstacle {
  const landing = from + value;
  if (landing > GOAL) return 'overshoot';
  if (guardBetween(options, track, from, landing)) return 'guard';
  const to = bridgesIn(options).get(landing) ?? landing;
  if (track.includes(to)) return 'occupied';
  return to === landing ? { type: 'advance', from, to } : { type: 'advance', from, to, via: landing };
}

export function movesOf(options: HoundsOptions, { waiting, track }: Side, value: number): HoundsMove[] {
  const moves: HoundsMove[] = [];
  if (entersOn(options, value) && waiting > 0 && !track.includes(1)) moves.push({ type: 'enter', to: 1 });
  for (const from of track) {
    const advance = advanceFrom(options, track, from, value);
    if (typeof advance === 'object') moves.push(advance);
  }
  if (bearsOffOn(options, value) && track.includes(GOAL)) moves.push({ type: 'bear-off', from: GOAL });
  return moves.length > 0 ? moves : [{ type: 'pass' }];
}

/**
 * Puts the bead on `from` on `to`, keeping the track sorted. The solver calls this millions of times, and `toSpliced`
 * or `sort` would take several times as long.
 */
function moved(track: Track, from: number, to: number): number[] {
  const after = track.slice();
  let index = track.indexOf(from);
  for (; index + 1 < track.length && track[index + 1] < to; index++) after[index] = track[index + 1];
  for (; index > 0 && after[index - 1] > to; index--) after[index] = after[index - 1];
  after[index] = to;
  return after;
}

export function stepAfter(
  position: HoundsPosition,
  seat: Seat,
  move: HoundsMove,
  throwsAgain: boolean,
): Step<HoundsPosition> {
  const sides = position.sides.slice();
  sides[seat] = sideAfter(sides[seat], move);
  return { position: { sides }, cameHome: isHome(sides[seat]), throwsAgain };
}

function sideAfter(side: Side, move: HoundsMove): Side {
  const { waiting, track, off } = side;
  switch (move.type) {
    case 'enter':
      return { waiting: waiting - 1, track: moved([OFF_THE_BOARD, ...track], OFF_THE_BOARD, move.to), off };
    case 'advance':
      return { waiting, track: moved(track, move.from, move.to), off };
    case 'bear-off':
      return { waiting, track: track.filter((space) => space !== move.from), off: off + 1 };
    case 'pass':
      return side;
  }
}
