import { integer, object } from '../../../platform/schema/shorthands';
import { breach, type Breach } from '../../core/reasons';
import type { Move } from '../../core/ruleset';
import {
  commonReason,
  overshoot,
  whyNoAdvance,
  whyNoEntry,
  whyNoOtherMove,
} from '../hounds-and-jackals/breaches';
import { GOAL, type HoundsMove, moveSchemas, type Side } from '../hounds-and-jackals/model';
import type { Reason } from './words';

/**
 * A link sends a bead that lands on it backwards. This maps the space where each link begins to its far end.
 */
export const LINKS: ReadonlyMap<number, number> = new Map([
  [20, 6],
  [10, 8],
]);
export const LUCKY_SPACES: readonly number[] = [15, 25];
const HIGHEST_THROW = 4;

export const MOVE_SCHEMAS = Object.values({
  ...moveSchemas,
  enter: object({ ...moveSchemas.enter.properties, to: integer(1, HIGHEST_THROW) }),
  bearOff: object({ ...moveSchemas.bearOff.properties, from: integer(GOAL - HIGHEST_THROW, GOAL - 1) }),
});

/** The move of the bead on `from`, whose landing space is free. */
function moveOf(track: readonly number[], from: number, landing: number): HoundsMove {
  if (landing === GOAL) return { type: 'bear-off', from };
  const farEnd = LINKS.get(landing);
  const falls = farEnd !== undefined && (farEnd === from || !track.includes(farEnd));
  return falls ? { type: 'advance', from, to: farEnd, via: landing } : { type: 'advance', from, to: landing };
}

export function movesOf({ waiting, track }: Side, value: number): HoundsMove[] {
  if (value === 0) return [{ type: 'pass' }];
  const moves: HoundsMove[] = waiting > 0 && !track.includes(value) ? [{ type: 'enter', to: value }] : [];
  for (const from of track) {
    const landing = from + value;
    if (landing <= GOAL && !track.includes(landing)) moves.push(moveOf(track, from, landing));
  }
  return moves.length > 0 ? moves : [{ type: 'pass' }];
}

export const earnsAnotherThrow = (move: HoundsMove): boolean =>
  move.type === 'advance' && LUCKY_SPACES.includes(move.to);

function whyStuck(from: number, value: number): Breach<Reason> {
  const landing = from + value;
  if (landing > GOAL) return overshoot(from, value);
  if (landing === GOAL)
    return breach(
      'wrong-detail',
      `a ${value} takes your bead on ${from} off the board, so that move is "bear-off"`,
    );
  return breach('occupied', `your bead on ${from} may not land on your own bead on ${landing}`);
}

export function whyIllegal({ waiting, track }: Side, value: number, { type, from }: Move): Breach<Reason> {
  if (value === 0) return breach('empty-throw', 'a 0 moves nothing, so the only move is to pass');
  switch (type) {
    case 'enter':
      return whyNoEntry(
        waiting,
        track.includes(value) ? `a ${value} enters on space ${value}, and your own bead is on it` : null,
      );
    case 'advance':
      return whyNoAdvance(track, from, (space) => whyStuck(space, value));
    case 'bear-off':
      return breach('needs-bearing-off-throw', `a ${value} bears off only a bead on ${GOAL - value}`);
    default:
      return whyNoOtherMove(type);
  }
}

/**
 * With any throw but 0, a pass means that the foremost bead would overshoot the goal: nothing else can block
 * it.
 */
export function whyPass({ track }: Side, value: number): string {
  return value === 0 ? 'empty-throw' : commonReason(track.map((from) => whyStuck(from, value).reason));
}

const FIRST_FAR_END = Math.min(...LINKS.values());

/**
 * A bead stays at the start of a link only if another bead of its side stood on the far end when it landed.
 * That other bead must now be at the far end or beyond it, or off the board.
 */
export function whyCannotRest({ track, off }: Side): string | null {
  if (track.includes(GOAL)) return `has a bead on ${GOAL}, which a bead leaves as it lands`;
  const onLink = track.find((space) => LINKS.has(space));
  const couldHaveBlockedLink = off > 0 || track.some((space) => space >= FIRST_FAR_END && !LINKS.has(space));
  return onLink && !couldHaveBlockedLink
    ? `has a bead on ${onLink}, where one stays only if another has stood at the link's far end`
    : null;
}
