import fc from 'fast-check';
import { runToEnd } from '../../src/engine/core/steps';
import { allSeats } from '../../src/engine/core/vocabulary';
import { legalMoves } from '../../src/engine/referee/legal-moves';
import { Referee } from '../../src/engine/referee/referee';
import { seatAll } from '../../src/engine/referee/seating';
import { initialState } from '../../src/engine/referee/state';
import { currentRuleset } from '../../src/engine/rulesets/catalogue';
import { submitRequest } from '../../src/moves/move-request';
import { chooserFor } from '../../src/rulesets/bots';
import { botRandomFrom, facesFrom } from '../../src/rulesets/dice';
import { orderFor } from '../../src/rulesets/race-tables/table-order';
import { Analyst } from '../../src/solver/analyst';
import { buildRaceTable, RaceTable } from '../../src/solver/race-table';

export const START_TIME = Date.parse('2030-01-01T00:00:00.000Z');

export const playerAt = (seat) => `00000000-0000-4000-8000-00000000000${seat}`;

export const randomChooser = (seed) => (_bot, state, moves) =>
  moves[Math.floor(botRandomFrom(seed, state.throwCount) * moves.length)];

/** A started game on the bare engine. Without a seed, its dice are manual. */
export class Table {
  setup;
  state;
  log = [];
  now = START_TIME;
  downtime = { resumedAt: 0, outages: [] };

  constructor(
    ruleset,
    {
      seatCount = 2,
      options = {},
      seed = null,
      bots = [],
      clock = null,
      start = undefined,
      choose = undefined,
    } = {},
  ) {
    const rules = currentRuleset(ruleset);
    this.seed = seed;
    this.choose = choose ?? randomChooser(seed);
    this.setup = {
      ruleset,
      rulesVersion: rules.rulesVersion,
      options: { ...rules.defaultOptions(seatCount), ...options },
      seatCount,
      diceMode: seed === null ? 'manual' : 'seeded',
      clock,
      start: start
        ? { turn: { seat: 0, phase: 'throw' }, lastThrow: null, opening: [], home: [], fallen: [], ...start }
        : null,
      createdAt: new Date(START_TIME).toISOString(),
    };
    this.state = initialState(this.setup);
    const arrivals = allSeats(seatCount).map((seat) =>
      bots[seat] ? { seat, bot: bots[seat] } : { seat, playerId: playerAt(seat) },
    );
    this.act((referee) => seatAll(referee, arrivals));
  }

  /** Runs one write, and returns its entries. */
  act(action) {
    const faces = (thrower, number, nonce) => facesFrom(this.seed, thrower, number, nonce);
    const referee = new Referee(this.setup, this.state, {
      now: this.now,
      downtime: this.downtime,
      faces,
      choose: this.choose,
    });
    action(referee);
    runToEnd(referee.followUps());
    this.state = referee.state;
    this.log.push(...referee.entries);
    return referee.entries;
  }

  send(request, seat = this.state.play.turn.seat) {
    const game = { createdBy: playerAt(0), queue: null, setup: this.setup, state: this.state };
    return this.act((referee) => submitRequest(referee, game, playerAt(seat), request));
  }

  /** Throws one die for each value, for whoever is in turn. */
  roll(...values) {
    return values.flatMap((value) => this.send({ type: 'throw', faces: [value] }));
  }

  resign(seat) {
    return this.send({ type: 'resign' }, seat);
  }

  get turn() {
    return this.state.play.turn;
  }

  get position() {
    return this.state.play.position;
  }

  get legalMoves() {
    return legalMoves(this.setup, this.state);
  }

  get places() {
    return this.state.result.standings.map(({ seat, place, outcome }) => `${place}. seat ${seat} ${outcome}`);
  }
}

export const mother = (leg, space, tabas = 0) => ({ role: 'mother', leg, space, tabas });
export const hyenaBead = (leg, space, tabas = 0) => ({ role: 'hyena', leg, space, tabas });
export const side = (track, waiting = 1) => ({ waiting, track, off: 5 - waiting - track.length });

function valuesOf(schema) {
  if (schema.enum) return fc.constantFrom(...schema.enum);
  return schema.type === 'boolean' ? fc.boolean() : fc.integer({ min: schema.minimum, max: schema.maximum });
}

/** Any seat count, options and seed of a ruleset, taken from its own description of them. */
export function anyGame(ruleset) {
  const { seats, schemas } = currentRuleset(ruleset);
  const { firstSeat: _firstSeat, ...own } = schemas.options.properties;
  return fc.integer(seats).chain((seatCount) =>
    fc.record({
      seatCount: fc.constant(seatCount),
      seed: fc.uuid(),
      options: fc.record({
        ...Object.fromEntries(Object.entries(own).map(([name, schema]) => [name, valuesOf(schema)])),
        firstSeat: fc.option(fc.nat(seatCount - 1), { freq: 2 }),
      }),
    }),
  );
}

const tables = new Map();

/** Each table is built once in a test file. Without curves it is quicker to build, and gives only expected turns. */
export function analystFor(ruleset, seatCount = 2, given = {}, { hasCurves = true } = {}) {
  const options = { ...ruleset.defaultOptions(seatCount), ...given };
  const { name, variant } = orderFor(ruleset, options);
  const key = `${name} ${hasCurves}`;
  if (!tables.has(key)) tables.set(key, new RaceTable(buildRaceTable(ruleset, variant, { hasCurves })));
  return new Analyst(
    { ruleset: ruleset.id, rulesVersion: ruleset.rulesVersion, options, seatCount },
    tables.get(key),
  );
}

export function playBots(analyst, bots, seed) {
  const { ruleset, seatCount, options } = analyst.rules;
  return new Table(ruleset, { seatCount, options, seed, bots, choose: chooserFor(seed, () => analyst) });
}
