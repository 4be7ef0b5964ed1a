import fc from 'fast-check';
import { anyGame } from '../../test/support/random-games';
import { Table } from '../../test/support/table';
import { afterThrow } from '../engine/referee/evolve';
import { RULESETS } from '../engine/rulesets/registry';
import { botRandomFrom } from '../domain/dice/dice';
import { Analyst } from './analyst';
import { buildRaceTable, RaceTable } from './race-table';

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
    analyst.analyse(play).expectedTurns[seat] -
    odds.reduce((sum, { value, probability }) => sum + probability * bestWith(value), 0)
  );
}

// A table is built from one seat playing alone. This test fails if a key or a variant leaves out something that
// matters, or if the seats play by different rules or affect each other.
it.each(RULESETS.filter(({ race }) => race).map((rules) => [rules.id, rules]))(
  'the race of %s holds for every seat and option',
  (id, rules) => {
    const tables = rules.race.variants.map((variant) => new RaceTable(buildRaceTable(rules, variant)));
    const property = fc.property(anyGame(id), (game) => {
      const table = new Table(id, game);
      const analyst = new Analyst(table.setup, tables[rules.race.variantOf(table.setup.options)]);
      while (table.state.status === 'active' && table.state.play.home.length === 0) {
        const { seq, play } = table.state;
        if (play.turn.phase === 'throw' && !(Math.abs(errorAt(analyst, rules.thrower, play)) < 1e-5))
          throw new Error(
            `The table is wrong for seat ${play.turn.seat} in ${JSON.stringify(play.position)}`,
          );
        table.send(table.legalMoves[Math.floor(botRandomFrom(game.seed, -seq) * table.legalMoves.length)]);
      }
    });
    fc.assert(property, { seed: 58, numRuns: 20, endOnFailure: true });
  },
);
