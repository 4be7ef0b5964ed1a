import { dataSourceFor } from '../../src/platform/database/connect';
import { isUnavailable } from '../../src/platform/database/errors';
import { findEndpoint, serverPool } from '../../src/platform/database/server-pool';
import { codeOf } from '../support/api';
import { embeddedDatabase, serverDatabase } from '../support/database';
import { defer } from '../support/deferred';
import { startServer } from '../support/server';
import { tcpProxy } from '../support/proxies';
import { together } from '../support/waiting';

let database;

beforeAll(async () => {
  database = await serverDatabase();
});

async function connected() {
  const network = await tcpProxy(database.url);
  const pool = serverPool(await findEndpoint(network.url), 1, 1500);
  const source = await dataSourceFor({ entities: [], migrations: [] }, pool).initialize();
  defer(() => source.isInitialized && source.destroy());
  return { source, network };
}

const failureOf = (work) =>
  work.then(
    () => Promise.reject(new Error('It did not fail')),
    (error) => error,
  );

describe('an outage', () => {
  it.each([
    ['a connection that breaks', ({ network }) => (network.losesAnswers = true)],
    ['a server that goes silent', ({ network }) => (network.isSilent = true)],
    ['a pool that is full', ({ source }) => source.createQueryRunner().connect()],
    ['a pool that is closed', ({ source }) => source.destroy()],
  ])('is %s', async (_name, cause) => {
    const link = await connected();
    await cause(link);
    expect(isUnavailable(await failureOf(link.source.query('SELECT 1')))).toBe(true);
  });

  it('is no other error, whatever it says', async () => {
    const { source } = await connected();
    const errors = [
      await failureOf(source.query(`DO 'BEGIN RAISE ''Query read timeout''; END'`)),
      await failureOf(source.query('SELECT $1::json', [{ notJson: 1n }])),
      new Error('Connection terminated'),
      // As when a client hangs up in the middle of its body.
      Object.assign(new Error('aborted'), { code: 'ECONNRESET' }),
    ];
    expect(errors.filter(isUnavailable)).toEqual([]);
  });
});

it('a request that is worded as an outage fails nobody else', async () => {
  const { api } = await startServer({ database });
  const [one, other] = await together(2, () => api.newPlayer());
  const isOdd = (index) => index % 5 === 0;
  const answers = await together(25, (index) =>
    isOdd(index) ? one.get('/v1/games?Connection%20terminated=1') : other.get('/v1/games'),
  );
  expect(answers.map((answer) => answer.ok || codeOf(answer))).toEqual(
    answers.map((_answer, index) => !isOdd(index) || '400 validation-failed'),
  );
});

it('the embedded database stops for its own fatal error, and not for a text that looks like one', async () => {
  const { query } = embeddedDatabase();
  const text = 'x FATAL:  one\nFATAL:  two\nPANIC:  three';
  await expect(query(`SELECT '${text}'::uuid`)).rejects.toThrow(/^invalid input syntax/);
  await expect(query(`DO 'BEGIN SET exit_on_error = on; RAISE ''no room''; END'`)).rejects.toThrow(
    'has stopped: no room',
  );
});
