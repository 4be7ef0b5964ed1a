import type { Position, Progress } from '../core/ruleset';
import { allSeats, type Seat } from '../core/vocabulary';
import { rulesetOf } from '../rulesets/catalogue';
import { racingSeats, resultOf } from './ending';
import { nextToThrow } from './evolve';
import type { Play, Rules } from './state';

/** Builds a `Play` around a position, with `seat` in turn: about to throw, or having thrown `value`. */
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

function whyImpossibleTurn(rules: Rules, play: Play): string | null {
  const { turn, lastThrow, opening } = play;
  const ruleset = rulesetOf(rules);
  if (!ruleset.takesTurns(play.position, turn.seat))
    return `seat ${turn.seat} has no turns left, so it cannot be in turn`;
  if (
    turn.phase === 'choose' &&
    !ruleset.thrower.odds.some(({ value }) => lastThrow?.seat === turn.seat && lastThrow.value === value)
  ) {
    return 'the seat in turn is to choose, but lastThrow is no throw of its own';
  }
  if (turn.phase !== 'opening')
    return opening.length === 0 ? null : 'there are opening throws after the opening';
  const contenders = racingSeats(play, rules.seatCount).filter((seat) =>
    opening.some((contender) => contender.seat === seat),
  );
  const isSound = contenders.length > 1 && contenders.join() === opening.map(({ seat }) => seat).join();
  return isSound && nextToThrow(opening)?.seat === turn.seat
    ? null
    : 'the opening throws do not lead to the seat in turn';
}

/**
 * Checks the `start` of a record, which already fits the schema. Returns why no game could go on from it, or
 * null.
 */
export function whyImpossiblePlay(rules: Rules, play: Play): string | null {
  const ruleset = rulesetOf(rules);
  const named = [play.turn.seat, play.lastThrow?.seat ?? 0];
  if (
    ruleset.progress(play.position).length !== rules.seatCount ||
    named.some((seat) => seat >= rules.seatCount)
  ) {
    return `it is not for ${rules.seatCount} seats`;
  }
  const reason = ruleset.whyImpossible(rules.options, play.position);
  if (reason) return reason;

  const summary = ({ home, fallen }: Play): string =>
    [home[0], home.toSorted(), fallen.flatMap(({ seats }) => seats).sort()].join('/');
  if (summary(play) !== summary(playFrom(rules, play.position, 0)))
    return 'home and fallen do not agree with the position';
  return resultOf(rules, play) ? 'the game is already over' : whyImpossibleTurn(rules, play);
}
