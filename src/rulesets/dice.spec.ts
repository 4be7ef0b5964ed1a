import { DIE, sticks } from '../engine/core/throws';
import { facesFrom } from './dice';

const STICKS = sticks([5, 1, 2, 3, 4]);

/** Pearson's statistic for the values of many throws against a thrower's listed odds. */
function chiSquared(thrower, facesOf, throws = 48_000) {
  const seen = Array(7).fill(0);
  for (let index = 1; index <= throws; index++) seen[thrower.valueOf(facesOf(index))]++;
  return thrower.odds.reduce(
    (sum, { value, probability }) => sum + (seen[value] - throws * probability) ** 2 / (throws * probability),
    0,
  );
}

describe('dice from a seed', () => {
  it('give the published examples', () => {
    expect([facesFrom('nile', DIE, 1, ''), facesFrom('nile', STICKS, 1, '')]).toEqual([[2], [0, 1, 1, 0]]);
    expect([facesFrom('nile', DIE, 2, 'abc'), facesFrom('nile', STICKS, 2, 'abc')]).toEqual([
      [4],
      [1, 0, 1, 1],
    ]);
  });

  // The limits are the 99.9th percentiles of chi-squared with 5 and 4 degrees of freedom.
  it.each([
    ['die', DIE, 20.52],
    ['sticks', STICKS, 18.47],
  ])('fit the odds of the %s', (_name, thrower, limit) => {
    expect(chiSquared(thrower, (index) => facesFrom('one game', thrower, index, ''))).toBeLessThan(limit);
    expect(chiSquared(thrower, (index) => facesFrom(`game ${index}`, thrower, 1, ''))).toBeLessThan(limit);
    expect(chiSquared(thrower, (index) => facesFrom('one throw', thrower, 1, `n${index}`))).toBeLessThan(
      limit,
    );

    const loaded = (index) => facesFrom('one game', thrower, index % 30 === 0 ? 1 : index, '');
    expect(chiSquared(thrower, loaded)).toBeGreaterThan(limit);
  });
});
