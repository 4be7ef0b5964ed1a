import { Table } from '../../../../test/support/engine';
import { figuresOf } from '../../../solver/figures';
import { hyena1925 as rules } from './index';

it('has the reference figures', () => {
  expect(figuresOf(rules)).toMatchObject({
    positions: 1887,
    expertTurns: expect.closeTo(30.50892, 6),
    randomTurns: expect.closeTo(32.080421, 6),
    firstSeatWins: expect.closeTo(0.526165, 6),
  });
});

it('has the hyena eat about 13 stragglers in 100, with four seats at random', () => {
  const GAMES = 600;
  let eaten = 0;
  for (let game = 0; game < GAMES; game++) {
    const { state } = new Table(rules.id, {
      seatCount: 4,
      seed: `game ${game}`,
      bots: Array(4).fill('random'),
    });
    eaten += state.result.standings.filter(({ outcome }) => outcome === 'eaten').length;
  }
  expect(Math.abs(eaten / (3 * GAMES) - 0.13)).toBeLessThan(0.03);
});
