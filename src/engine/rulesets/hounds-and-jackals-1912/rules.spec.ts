import { side, Table } from '../../../../test/support/engine';
import { houndsAndJackals1912 as rules } from './index';

const options = rules.defaultOptions(2);
const positionWith = (track, waiting?) => ({ sides: [side(track, waiting), side([], 5)] });
const tableWith = (track, waiting?) =>
  new Table(rules.id, { start: { position: positionWith(track, waiting) } });
const sticks = (value) => ({ type: 'throw', faces: [0, 1, 2, 3].map((stick) => Number(stick < value)) });
const enter = (to) => ({ type: 'enter', to });
const advance = (from, to, via?) => ({ type: 'advance', from, to, ...(via && { via }) });

describe('Hounds and Jackals of 1912', () => {
  it.each([
    [[12], 0, [{ type: 'pass' }]],
    [[3], 3, [advance(3, 6)]],
    [[18], 2, [enter(2), advance(18, 6, 20)]],
    [[6, 18], 2, [enter(2), advance(6, 8), advance(18, 20)]],
    [[8], 2, [enter(2), advance(8, 8, 10)]],
    [[27, 29], 3, [enter(3), { type: 'bear-off', from: 27 }]],
    [[14, 15], 2, [enter(2), advance(14, 16), advance(15, 17)]],
    [[7, 18, 20], 2, [enter(2), advance(7, 9), advance(20, 22)]],
  ])('track %j with a %i', (track, value, moves) => {
    expect(rules.legalMoves(options, positionWith(track), 0, value)).toStrictEqual(moves);
  });

  it('throws 0 to 4, which come 1, 4, 6, 4 and 1 times in 16', () => {
    expect(rules.thrower.odds.map(({ value, ways, outOf }) => `${value}: ${ways}/${outOf}`)).toEqual([
      '0: 1/16',
      '1: 4/16',
      '2: 6/16',
      '3: 4/16',
      '4: 1/16',
    ]);
  });

  it.each([
    [[7, 18], 2, advance(18, 6, 20), side([6, 7]), 1],
    [[8], 2, advance(8, 8, 10), side([8]), 1],
    [[13], 2, advance(13, 15), side([15]), 0],
    [[22], 3, advance(22, 25), side([25]), 0],
    [[2, 9], 4, enter(4), side([2, 4, 9], 0), 1],
    [[27, 29], 3, { type: 'bear-off', from: 27 }, side([29]), 1],
  ])('track %j with a %i plays %j', (track, value, move, after, seatInTurn) => {
    const table = tableWith(track);
    table.send(sticks(value));
    table.send(move);
    expect([table.position.sides[0], table.turn.seat]).toEqual([after, seatInTurn]);
  });

  it.each([
    [[2, 11], 2, { type: 'enter' }, 'occupied'],
    [[11, 13], 2, { type: 'advance', from: 11 }, 'occupied'],
    [[11, 29], 2, { type: 'advance', from: 29 }, 'overshoot'],
    [[11, 28], 2, { type: 'advance', from: 28 }, 'wrong-detail'],
    [[11, 27], 2, { type: 'bear-off' }, 'needs-bearing-off-throw'],
  ])('names the rule broken on %j with a %i by %j', (track, value, attempt, reason) => {
    const table = tableWith(track);
    table.send(sticks(value));
    expect(() => table.send(attempt)).toThrow(expect.objectContaining({ reason }));
  });

  it.each([
    [[12], 0, 'empty-throw'],
    [[28, 29], 3, 'overshoot'],
    [[26, 29], 3, 'all-blocked'],
  ])('says why %j passes with a %i', (track, value, reason) => {
    expect(rules.whyPass(options, positionWith(track, 0), 0, value)).toBe(reason);
  });
});
