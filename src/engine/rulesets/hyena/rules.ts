import { breach } from '../../core/reasons';
import type { Ruleset } from '../../core/ruleset';
import { allSeats, MAX_SEATS } from '../../core/vocabulary';
import { whyNotAChoice, whyPass } from './breaches';
import {
  type Form,
  formWith,
  type HyenaMove,
  type HyenaOptions,
  type HyenaPosition,
  LONGEST_TRACK,
} from './model';
import { picture } from './picture';
import { hyenaMove, motherMoves, play, putOut } from './play';
import { progress, whyImpossible } from './positions';
import { raceIn } from './race';

export type HyenaRuleset = Ruleset<HyenaOptions, HyenaPosition, HyenaMove>;

type Rules = Omit<
  HyenaRuleset,
  'id' | 'name' | 'typeName' | 'rulesVersion' | 'thrower' | 'words' | 'schemas'
>;

/** How any form of Hyena is played. */
export function rulesIn(form: Form): Rules {
  const legalMoves: Rules['legalMoves'] = (options, { beads }, seat, value) =>
    beads[seat].role === 'hyena'
      ? [hyenaMove(formWith(form, options), options, beads, seat, value)]
      : motherMoves(formWith(form, options), beads[seat], value, options.trackLength);

  return {
    seats: { min: 2, max: MAX_SEATS },
    picture,
    race: raceIn(form),

    defaultOptions: (seatCount) => ({ hunt: seatCount >= 3, trackLength: LONGEST_TRACK, firstSeat: null }),
    startPosition: (_options, seatCount) => ({
      beads: allSeats(seatCount).map(() => ({ role: 'mother', leg: 'waiting', space: null, tabas: 0 })),
    }),

    legalMoves,
    whyIllegal(options, position, seat, value, attempt) {
      const moves = legalMoves(options, position, seat, value);
      return moves.length === 1
        ? breach('no-such-move', `with a ${value} the only move is ${JSON.stringify(moves[0])}`)
        : whyNotAChoice(form, position.beads[seat], value, options.trackLength, attempt);
    },
    whyPass: (_options, { beads }, seat) => whyPass(beads[seat]),
    play: (options, position, seat, move, value) =>
      play(options, position, seat, move, form.throwsAgainAfter.includes(value)),

    withdraw: ({ beads }, seat) => ({ beads: beads.with(seat, putOut(beads[seat])) }),
    takesTurns: ({ beads }, seat) => beads[seat].leg !== 'home' && beads[seat].leg !== 'out',
    playsOnAfterWin: ({ hunt }) => hunt,
    // A seat is never stuck: the taba throw always enters a mother or collects a taba.
    isDeadlocked: () => false,
    progress,
    whyImpossible,
  };
}
