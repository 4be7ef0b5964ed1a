import type { Step } from '../../core/ruleset';
import type { Seat } from '../../core/vocabulary';
import {
  BEARING_OFF_VALUE,
  BRIDGES,
  ENTERING_VALUE,
  GOAL,
  GUARD_SPACES,
  type HoundsMove,
  type HoundsPosition,
  type Side,
} from './model';
import { isHome } from './positions';

type Obstacle = 'overshoot' | 'guard' | 'occupied';

export const guardBetween = (track: readonly number[], from: number, landing: number): number | undefined =>
  track.find((space) => space > from && space < landing && GUARD_SPACES.includes(space));

export function obstacleTo(track: readonly number[], from: number, value: number): Obstacle | null {
  const landing = from + value;
  if (landing > GOAL) return 'overshoot';
  if (guardBetween(track, from, landing)) return 'guard';
  return track.includes(BRIDGES.get(landing) ?? landing) ? 'occupied' : null;
}

function advanceFrom(from: number, value: number): HoundsMove {
  const landing = from + value;
  const farEnd = BRIDGES.get(landing);
  return farEnd
    ? { type: 'advance', from, to: farEnd, via: landing }
    : { type: 'advance', from, to: landing };
}

export function movesOf({ waiting, track }: Side, value: number): HoundsMove[] {
  const moves: HoundsMove[] = [];
  if (value === ENTERING_VALUE && waiting > 0 && !track.includes(1)) moves.push({ type: 'enter', to: 1 });
  for (const from of track) {
    if (!obstacleTo(track, from, value)) moves.push(advanceFrom(from, value));
  }
  if (value === BEARING_OFF_VALUE && track.includes(GOAL)) moves.push({ type: 'bear-off', from: GOAL });
  return moves.length > 0 ? moves : [{ type: 'pass' }];
}

/**
 * Moves a bead, keeping the track sorted. `from` is null for a bead that enters, and `to` for one that bears
 * off.
 */
function moved(track: number[], from: number | null, to: number | null): number[] {
  const rest = from === null ? track : track.toSpliced(track.indexOf(from), 1);
  return to === null ? rest : rest.toSpliced(rest.findLastIndex((space) => space < to) + 1, 0, to);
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
      return { waiting: waiting - 1, track: moved(track, null, move.to), off };
    case 'advance':
      return { waiting, track: moved(track, move.from, move.to), off };
    case 'bear-off':
      return { waiting, track: moved(track, move.from, null), off: off + 1 };
    case 'pass':
      return side;
  }
}
