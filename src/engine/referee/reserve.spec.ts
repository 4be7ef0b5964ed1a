import fc from 'fast-check';
import { anyGame, Table } from '../../../test/support/engine';
import { checkLog } from '../../records/check-log';
import { runToEnd } from '../core/steps';
import { RULESET_IDS } from '../rulesets/catalogue';
import { isDue, reserveLeftMs, turnDeadline } from './deadlines';
import { replay } from './evolve';

const TURN_MS = 3000;
const RESERVE_MS = 20_000;

const reservesOf = ({ setup }, state) => state.seats.map((_, seat) => reserveLeftMs(setup, state, seat));
const verify = ({ setup, seed }, log) => runToEnd(checkLog(setup, seed, log)).state;

/** How long a seat thinks, how long the service is away meanwhile, and whether it leaves its throws to the server. */
const decisions = fc.array(
  fc.record({
    thinksMs: fc.oneof(fc.nat(TURN_MS), fc.nat(3 * TURN_MS), fc.nat(2 * RESERVE_MS)),
    outageMs: fc.option(fc.integer({ min: 5000, max: 100_000 }), { freq: 2 }).map((ms) => ms ?? 0),
    until: fc.constantFrom(undefined, undefined, 'choice'),
  }),
  { minLength: 20, maxLength: 60 },
);

it.each(RULESET_IDS)(
  'in %s, the log gives the same reserves as a plain count, and a seat times out when its own are spent',
  (ruleset) => {
    let timeouts = 0;
    const property = fc.property(
      anyGame(ruleset),
      fc.constantFrom('forfeit', 'auto'),
      decisions,
      (game, onTimeout, pauses) => {
        const clock = { turnSeconds: TURN_MS / 1000, reserveSeconds: RESERVE_MS / 1000, onTimeout };
        const table = new Table(ruleset, { ...game, clock });
        const counted = Array(game.seatCount).fill(RESERVE_MS);
        for (const { thinksMs, outageMs, until } of pauses) {
          if (table.state.status !== 'active') break;
          const { seat } = table.turn;
          // An outage is given back, with one more decision's time to return in.
          const givenBack = outageMs && outageMs + TURN_MS;
          if (outageMs) {
            const resumedAt = table.now + outageMs;
            table.downtime = { resumedAt, outages: [...table.downtime.outages, [table.now, resumedAt]] };
          }
          const deadline = table.now + givenBack + TURN_MS + counted[seat];
          expect(turnDeadline(table.setup, table.state, table.downtime)).toBe(deadline);
          table.now += givenBack + thinksMs;
          const isLate = thinksMs >= TURN_MS + counted[seat];
          expect(isDue(table.setup, table.state, table.now, table.downtime)).toBe(isLate);
          if (isLate) table.act((referee) => referee.expire());
          else table.send({ ...table.legalMoves[0], until });
          timeouts += Number(isLate);
          counted[seat] = Math.max(0, counted[seat] - Math.max(0, thinksMs - TURN_MS));
          expect(reservesOf(table, table.state)).toEqual(counted);
        }
        expect(replay(table.setup, table.log)).toEqual(table.state);
        expect(verify(table, table.log)).toEqual(table.state);
      },
    );
    fc.assert(property, { seed: 29, numRuns: 25 });
    expect(timeouts).toBeGreaterThan(10);
  },
);

it('a timeout that is stored after an outage takes the whole reserve, and verifies', () => {
  const table = new Table('hyena', { clock: { turnSeconds: 3, reserveSeconds: 20, onTimeout: 'forfeit' } });
  const [from, resumedAt] = [table.now + 24_000, table.now + 34_000];
  [table.now, table.downtime] = [resumedAt, { resumedAt, outages: [[from, resumedAt]] }];
  table.act((referee) => referee.expire());
  expect(reservesOf(table, verify(table, table.log))).toEqual([0, 20_000]);
});

describe('verifying refuses reserves that do not add up', () => {
  const clock = { turnSeconds: 3, reserveSeconds: 20, onTimeout: 'forfeit' };
  const table = new Table('hyena', { clock, options: { firstSeat: 0 } });
  for (const thinksMs of [8000, 1000]) {
    table.now += thinksMs;
    table.roll(1);
  }
  table.now += 18_000;
  table.act((referee) => referee.expire());
  const withUse = (seq, reserveUsedMs) =>
    table.log.map(({ reserveUsedMs: used, ...entry }) => {
      const claimed = entry.seq === seq ? reserveUsedMs : used;
      return claimed ? { ...entry, reserveUsedMs: claimed } : entry;
    });

  it('though not those of the game as it was played', () => {
    expect(table.log.map(({ reserveUsedMs }) => reserveUsedMs ?? 0)).toEqual([0, 0, 5000, 0, 0, 0, 15_000]);
    expect(verify(table, table.log).result.reason).toBe('timeout');
  });

  it.each([
    ['more than the time that passed', 3, 5001, /entry 3: reserveUsedMs is 5001/],
    ['any within the free time', 5, 1, /entry 5: reserveUsedMs is 1/],
    ['any for a forced move', 4, 1, /entry 4: reserveUsedMs is 1/],
    ['less, so that the timeout came too soon', 3, 4000, /entry 7: nobody could have made this timeout/],
    ['a timeout that leaves some', 7, 14_000, /entry 7: .* takes all that is left/],
  ])('%s', (_name, seq, used, complaint) => {
    expect(() => verify(table, withUse(seq, used))).toThrow(complaint);
  });

  it('any in a game with no reserve', () => {
    const setup = { ...table.setup, clock: { turnSeconds: 3, onTimeout: 'forfeit' } };
    expect(() => verify({ ...table, setup }, table.log)).toThrow(/entry 3: reserveUsedMs is 5000/);
  });
});
