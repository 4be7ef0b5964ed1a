import { mother, side, START_TIME, Table } from '../../../test/support/engine';
import { MAX_ENTRIES } from '../core/vocabulary';
import { dueTime } from './deadlines';

const summary = (entries) => entries.map(({ seat, type, by }) => `${seat} ${type} ${by}`);

describe('opening throws', () => {
  it('let the highest begin, and move nothing', () => {
    const table = new Table('hyena', { seatCount: 3 });
    const before = table.position;
    expect(table.roll(2, 5, 3).map((entry) => entry.opening)).toEqual([true, true, true]);
    expect([table.turn, table.position]).toEqual([{ seat: 1, phase: 'throw' }, before]);
  });

  it('are thrown again only by those tied for highest', () => {
    const table = new Table('hyena', { seatCount: 4 });
    expect(table.roll(6, 3, 6, 6, 2, 4, 4, 1, 2).map((entry) => entry.seat)).toEqual([
      0, 1, 2, 3, 0, 2, 3, 2, 3,
    ]);
    expect(table.turn).toEqual({ seat: 3, phase: 'throw' });
  });

  it('use one die, even in a game of sticks', () => {
    expect(() => new Table('hounds-and-jackals').send({ type: 'throw', faces: [1, 0, 0, 1] })).toThrow(
      'one die',
    );
  });

  it('are void for a seat that resigns', () => {
    const table = new Table('hyena', { seatCount: 4 });
    table.roll(6, 2, 3);
    table.resign(0);
    table.roll(1);
    expect(table.turn).toEqual({ seat: 2, phase: 'throw' });
  });

  it('end when the last rival in a tie resigns', () => {
    const table = new Table('hyena', { seatCount: 3 });
    table.roll(6, 2, 6);
    table.resign(0);
    expect(table.turn).toEqual({ seat: 2, phase: 'throw' });
  });

  it('are skipped by firstSeat', () => {
    expect(new Table('hyena', { options: { firstSeat: 1 } }).turn).toEqual({ seat: 1, phase: 'throw' });
  });
});

describe('one write', () => {
  it("holds the move, a forced move and the bots' turns", () => {
    const table = new Table('hyena', {
      seatCount: 3,
      seed: 'a',
      bots: [null, 'random', 'random'],
      options: { firstSeat: 0 },
    });
    expect(table.send({ type: 'throw' }).map(({ seat, by }) => `${seat} ${by}`)).toEqual([
      '0 player',
      '0 rules',
      '1 bot',
      '1 rules',
      '2 bot',
      '2 rules',
    ]);
  });

  it('aborts a game whose log reaches the limit', () => {
    const table = new Table('hyena', { options: { firstSeat: 0 } });
    while (table.state.status === 'active') table.roll(1);
    expect(table.log.at(-1)).toMatchObject({ seq: MAX_ENTRIES, seat: null, type: 'abort', by: 'rules' });
  });

  it('never dates an entry before the last', () => {
    const table = new Table('hyena');
    table.now -= 5000;
    expect(table.roll(1)[0].at).toBe(table.log[0].at);
  });
});

describe('a clock', () => {
  const expire = (table) => table.act((referee) => referee.expire());
  const auto = { turnSeconds: 10, onTimeout: 'auto' };

  it("restarts with each decision, but not with another seat's resignation", () => {
    const table = new Table('hyena', { seatCount: 3, clock: { turnSeconds: 10, onTimeout: 'forfeit' } });
    table.now += 4000;
    table.roll(3);
    table.now += 4000;
    table.resign(2);
    expect(dueTime(table.setup, table.state)).toBe(START_TIME + 14_000);
    expect(summary(expire(table))).toEqual(['1 timeout clock']);
    expect([table.state.result.reason, ...table.places]).toEqual([
      'timeout',
      '1. seat 0 unfinished',
      '2. seat 1 timed-out',
      '3. seat 2 resigned',
    ]);
  });

  it('on auto plays the whole turn, with the throw that entering earns', () => {
    // This seed's first throw is a 1.
    const table = new Table('hounds-and-jackals', {
      seed: 'delta',
      clock: auto,
      start: { position: { sides: [side([], 5), side([], 5)] } },
    });
    expect(summary(expire(table))).toEqual([
      '0 throw clock',
      '0 enter rules',
      '0 throw clock',
      '0 advance rules',
    ]);
  });

  it('on auto plays only one turn of the last racer', () => {
    const beads = [mother('homeward', 70), { role: 'hyena', leg: 'home', space: 0, tabas: 0 }];
    const table = new Table('hyena', {
      seed: 'a',
      clock: auto,
      options: { hunt: true },
      start: { position: { beads }, home: [1] },
    });
    expect(expire(table).map((entry) => entry.by)).toEqual(['clock', 'rules']);
  });
});
