import { hyenaBead, mother, Table } from '../../../../test/support/engine';
import { winnerOf } from '../../referee/ending';
import { hyena as rules } from './index';

const movesOf = (beads, value, options = {}) =>
  rules.legalMoves({ ...rules.defaultOptions(3), ...options }, { beads }, 0, value);
const advance = (from, to, more = {}) => ({ type: 'advance', from, to, ...more });
const pay = (from, cost) => ({ type: 'pay-to-well', from, to: 80, cost });
const PASS = { type: 'pass' };
const COLLECT = { type: 'collect-taba' };

function tableWith(beads, options = {}) {
  const home = beads[0].role === 'hyena' ? [0] : [];
  return new Table(rules.id, { seatCount: beads.length, options, start: { position: { beads }, home } });
}

describe('a mother', () => {
  it.each([
    [mother('waiting', null), 5, [{ type: 'enter', to: 0 }]],
    [mother('waiting', null), 6, [PASS]],
    [mother('outward', 74, 3), 4, [advance(74, 78), pay(74, 2)]],
    [mother('outward', 74, 1), 4, [advance(74, 78)]],
    [mother('outward', 74, 9), 6, [advance(74, 80)]],
    [mother('outward', 78, 2), 6, [PASS, pay(78, 2)]],
    [mother('outward', 78, 1), 6, [PASS]],
    [mother('outward', 78, 2), 5, [COLLECT]],
    [mother('well', 80, 4), 3, [advance(80, 77, { cost: 4 })]],
    [mother('well', 80, 3), 3, [PASS]],
    [mother('well', 80, 4), 5, [COLLECT]],
    [mother('homeward', 2, 9), 3, [PASS]],
    [mother('homeward', 5), 5, [COLLECT]],
    [mother('homeward', 2), 2, [advance(2, 0)]],
  ])('%j with a %i', (bead, value, moves) => {
    expect(movesOf([bead], value)).toStrictEqual(moves);
  });

  it('earns no taba by entering, and pays what a move costs', () => {
    const table = tableWith([mother('waiting', null), mother('outward', 74, 3)]);
    table.roll(5, 4);
    table.send({ type: 'pay-to-well' });
    expect(table.position.beads).toEqual([mother('outward', 0), mother('well', 80, 1)]);
  });

  it('is told the rule that she breaks', () => {
    const table = tableWith([mother('outward', 78, 2), mother('outward', 74, 3)]);
    table.roll(6);
    expect(() => table.send({ type: 'advance' })).toThrow('beyond the well on 80');
    table.send(PASS);
    table.roll(4);
    expect(() => table.send(PASS)).toThrow('a mother who can advance may not pass');
    expect(() => table.send({ type: 'pay-to-well', cost: 1 })).toThrow('"cost" does not agree');
  });

  it('finds the well where trackLength puts it', () => {
    expect(movesOf([mother('outward', 18, 2)], 3, { trackLength: 20 })).toEqual([
      PASS,
      { ...pay(18, 2), to: 20 },
    ]);
  });
});

