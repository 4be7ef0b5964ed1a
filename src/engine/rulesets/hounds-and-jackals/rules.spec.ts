import { side, Table } from '../../../../test/support/engine';
import { houndsAndJackals as rules } from './index';
import { STICKS } from './model';

const options = rules.defaultOptions(2);
const positionWith = (track, waiting?) => ({ sides: [side(track, waiting), side([], 5)] });
const tableWith = (track, waiting?) =>
  new Table(rules.id, { start: { position: positionWith(track, waiting) } });
const sticks = (value) => ({
  type: 'throw',
  faces: [0, 1, 2, 3].map((stick) => Number(value < 5 && stick < value)),
});
const advance = (from, to, via?) => ({ type: 'advance', from, to, ...(via && { via }) });
const PASS = { type: 'pass' };

describe('Hounds and Jackals', () => {
  it.each([
    [[], 3, [PASS]],
    [[4], 1, [{ type: 'enter', to: 1 }, advance(4, 5)]],
    [[4, 15], 2, [advance(4, 20, 6), advance(15, 17)]],
    [[4, 20], 2, [advance(20, 22)]],
    [[9, 10], 3, [advance(10, 13)]],
    [[9, 11], 3, [advance(9, 12), advance(11, 14)]],
    [[28, 30], 2, [PASS]],
    [[21, 30], 5, [advance(21, 26), { type: 'bear-off', from: 30 }]],
    [[1], 1, [advance(1, 2)]],
    [[7], 1, [{ type: 'enter', to: 1 }, advance(7, 10, 8)]],
    [[5, 10, 15], 1, [{ type: 'enter', to: 1 }, advance(5, 20, 6), advance(10, 11), advance(15, 16)]],
    [[7], 3, [advance(7, 10)]],
    [[18], 2, [advance(18, 20)]],
    [[24, 25], 2, [advance(25, 27)]],
  ])('track %j with a %i', (track, value, moves) => {
    expect(rules.legalMoves(options, positionWith(track), 0, value)).toStrictEqual(moves);
  });

  it.each([
    [[2, 9, 10], 3, { type: 'advance', from: 9 }, 'your bead on 10 may not be passed'],
    [[4, 11, 20], 2, { type: 'advance', from: 4 }, 'the bridge from 6 ends on your own bead on 20'],
    [[1, 11, 13], 2, { type: 'advance', from: 11 }, 'may not end on your own bead on 13'],
    [[1, 11, 29], 2, { type: 'advance', from: 29 }, 'the goal takes an exact throw'],
    [[1, 11], 2, { type: 'advance', from: 12 }, 'you have no bead on 12'],
    [[1, 11], 2, { type: 'enter' }, 'a bead enters only on a 1'],
    [[1, 11], 1, { type: 'enter' }, 'space 1 must be empty'],
    [[1, 11, 30], 2, { type: 'bear-off' }, 'only on a 5'],
    [[2, 11], 5, { type: 'bear-off' }, 'you have no bead on 30'],
    [[1, 11], 2, PASS, 'a seat that has a move must make one'],
    [[1, 11], 2, { type: 'advance' }, 'add "from" (1 or 11)'],
    [[1, 11], 2, advance(1, 4), '"to" does not agree'],
  ])('names the rule broken on %j with a %i by %j', (track, value, attempt, rule) => {
    const table = tableWith(track);
    table.send(sticks(value));
    expect(() => table.send(attempt)).toThrow(rule);
  });

  it('gives the sticks the odds that it lists, and reads dice by odd and even', () => {
    const falls = Array.from({ length: 16 }, (_, bits) =>
      STICKS.valueOf([0, 1, 2, 3].map((stick) => (bits >> stick) & 1)),
    );
    const counted = [1, 2, 3, 4, 5].map((value) => falls.filter((fall) => fall === value).length);
    expect(counted).toEqual([4, 6, 4, 1, 1]);
    expect(STICKS.odds.map(({ ways }) => ways)).toEqual(counted);
    expect([STICKS.valueOf([3, 6, 5, 2]), STICKS.valueOf([2, 4, 6, 6])]).toEqual([2, 5]);
  });

  it('gives another throw for entering, and for nothing else', () => {
    const table = tableWith([]);
    table.send(sticks(1));
    expect(table.turn).toEqual({ seat: 0, phase: 'throw' });
    table.send(sticks(1));
    expect([table.position.sides[0].track, table.turn.seat]).toEqual([[2], 1]);
  });

  it('ends when the last bead is borne off', () => {
    const table = tableWith([30], 0);
    table.send(sticks(5));
    expect([table.state.result.reason, ...table.places]).toEqual([
      'completed',
      '1. seat 0 home',
      '2. seat 1 unfinished',
    ]);
  });

  it('is no draw after two passes', () => {
    const table = tableWith([], 5);
    const entries = [...table.send(sticks(2)), ...table.send(sticks(3))];
    expect([entries.map(({ type }) => type), table.state.status]).toEqual([
      ['throw', 'pass', 'throw', 'pass'],
      'active',
    ]);
  });

  it('has 150,716 positions of one side, and only the finished one has no move for any throw', () => {
    const stuck = [];
    let count = 0;
    const extend = (track) => {
      for (let waiting = 0; waiting + track.length <= 5; waiting++) {
        count++;
        const both = side(track, waiting);
        if (rules.isDeadlocked(options, { sides: [both, both] })) stuck.push(both);
      }
      for (let next = (track.at(-1) ?? 0) + 1; track.length < 5 && next <= 30; next++) {
        if (next !== 6 && next !== 8) extend([...track, next]);
      }
    };
    extend([]);
    expect({ count, stuck }).toEqual({ count: 150_716, stuck: [{ waiting: 0, track: [], off: 5 }] });
  });

  it('would call a draw if neither seat could ever move', () => {
    // No real position is stuck, so these beads stand beyond the goal.
    const table = new Table(rules.id, { start: { position: { sides: [side([31], 0), side([31], 0)] } } });
    table.send(sticks(2));
    expect([table.state.result.reason, ...table.places]).toEqual([
      'draw',
      '1. seat 0 unfinished',
      '1. seat 1 unfinished',
    ]);
  });
});
