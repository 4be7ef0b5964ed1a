import { facesFrom, botRandomFrom } from '../../src/rulesets/dice';
import { legalMoves } from '../../src/engine/referee/legal-moves';
import { Referee } from '../../src/engine/referee/referee';
import { currentRuleset } from '../../src/engine/rulesets/catalogue';
import { runToEnd } from '../../src/engine/core/steps';
import { submitRequest } from '../../src/moves/move-request';
import { seatAll } from '../../src/engine/referee/seating';
import { allSeats } from '../../src/engine/core/vocabulary';
import { initialState } from '../../src/engine/referee/state';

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
    const referee = new Referee(this.setup, this.state, { now: this.now, faces, choose: this.choose });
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