describe('the hyena', () => {
  it.each([
    [
      [hyenaBead('outward', 0, 2), mother('homeward', 5), mother('homeward', 8)],
      4,
      advance(0, 8, { cost: 2, eats: [1] }),
    ],
    [[hyenaBead('outward', 76)], 6, advance(76, 80)],
    [[hyenaBead('outward', 0, 1)], 4, PASS],
    [[hyenaBead('outward', 0, 2)], 5, COLLECT],
    [[hyenaBead('outward', 78, 30)], 1, advance(78, 80)],
    [[hyenaBead('well', 80, 9)], 4, PASS],
    [
      [hyenaBead('well', 80, 10), mother('well', 80), mother('outward', 79)],
      1,
      advance(80, 78, { cost: 10, eats: [2] }),
    ],
    [
      [hyenaBead('outward', 0, 2), mother('outward', 0), mother('waiting', null)],
      1,
      advance(0, 2, { cost: 2 }),
    ],
    [
      [hyenaBead('outward', 8), mother('homeward', 9), mother('outward', 8), mother('outward', 9)],
      1,
      advance(8, 10, { eats: [2, 1, 3] }),
    ],
    [
      [hyenaBead('homeward', 3), mother('homeward', 1), mother('outward', 0), mother('homeward', 2)],
      6,
      advance(3, 0, { eats: [3, 1] }),
    ],
  ])('%j with a %i', (beads, value, move) => {
    expect(movesOf(beads, value)).toStrictEqual([move]);
  });

  it('eats only on its way home if so set', () => {
    const options = { hyenaEats: 'homeward' };
    expect(movesOf([hyenaBead('outward', 8), mother('homeward', 9)], 1, options)).toEqual([advance(8, 10)]);
    expect(movesOf([hyenaBead('homeward', 10), mother('homeward', 9)], 1, options)).toEqual([
      advance(10, 8, { eats: [1] }),
    ]);
  });

  it('does not eat a mother who walks past it', () => {
    const table = tableWith([hyenaBead('outward', 8), mother('homeward', 10), mother('homeward', 11)]);
    table.roll(5, 4, 3);
    expect(table.position.beads.slice(1)).toEqual([mother('homeward', 6), mother('homeward', 8)]);
  });

  it('is the first one home, with her tabas, and no one after', () => {
    const table = tableWith([mother('homeward', 2, 3), mother('homeward', 1), mother('homeward', 40)]);
    table.roll(2, 1);
    expect(table.position.beads.slice(0, 2)).toEqual([hyenaBead('outward', 0, 3), mother('home', 0)]);
    expect([table.state.status, winnerOf(table.state)]).toEqual(['active', 0]);
    expect(() => table.resign(1)).toThrow('no turns left');
  });

  it('takes no turns once back in the village', () => {
    const table = tableWith([hyenaBead('homeward', 3), mother('homeward', 40), mother('homeward', 41)]);
    table.roll(6, 1, 1);
    expect([table.position.beads[0], table.turn.seat]).toEqual([hyenaBead('home', 0), 1]);
  });

  it('keeps first place when it resigns, and the mothers race on', () => {
    const table = tableWith([hyenaBead('outward', 4, 1), mother('homeward', 2), mother('homeward', 9)]);
    table.resign(0);
    expect(table.position.beads[0]).toEqual(hyenaBead('out', null, 1));
    table.resign(2);
    expect(table.state.status).toBe('active');
    table.roll(2);
    expect([table.state.result.reason, ...table.places]).toEqual([
      'completed',
      '1. seat 0 home',
      '2. seat 1 home',
      '3. seat 2 resigned',
    ]);
  });
});

describe('the end', () => {
  it('hunts by default with three seats or more', () => {
    expect([2, 3, 8].map((seats) => rules.defaultOptions(seats).hunt)).toEqual([false, true, true]);
  });

  it('comes with the first return when there is no hunt', () => {
    const table = tableWith(
      [mother('homeward', 2), mother('homeward', 9), mother('waiting', null), mother('outward', 3)],
      { hunt: false },
    );
    table.resign(1);
    table.roll(2);
    expect(table.places).toEqual([
      '1. seat 0 home',
      '2. seat 2 unfinished',
      '2. seat 3 unfinished',
      '4. seat 1 resigned',
    ]);
  });

  it('places those eaten in one move by when they were reached, and ties them on one space', () => {
    const table = tableWith([
      hyenaBead('outward', 8),
      mother('homeward', 9, 2),
      mother('homeward', 11),
      mother('outward', 11),
    ]);
    table.roll(2);
    expect(table.places).toEqual(['1. seat 0 home', '2. seat 2 eaten', '2. seat 3 eaten', '4. seat 1 eaten']);
    expect(table.position.beads[1]).toEqual(mother('out', null, 2));
  });

  it('gives the win to the last seat left when nobody is home', () => {
    const table = tableWith([mother('outward', 2), mother('outward', 9), mother('waiting', null)]);
    table.resign(0);
    expect(table.turn.seat).toBe(1);
    table.resign(1);
    expect([table.state.result.reason, winnerOf(table.state)]).toEqual(['resignation', 2]);
    expect(table.places).toEqual(['1. seat 2 unfinished', '2. seat 1 resigned', '3. seat 0 resigned']);
  });
});
