import { hyenaBead, mother, Table } from '../../../../test/support/engine';
import { exploreRace } from '../../../solver/race-graph';
import { hyena1925 as rules } from './index';

const FACES = { 1: [1, 0, 0], 2: [1, 1, 0], 4: [1, 1, 1], 6: [0, 0, 0] };
const advance = (from, to, more = {}) => ({ type: 'advance', from, to, ...more });
const PASS = { type: 'pass' };

function tableWith(beads, more = {}) {
  return new Table(rules.id, {
    seatCount: beads.length,
    options: { hunt: true },
    start: { position: { beads }, home: beads[0].role === 'hyena' ? [0] : [] },
    ...more,
  });
}

/** Throws, and plays the first legal move. Gives the legal moves, and whether the seat is still in turn. */
function turnWith(beads, value) {
  const table = tableWith(beads);
  const moves = rules.legalMoves(table.setup.options, table.position, 0, value);
  table.send({ type: 'throw', faces: FACES[value] });
  if (moves.length > 1) table.send(moves[0]);
  return [moves, table.turn.seat === 0];
}

describe('Hyena of 1925', () => {
  it.each([
    [mother('waiting', null), 1, [{ type: 'enter', to: 1 }], true],
    [mother('waiting', null), 6, [PASS], true],
    [
      mother('outward', 75, 1),
      4,
      [advance(75, 79), { type: 'pay-to-well', from: 75, to: 80, cost: 1 }],
      true,
    ],
    [mother('well', 80, 4), 2, [PASS], false],
    [hyenaBead('outward', 0), 6, [advance(0, 12)], true],
    [mother('well', 80, 5), 2, [advance(80, 78, { cost: 5 })], false],
    [mother('outward', 9), 1, [{ type: 'collect-taba' }], true],
    [hyenaBead('well', 80, 9), 4, [PASS], true],
    [hyenaBead('homeward', 8), 4, [advance(8, 0, { eats: [1] })], false],
    [mother('homeward', 4), 4, [advance(4, 0)], true],
    [mother('homeward', 2), 2, [advance(2, 0)], false],
  ])('%j with a %i', (bead, value, moves, throwsAgain) => {
    expect(turnWith([bead, mother('homeward', 4), mother('outward', 41)], value)).toStrictEqual([
      moves,
      throwsAgain,
    ]);
  });

  it('gives no other throw to a mother who comes home second', () => {
    const table = tableWith([hyenaBead('outward', 40), mother('homeward', 6), mother('outward', 41)]);
    for (const value of [2, 6]) table.send({ type: 'throw', faces: FACES[value] });
    expect([table.state.play.home, table.turn.seat]).toEqual([[0, 1], 2]);
  });

  it('throws a taba, 2, 4 and 6, which come 3, 3, 1 and 1 times in 8', () => {
    expect(rules.thrower.odds.map(({ value, ways, outOf }) => `${value}: ${ways}/${outOf}`)).toEqual([
      '1: 3/8',
      '2: 3/8',
      '4: 1/8',
      '6: 1/8',
    ]);
  });

  it('has the clock play a whole turn, up to its 2', () => {
    const table = tableWith([mother('outward', 9), mother('outward', 9)], {
      seed: 'nile',
      clock: { turnSeconds: 5, onTimeout: 'auto' },
    });
    const turns = Array.from({ length: 6 }, () =>
      table
        .act((referee) => referee.expire())
        .flatMap(({ value }) => value ?? [])
        .join(''),
    );
    expect(turns).toEqual(Array(6).fill(expect.stringMatching(/^[146]*2$/)));
    expect(turns.join('').length).toBeGreaterThan(6);
  });

  it.each([20, 40, 80])(
    'takes as possible exactly the positions that play reaches, on a track of %i',
    (trackLength) => {
      const options = { ...rules.defaultOptions(2), trackLength };
      const spaces = [null, ...Array(trackLength + 1).keys()];
      const keys = ['waiting', 'outward', 'well', 'homeward']
        .flatMap((leg) =>
          spaces.flatMap((space) =>
            Array.from({ length: 90 }, (_, tabas) => ({ beads: [mother(leg, space, tabas)] })),
          ),
        )
        .filter((position) => !rules.whyImpossible(options, position))
        .map((position) => rules.race.keyOf(options, position, 0));
      expect(new Set(keys)).toEqual(new Set(exploreRace(rules, options).keys.slice(1)));
    },
  );
});
