import { breach, type Breach } from '../../core/reasons';
import type { Move } from '../../core/ruleset';
import {
  BEARING_OFF_VALUE,
  bearsOffOn,
  bridgesIn,
  ENTERING_VALUE,
  entersOn,
  GOAL,
  type HoundsOptions,
  type Side,
} from './model';
import { advanceFrom, guardBetween } from './moves';
import type { HoundsReason } from './words';

type HoundsBreach = Breach<HoundsReason>;

/** The reason why the beads cannot move, if it is the same for all of them. Otherwise `all-blocked`. */
export function commonReason<R extends string>(reasons: R[]): R | 'all-blocked' {
  return new Set(reasons).size === 1 ? reasons[0] : 'all-blocked';
}

/**
 * Why an `advance` is refused: for the bead on `from`, or for every bead if the move names none. `whyStuck`
 * explains one bead.
 */
export function whyNoAdvance<R extends string>(
  track: readonly number[],
  from: number | undefined,
  whyStuck: (from: number) => Breach<R>,
): Breach<R | 'all-blocked'> {
  if (from !== undefined)
    return track.includes(from) ? whyStuck(from) : breach('no-such-piece', `you have no bead on ${from}`);
  if (track.length === 0) return breach('no-such-piece', 'you have no bead on the track');
  const each = track.map(whyStuck);
  return breach(commonReason(each.map(({ reason }) => reason)), each.map(({ detail }) => detail).join('; '));
}

export const overshoot = (from: number, value: number): Breach<'overshoot'> =>
  breach(
    'overshoot',
    `a ${value} would take your bead on ${from} beyond ${GOAL}: the goal takes an exact throw`,
  );

/** Why an `enter` is refused although the throw allows entering. `blocked` is given if the entry space is taken. */
export function whyNoEntry(waiting: number, blocked: string | null): Breach<'none-waiting' | 'occupied'> {
  if (waiting === 0) return breach('none-waiting', 'you have no bead waiting');
  return blocked
    ? breach('occupied', blocked)
    : breach('wrong-detail', 'a bead enters from off the board, so leave out "from"');
}

/** Why a move that is not `enter`, `advance` or `bear-off` is refused: it is a needless pass, or its type is unknown. */
export const whyNoOtherMove = (type: string): Breach<never> =>
  type === 'pass'
    ? breach('must-move', 'a seat that has a move must make one')
    : breach('no-such-move', `Hounds and Jackals has no move "${type}"`);

function whyStuck(
  options: HoundsOptions,
  track: readonly number[],
  from: number,
  value: number,
): HoundsBreach {
  const landing = from + value;
  const obstacle = advanceFrom(options, track, from, value);
  if (obstacle === 'overshoot') return overshoot(from, value);
  if (obstacle === 'guard')
    return breach(
      obstacle,
      `your bead on ${guardBetween(options, track, from, landing)} may not be passed: it is on a guard space`,
    );
  const farEnd = bridgesIn(options).get(landing);
  return breach(
    'occupied',
    farEnd
      ? `the bridge from ${landing} ends on your own bead on ${farEnd}`
      : `your bead on ${from} may not end on your own bead on ${landing}`,
  );
}

export function whyIllegal(
  options: HoundsOptions,
  { waiting, track }: Side,
  value: number,
  { type, from }: Move,
): HoundsBreach {
  switch (type) {
    case 'enter':
      if (!entersOn(options, value))
        return breach(
          'needs-entering-throw',
          `a bead enters only on a ${ENTERING_VALUE}, and you threw a ${value}`,
        );
      return whyNoEntry(
        waiting,
        track.includes(1) ? 'space 1 must be empty, and your own bead is on it' : null,
      );
    case 'advance':
      return whyNoAdvance(track, from, (space) => whyStuck(options, track, space, value));
    case 'bear-off':
      if (!bearsOffOn(options, value))
        return breach(
          'needs-bearing-off-throw',
          `a bead bears off only on a ${BEARING_OFF_VALUE}, and you threw a ${value}`,
        );
      return breach(
        'needs-bearing-off-throw',
        track.includes(GOAL) ? `a bead bears off only from ${GOAL}` : `you have no bead on ${GOAL}`,
      );
    default:
      return whyNoOtherMove(type);
  }
}

export function whyPass(options: HoundsOptions, { track }: Side, value: number): string {
  if (track.length === 0) return 'needs-entering-throw';
  return commonReason(
    track.map((from) =>
      from === GOAL ? 'needs-bearing-off-throw' : whyStuck(options, track, from, value).reason,
    ),
  );
}
