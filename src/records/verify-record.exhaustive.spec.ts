import fc from 'fast-check';
import { anyGame, Table } from '../../test/support/engine';
import { dueTime } from '../engine/referee/deadlines';
import { joinedPlayerIds } from '../engine/referee/entry';
import { replay } from '../engine/referee/evolve';
import { RULESET_IDS } from '../engine/rulesets/catalogue';
import { Problem } from '../platform/errors/problem';
import { botRandomFrom, commitmentTo } from '../rulesets/dice';
import { recordOf } from './record';
import { verifyRecord } from './verify-record';

const anyTable = fc.constantFrom(...RULESET_IDS).chain((ruleset) =>
  fc.record({
    ruleset: fc.constant(ruleset),
    game: anyGame(ruleset),
    bots: fc.array(fc.constantFrom(null, null, 'random'), { minLength: 8, maxLength: 8 }),
    clock: fc.option(
      fc.record({ turnSeconds: fc.constant(30), onTimeout: fc.constantFrom('auto', 'forfeit') }),
    ),
    stopAfter: fc.constantFrom(40, 150, Infinity),
  }),
);

/** A fair game with nonces, timeouts and resignations, played up to `stopAfter` entries. */
function play({ ruleset, game, bots, clock, stopAfter }) {
  const seed = commitmentTo(game.seed);
  const table = new Table(ruleset, { ...game, seed, bots, clock });
  while (table.state.status === 'active' && table.state.seq < stopAfter) {
    const whim = botRandomFrom(seed, -table.state.seq);
    const move = table.legalMoves[Math.floor(whim * table.legalMoves.length)];
    const isLate = whim < (clock?.onTimeout === 'auto' ? 0.2 : 0.003);
    table.now = isLate ? dueTime(table.setup, table.state) : table.now + 1;
    if (isLate) table.act((referee) => referee.expire());
    else if (whim > 0.997) table.resign(table.turn.seat);
    else if (whim > 0.6 && whim < 0.7) table.send({ ...move, until: 'choice' });
    else table.send(move.type === 'throw' && whim > 0.8 ? { ...move, nonce: `n${table.state.seq}` } : move);
  }
  const setup = { ...table.setup, diceMode: 'fair', commitment: commitmentTo(seed) };
  const players = joinedPlayerIds(table.log).map((id) => ({ id, name: 'Amira' }));
  const record = recordOf({ id: game.seed, setup, seed, state: table.state }, players, table.log);
  return { table, record: JSON.parse(JSON.stringify(record)) };
}

function faultOf(record) {
  try {
    verifyRecord(record);
    return null;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { seq: error.extras.seq, detail: error.message };
  }
}

const FIELDS = [
  'seq',
  'seat',
  'type',
  'by',
  'faces',
  'value',
  'opening',
  'nonce',
  'until',
  'auto',
  'from',
  'to',
  'via',
  'cost',
  'eats',
  'bot',
  'playerId',
];
const WORDS = [
  'throw',
  'pass',
  'advance',
  'enter',
  'resign',
  'timeout',
  'abort',
  'leave',
  'player',
  'rules',
  'bot',
  'clock',
  'expert',
];

/** Other values for a field: near misses, other words, and wrong kinds. */
function alternatives(value) {
  if (Array.isArray(value))
    return [[], [...value, 1], ...value.map((item, index) => value.with(index, item === 1 ? 2 : 1))];
  if (typeof value === 'number') return [value + 1, value - 1, String(value)];
  return typeof value === 'string' ? WORDS : [1, true, [0], 'random', 'choice'];
}

