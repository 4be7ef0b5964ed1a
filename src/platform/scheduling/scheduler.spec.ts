import { EventEmitter } from 'node:events';
import { CannotConnect } from '../database/errors';
import { Settings } from '../settings/settings';
import { NotReady, Scheduler } from './scheduler';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const forEver = () => new Promise(() => {});
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const responseWith = (fields) =>
  Object.assign(new EventEmitter(), { closed: false, writableLength: 0 }, fields);
/** `a1` is caller 1 at address a. */
const from = (name, more = {}) => ({ address: name[0], caller: name, ...more });

let scheduler, waiting, start;

function newScheduler(env = {}) {
  scheduler = new Scheduler(new Settings(env), { gauge: (_name, _help, read) => (waiting = read) });
}

beforeEach(() => {
  jest.useFakeTimers();
  start = Date.now();
  newScheduler();
});
afterEach(() => jest.useRealTimers());

/** Gives the time at which the task started, or the code that refused it. */
function ask(requester, takesMs = 10) {
  const task = async () => {
    const startedAt = Date.now() - start;
    await sleep(takesMs);
    return startedAt;
  };
  return scheduler.run(requester, task).catch(({ code }) => code);
}

async function outcomes(asked) {
  await jest.runAllTimersAsync();
  expect(waiting()).toBe(0);
  return Promise.all(asked);
}

const active = (...names) => names.forEach((name) => scheduler.noteActivity(from(name)));

describe('sharing the slots', () => {
  it('runs one task at a time for a caller, four for an address and six in all', async () => {
    const asked = 'a1 a1 a2 a3 a4 a5 b1 c1 d1 e1 f1'.split(' ').map((name) => ask(from(name)));
    expect(await outcomes(asked)).toEqual([0, 10, 0, 0, 0, 10, 0, 0, 10, 10, 10]);
  });

  it('throttles a caller only while another is active', async () => {
    active('b1');
    expect(await outcomes(times(5, () => ask(from('a1'), 300)))).toEqual([0, 600, 1200, 1500, 1800]);
  });

  it('gives a whole address one slot while another is active, and its callers each their share', async () => {
    active('a1', 'b1');
    const asked = ['a1', 'a1', 'a1', 'a2', 'a3', 'b1'].map((name) => ask(from(name)));
    expect(await outcomes(asked)).toEqual([0, 60, 80, 20, 40, 0]);
  });

  it('lifts that limit when the other address falls silent', async () => {
    active('b1');
    expect(await outcomes([ask(from('a1'), 5000), ask(from('a2'))])).toEqual([0, 1000]);
  });

  it('serves a new address before the many callers of those that fill every slot', async () => {
    const crowd = times(100, (index) => ask(from(`${'ab'[index % 2]}${index}`)));
    expect((await outcomes([ask(from('c1')), ...crowd]))[0]).toBe(10);
  });

  it.each([
    ['1', [0, 10, 20, 30]],
    ['10', [0, 0, 10, 10]],
    ['100', [0, 0, 10, 10]],
  ])('keeps background work to its share of a pool of %s', async (size, starts) => {
    newScheduler({ DATABASE_POOL_SIZE: size });
    expect(await outcomes(times(4, () => ask(scheduler.background())))).toEqual(starts);
  });
});

it("an upload that never ends holds up no other caller's, even at its own address", async () => {
  active('a1', 'b1');
  const second = jest.fn();
  void scheduler.uploads.run(from('a1'), forEver);
  void scheduler.uploads.run(from('a2'), second);
  await jest.advanceTimersByTimeAsync(0);
  expect(second).toHaveBeenCalled();
});

describe('a task that holds a slot', () => {
  it('can run another, even when every slot is taken', async () => {
    const nested = (requester) => scheduler.run(requester, () => sleep(10).then(() => ask(requester)));
    expect(await outcomes(times(6, (index) => nested(from(`${index}`))))).toEqual(Array(6).fill(10));
  });

  it('gives it up while what it needs is not ready, and is then run again within the limits', async () => {
    const ready = sleep(500);
    const needy = scheduler.run(from('a1'), async () => {
      if (Date.now() === start) throw new NotReady(() => ready);
      return Date.now() - start;
    });
    expect(await outcomes([needy, ask(from('a1'), 700)])).toEqual([700, 0]);
  });

  it('for minutes makes the instance stuck, and times out whoever waits behind it', async () => {
    void scheduler.run(from('a1'), forEver);
    const behind = ask(from('a1'));
    await jest.advanceTimersByTimeAsync(60_000);
    expect([await behind, waiting(), scheduler.isStuck()]).toEqual(['rate-limited', 0, false]);
    await jest.advanceTimersByTimeAsync(70_000);
    expect(scheduler.isStuck()).toBe(true);
  });
});

describe('refusing', () => {
  const refusals = (results) => results.filter((result) => result === 'rate-limited').length;

  it("what overfills a caller's queue, unless the caller is trusted", async () => {
    const [plain, trusted] = [from('a1'), from('b1', { isTrusted: true })].map((requester) =>
      times(300, () => ask({ ...requester })),
    );
    expect([refusals(await outcomes(plain)), refusals(await outcomes(trusted))]).toEqual([300 - 257, 0]);
  });

  it('what overfills the whole queue, but never a newcomer', async () => {
    times(17 * 250, (index) => ask(from(`a${Math.floor(index / 250)}`)));
    const late = [ask(from('a0')), ask(from('b1'))];
    await jest.advanceTimersByTimeAsync(10);
    expect([waiting() > 4000, await late[0]]).toEqual([true, 'rate-limited']);
    expect(await late[1]).toBe(0);
  });

  it('the task of a client who left, and all that waits behind an outage', async () => {
    const task = jest.fn();
    const gone = from('a1', { response: responseWith({ closed: true }) });
    await expect(scheduler.run(gone, task)).rejects.toThrow(/left/);
    const asked = [
      scheduler.run(from('a1'), () => Promise.reject(new CannotConnect(new Error('away')))),
      scheduler.run(from('a1'), task),
    ];
    expect((await Promise.allSettled(asked)).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
    expect(task).not.toHaveBeenCalled();
  });

  it('a slot to a caller until they read what they have been sent', async () => {
    const response = responseWith({ writableLength: 2 ** 24 + 1 });
    const asked = [ask(from('a1', { response })), ask(from('a1'))];
    setTimeout(() => (response.writableLength = 0), 450);
    expect(await outcomes(asked)).toEqual([0, 500]);
  });

  it('all who wait at a shutdown, while what runs finishes', async () => {
    const asked = [ask(from('a1')), ask(from('a1'))];
    scheduler.dismissWaiting();
    expect(await outcomes(asked)).toEqual([0, 'unavailable']);
  });
});
