import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { analystFor, anyGame, playBots, Table } from '../../test/support/engine';
import { afterThrow } from '../engine/referee/evolve';
import { currentRuleset } from '../engine/rulesets/catalogue';
import { RULESETS } from '../engine/rulesets/registry';
import { botRandomFrom } from '../rulesets/dice';

const TURNS_ONLY = { hasCurves: false };
const GAMES = 20;
/** A ruleset's mixes of house rules each need a table, so only this many are sampled. */
const MIXES = { 'hounds-and-jackals': 1, hyena: 12 };

/**
 * The table's expected turns for the seat in turn, less the same value computed from the real game's next
 * moves.
 */
function errorAt(analyst, { odds }, play) {
  const { seat } = play.turn;
  const bestWith = (value) => {
    const thrown = afterThrow(play, { seat, faces: [], value });
    return Math.min(...analyst.legalMoves(thrown).map((move) => analyst.turnsAfter(thrown, move)));
  };
  return (
    analyst.turnsOf(play.position, seat) -
    odds.reduce((sum, { value, probability }) => sum + probability * bestWith(value), 0)
  );
}

/** Games with any options, in which the house rules are the defaults or one of a seeded sample of mixes. */
function gamesOf({ id, houseRules = {} }) {
  const isHouseRule = ([name]) => name in houseRules;
  const sample = fc.sample(anyGame(id), { seed: 58, numRuns: GAMES }).map(({ options, ...game }) => ({
    game,
    others: Object.entries(options).filter((option) => !isHouseRule(option)),
    mix: Object.entries(options).filter(isHouseRule),
  }));
  const mixes = [[], ...sample.slice(0, MIXES[id] ?? 0).map(({ mix }) => mix)];
  return sample.map(({ game, others }, index) => ({
    ...game,
    options: Object.fromEntries([...others, ...mixes[index % mixes.length]]),
  }));
}

// A table is built from one seat playing alone. This test fails if a key or a variant leaves out something that
// matters, or if the seats play by different rules or affect each other.
it.each(RULESETS.filter(({ race }) => race).map((rules) => [rules.id, rules]))(
  'the race of %s holds for every seat and option',
  (id, rules) => {
    for (const game of gamesOf(rules)) {
      const table = new Table(id, game);
      const analyst = analystFor(rules, game.seatCount, game.options, TURNS_ONLY);
      while (table.state.status === 'active' && table.state.play.home.length === 0) {
        const { seq, play } = table.state;
        if (play.turn.phase === 'throw' && !(Math.abs(errorAt(analyst, rules.thrower, play)) < 1e-5))
          throw new Error(
            `The table for ${JSON.stringify(game.options)} is wrong for seat ${play.turn.seat} in ${JSON.stringify(play.position)}`,
          );
        table.send(table.legalMoves[Math.floor(botRandomFrom(game.seed, -seq) * table.legalMoves.length)]);
      }
    }
  },
);

// The hashes come from the same games, played by the code of release a560e5d.
it.each([
  ['hounds-and-jackals', 2, '071569335f55de3d'],
  ['hyena', 2, 'e96dc1ab635ca56d'],
  ['hyena', 4, '0e31864e78cd41ea'],
  ['hounds-and-jackals-1912', 2, '3520fcb04c9880be'],
  ['hyena-1925', 3, '16d72362d7524946'],
])('the bots play default games of %s exactly as released', (id, seatCount, released) => {
  const analyst = analystFor(currentRuleset(id), seatCount, {}, TURNS_ONLY);
  const hash = createHash('sha256');
  for (let game = 0; game < 30; game++) {
    const bots = Array.from(
      { length: seatCount },
      (_, seat) => ['expert', 'casual', 'random'][(game + seat) % 3],
    );
    hash.update(JSON.stringify(playBots(analyst, bots, `game ${game}`).log));
  }
  expect(hash.digest('hex').slice(0, 16)).toBe(released);
});