describe('a record', () => {
  it('of any game verifies, to the same entries and state', () => {
    const property = fc.property(anyTable, (settings) => {
      const { table, record } = play(settings);
      const verified = verifyRecord(record);
      expect([verified.state, verified.record.moves]).toEqual([table.state, table.log]);
    });
    fc.assert(property, { seed: 1925, numRuns: 40, endOnFailure: true });
  });

  it('with any rule-bearing field of any entry changed is caught, or is another legal game', () => {
    const counts = { caught: 0, legal: 0 };
    const property = fc.property(
      anyTable,
      fc.array(fc.nat(), { minLength: 5, maxLength: 5 }),
      (settings, picks) => {
        const { table, record } = play({ ...settings, stopAfter: Math.min(settings.stopAfter, 80) });
        // With the seed shown, as it is once a game is over.
        record.dice.seed = table.seed;
        for (const index of [
          ...picks.map((pick) => pick % Math.min(record.moves.length, 120)),
          record.moves.length - 1,
        ]) {
          const entry = record.moves[index];
          for (const field of FIELDS) {
            for (const value of [undefined, null, ...alternatives(entry[field])].filter(
              (other) => String(other) !== String(entry[field]) || typeof other !== typeof entry[field],
            )) {
              const moves = record.moves.with(
                index,
                JSON.parse(JSON.stringify({ ...entry, [field]: value })),
              );
              const fault = faultOf({ ...record, moves });
              counts[fault ? 'caught' : 'legal']++;
              if (fault && fault.seq !== 0 && fault.seq <= index)
                throw new Error(`Blamed too early: ${fault.detail}`);
              if (!fault) expectAnotherLegalGame(table, moves, field);
            }
          }
        }
      },
    );
    fc.assert(property, { seed: 2000, numRuns: 6, endOnFailure: true });
    expect(counts.caught).toBeGreaterThan(2400);
    expect(counts.legal).toBeLessThan(counts.caught / 100);
  });

  /** What may differ: which bot sat down, who made a late move, a nonce that gives the same faces, how a seat left, or an order that nothing came of. */
  function expectAnotherLegalGame({ setup, state }, moves, field) {
    expect(['bot', 'by', 'nonce', 'seat', 'type', 'until']).toContain(field);
    if (field !== 'seat' && field !== 'type') expect(replay(setup, moves).play).toEqual(state.play);
    else expect(replay(setup, moves).result).toEqual(state.result);
  }

  const finished = () =>
    play({
      ruleset: 'hyena',
      game: { seatCount: 3, seed: '00000000-0000-4000-8000-000000000003', options: { trackLength: 20 } },
      bots: [],
      clock: null,
      stopAfter: Infinity,
    }).record;

  it.each([
    [{ formatVersion: 2, anything: 'new' }, 'newer than this release'],
    [{ formatVersion: undefined }, 'not a Taba record'],
    [{ rulesVersion: 2 }, 'rulesVersion'],
    [{ seatCount: 9 }, 'seatCount must be <= 8'],
    [{ reslut: null }, 'reslut is not a known field'],
    [{ result: null }, 'result should be'],
    [{ status: 'aborted' }, 'the game is finished'],
    [{ players: [] }, 'players must list'],
    [
      { dice: { mode: 'fair', commitment: 'a'.repeat(64), seed: 'b'.repeat(64) } },
      'not the seed that dice.commitment commits to',
    ],
    [{ createdAt: '0000-01-01T00:00:00Z' }, 'not a time'],
  ])('with the header %j is refused at seq 0', (change, reason) => {
    expect(faultOf({ ...finished(), ...change })).toEqual({
      seq: 0,
      detail: expect.stringContaining(reason),
    });
  });

  it('names the first bad entry, and says when the log is cut off', () => {
    const record = finished();
    const index = record.moves.findIndex(({ type, seq }) => type === 'throw' && seq > 20);
    const face = (record.moves[index].value % 6) + 1;
    const withMoves = (moves) => faultOf({ ...record, moves });
    expect(
      withMoves(record.moves.with(index, { ...record.moves[index], faces: [face], value: face })),
    ).toEqual({ seq: index + 1, detail: expect.stringContaining('the seed gives') });
    expect(withMoves(record.moves.toSpliced(index, 1))).toEqual({
      seq: index + 1,
      detail: expect.stringContaining('missing'),
    });
    expect(
      withMoves(record.moves.with(index, { ...record.moves[index], at: '2020-01-01T00:00:00Z' })).seq,
    ).toBe(index + 1);
    for (const length of [index, index + 1])
      expect(withMoves(record.moves.slice(0, length)).detail).toContain('cut off');
  });

  it.each([
    [{ home: [1] }, 'do not agree'],
    [{ turn: { seat: 5, phase: 'throw' } }, 'not for 3 seats'],
    [{ turn: { seat: 0, phase: 'choose' } }, 'no throw of its own'],
    [{ opening: [] }, 'opening throws'],
    [{ fallen: [{ seats: [], outcome: 'eaten' }] }, 'fewer than 1'],
  ])('with the start %j is refused', (change, reason) => {
    const start = { ...new Table('hyena', { seatCount: 3 }).state.play, ...change };
    expect(faultOf({ ...finished(), start })).toEqual({ seq: 0, detail: expect.stringContaining(reason) });
  });
});
