import { setImmediate as nextTurn } from 'node:timers/promises';
import { Batcher, lookupBatcher } from './batcher';
import { CannotConnect } from './errors';

/** A batcher whose statements end when the test says so. */
function heldBatcher() {
  const statements = [];
  const batcher = new Batcher(
    (inputs) =>
      new Promise((resolve, reject) =>
        statements.push({ inputs, reject, end: () => resolve(inputs.map((input) => `${input}!`)) }),
      ),
  );
  const call = async (input) => {
    const outcome = batcher.call(input).catch((error) => error.message);
    await nextTurn();
    return { outcome };
  };
  return { batcher, statements, call, sent: () => statements.map(({ inputs }) => inputs) };
}

describe('a Batcher', () => {
  it('sends calls made at the same time together, and answers each with its own output', async () => {
    const { batcher, statements, sent } = heldBatcher();
    const outputs = Promise.all(['a', 'b', 'c'].map((input) => batcher.call(input)));
    await nextTurn();
    statements[0].end();
    expect([await outputs, sent()]).toEqual([['a!', 'b!', 'c!'], [['a', 'b', 'c']]]);
  });

  it('never answers a call from a statement that began before it, and runs two at most', async () => {
    const { statements, call, sent } = heldBatcher();
    for (const input of ['a', 'a', 'b', 'c']) await call(input);
    expect(sent()).toEqual([['a'], ['a']]);
    statements[1].end();
    await nextTurn().then(nextTurn);
    expect(sent()).toEqual([['a'], ['a'], ['b', 'c']]);
  });

  it('puts 500 calls in a statement at most', async () => {
    const sizes = [];
    const batcher = new Batcher(async (inputs) => (sizes.push(inputs.length), inputs));
    const inputs = Array.from({ length: 1200 }, (_, index) => index);
    expect([await Promise.all(inputs.map((input) => batcher.call(input))), sizes]).toEqual([
      inputs,
      [500, 500, 200],
    ]);
  });

  it("fails a statement's own calls on an ordinary error, and goes on", async () => {
    const { statements, call } = heldBatcher();
    const [first, , queued] = [await call('a'), await call('b'), await call('c')];
    statements[0].reject(new Error('bad'));
    await nextTurn().then(nextTurn);
    statements[2].end();
    expect([await first.outcome, await queued.outcome]).toEqual(['bad', 'c!']);
  });

  it('fails those still queued too when the database is away', async () => {
    const { statements, call, sent } = heldBatcher();
    const [, , queued] = [await call('a'), await call('b'), await call('c')];
    statements[0].reject(new CannotConnect(new Error('away')));
    expect([await queued.outcome, sent()]).toEqual(['away', [['a'], ['b']]]);
  });
});

it('a lookup fetches each key once, and gives undefined for one that is missing', async () => {
  const fetch = jest.fn(async () => [{ id: 'b' }, { id: 'a' }]);
  const batcher = lookupBatcher(fetch, ({ id }) => id);
  const rows = await Promise.all(['a', 'gone', 'b', 'a'].map((key) => batcher.call(key)));
  expect([rows, fetch.mock.calls]).toEqual([
    [{ id: 'a' }, undefined, { id: 'b' }, { id: 'a' }],
    [[['a', 'gone', 'b']]],
  ]);
});
