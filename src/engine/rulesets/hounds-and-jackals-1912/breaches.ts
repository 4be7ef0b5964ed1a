import { breach, type Breach } from '../../core/reasons';
import type { Move } from '../../core/ruleset';
import {
  commonReason,
  overshoot,
  whyNoAdvance,
  whyNoEntry,
  whyNoOtherMove,
} from '../hounds-and-jackals/breaches';
import { GOAL, type Side } from '../hounds-and-jackals/model';
import type { Reason } from './words';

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
