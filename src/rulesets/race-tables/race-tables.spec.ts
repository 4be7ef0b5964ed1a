import 'reflect-metadata';
import { setImmediate } from 'node:timers/promises';
import { Scheduler } from '../../platform/scheduling/scheduler';
import { Settings } from '../../platform/settings/settings';
import { RaceTables } from './race-tables';
import * as orders from './table-order';

/** The builds that have started and not finished. Each stands in for a thread, and gives a table of 1 MB. */
let building;
let scheduler, tables, gauges;

function start(env) {
  building = [];
  jest
    .spyOn(orders, 'buildInThread')
    .mockImplementation(
      ({ variant }) =>
        new Promise((resolve, fail) =>
          building.push({ variant, fail, finish: () => resolve({ bytes: 1e6 }) }),
        ),
    );
  const settings = new Settings({ SOLVER_PRELOAD: 'false', ...env });
  gauges = {};
  const metrics = { gauge: (name, _help, read) => (gauges[name] = read) };
  scheduler = new Scheduler(settings, metrics);
  tables = new RaceTables(settings, scheduler, { info() {} }, metrics);
  tables.onApplicationBootstrap();
}

const hyenaWith = (options) => ({
  ruleset: 'hyena',
  rulesVersion: 1,
  seatCount: 2,
  options: { hunt: false, trackLength: 20, firstSeat: null, ...options },
  start: null,
});

const ask = (caller, wellToll, more = {}) =>
  scheduler.run({ address: caller, caller }, async () => tables.analystFor(hyenaWith({ wellToll, ...more })));

/** Finishes every build, checking that there is never more than one, and gives their tolls in order. */
async function finishAll() {
  const tolls = [];
  for (await setImmediate(); building.length > 0; await setImmediate()) {
    expect(building).toHaveLength(1);
    tolls.push(building[0].variant.wellToll);
    building.pop().finish();
  }
  return tolls;
}

/** Asks for each toll in order, and gives those that had to be built. */
async function builtFor(caller, ...tolls) {
  const built = [];
  for (const toll of tolls) built.push(...(await Promise.all([ask(caller, toll), finishAll()]))[1]);
  return built;
}

it('builds one table at a time, and serves another caller before the rest of a long queue', async () => {
  start();
  const asked = [0, 1, 2, 3].map((toll) => ask('greedy', toll));
  await setImmediate();
  asked.push(ask('amira', 8), ask('badr', 3));
  expect(await finishAll()).toEqual([0, 8, 3, 1, 2]);
  await Promise.all(asked);
});

it('builds a table once for all games whose race is the same', async () => {
  start();
  const asked = [
    ask('amira', 4),
    ask('amira', 4, { hyenaWellToll: 0, hunt: true }),
    ask('badr', 4, { firstSeat: 1 }),
  ];
  expect(await finishAll()).toEqual([4]);
  await Promise.all(asked);
});

it('answers a caller as soon as their table is built, though their own place is behind other builds', async () => {
  start();
  void ask('amira', 1);
  void ask('greedy', 2);
  const answered = jest.fn();
  void ask('badr', 1).then(answered);
  await setImmediate();
  building.pop().finish();
  await setImmediate();
  expect([building.length, answered.mock.calls.length]).toEqual([1, 1]);
  expect(await finishAll()).toEqual([2]);
});

it('refuses a caller who already waits for eight tables', async () => {
  start();
  const asked = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((toll) => ask('greedy', toll));
  await expect(ask('greedy', 0, { trackLength: 40 })).rejects.toMatchObject({ code: 'rate-limited' });
  expect(await finishAll()).toHaveLength(9);
  await Promise.all(asked);
  expect(gauges.taba_solver_tables()).toBe(9);
});

it('tries again after a build has failed', async () => {
  start();
  const asked = ask('amira', 1);
  await setImmediate();
  building.pop().fail(new Error('out of memory'));
  await expect(asked).rejects.toThrow('out of memory');
  expect(await builtFor('amira', 1)).toEqual([1]);
});

it("builds a new game's table before anyone asks", async () => {
  start();
  tables.buildAhead(hyenaWith({ wellToll: 2 }), 'amira');
  expect([await finishAll(), await builtFor('amira', 2)]).toEqual([[2], []]);
});

it('evicts the least recently used table, and never a preloaded one', async () => {
  start({ SOLVER_PRELOAD: 'true', SOLVER_MEMORY_MB: '6' });
  expect(await finishAll()).toHaveLength(4);
  expect(await builtFor('amira', 0, 1, 0, 2, 0, 1, 4)).toEqual([0, 1, 2, 1]);
  expect(gauges.taba_solver_table_bytes()).toBe(6e6);
});

it('keeps the newest table even if it alone is over the budget', async () => {
  start({ SOLVER_PRELOAD: 'true', SOLVER_MEMORY_MB: '1' });
  await finishAll();
  expect(await builtFor('amira', 0, 0, 1, 4, 0)).toEqual([0, 1, 0]);
});

it("lets a caller who cycles through mixes evict their own tables, and not another's", async () => {
  start({ SOLVER_MEMORY_MB: '4' });
  await builtFor('amira', 8);
  expect(await builtFor('greedy', 0, 1, 2, 3, 4, 0)).toEqual([0, 1, 2, 3, 4, 0]);
  expect(await builtFor('amira', 8)).toEqual([]);
});
