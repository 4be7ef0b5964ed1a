import { sticks } from '../engine/core/throws';
import { figuresOf } from './figures';

/**
 * A race for one bead that starts on 0. It throws 0, 1 or 2, with the chances 1/4, 1/2 and 1/4. `step` returns
 * where the bead goes, and whether it throws again.
 */
const raceOf = (goal, step) => ({
  id: 'toy',
  seats: { min: 2, max: 2 },
  thrower: sticks([0, 1, 2]),
  race: { keyOf: (_options, { at }) => at },
  defaultOptions: () => ({}),
  startPosition: () => ({ at: 0 }),
  legalMoves: () => [{ type: 'go' }],
  play(_options, position, _seat, _move, value) {
    const [at, throwsAgain] = step(position.at, value);
    return { position: { at }, cameHome: at >= goal, throwsAgain };
  },
});

// Each figure is worked out by hand. The solver gives it twice: by its equations, and as the sum of a curve.
it.each([
  ['a pass ends the turn', 1, (at, value) => [value === 2 ? 1 : at, false], 4],
  ['a pass throws again', 1, (at, value) => [value === 2 ? 1 : at, value === 0], 3],
  ['coming home would throw again', 1, (at, value) => [value === 2 ? 1 : at, value === 2], 4],
  ['a 0 falls back to the start', 2, (at, value) => [value === 0 ? 0 : at + 1, false], 28 / 9],
  [
    'every move of a cycle throws again',
    2,
    (at, value) => (value === 0 ? [0, at === 1] : [at + 1, at === 0]),
    13 / 9,
  ],
])('solves a race in which %s', (_name, goal, step, turns) => {
  expect(figuresOf(raceOf(goal, step))).toMatchObject({
    expertTurns: expect.closeTo(turns, 8),
    randomTurns: expect.closeTo(turns, 8),
  });
});

it('refuses a race in which a side can get stuck', () => {
  expect(() => figuresOf(raceOf(9, (at, value) => [at === 1 || value === 0 ? 1 : 9, false]))).toThrow(
    'can get stuck',
  );
});
