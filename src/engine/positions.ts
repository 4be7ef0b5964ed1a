import { rulesetOf } from './registry';
import type { Position, Progress } from './ruleset';
import type { Play, Rules } from './state';
import { allSeats, type Seat } from './vocabulary';

/** A bare position as a game in progress, with `seat` to throw or having thrown `value`. */
export function playFrom(rules: Rules, position: Position, seat: Seat, value?: number): Play {
  const progress = rulesetOf(rules).progress(position);
  const seatsThatAre = (kind: Progress): Seat[] =>
    allSeats(rules.seatCount).filter((each) => progress[each] === kind);
  return {
    position,
    turn: { seat, phase: value === undefined ? 'throw' : 'choose' },
    lastThrow: value === undefined ? null : { seat, faces: [], value },
    opening: [],
    home: [...seatsThatAre('won'), ...seatsThatAre('home')],
    fallen: seatsThatAre('out').map((out) => ({ seats: [out], outcome: 'resigned' })),
  };
}
