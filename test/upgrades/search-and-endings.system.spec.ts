// What earlier releases stored is found by today's searches and exports, whatever the database's locale.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';
import { postgresProgram } from '../../scripts/temporary-postgres';
import { serverDatabase } from '../support/database';
import { exportedIds, NAMES, operatorOf, searchAll, SEARCHES, WITH_OPERATOR } from '../support/operator';
import { ROOT } from '../support/process';
import { startServer } from '../support/server';

/** A release's dump in a database with these options, with a player for each name that is searched for. */
async function restore(release, options) {
  const other = await serverDatabase();
  const url = `${other.url}_local`;
  await other.query(`CREATE DATABASE ${new URL(url).pathname.slice(1)} TEMPLATE template0 ${options}`);
  const dump = join(ROOT, 'test/fixtures', release, 'database.sql');
  execFileSync(postgresProgram('psql'), ['-q', '-v', 'ON_ERROR_STOP=1', '-f', dump, url]);
  const client = new Client(url);
  await client.connect();
  await client
    .query('INSERT INTO players (id, name, created_at) SELECT gen_random_uuid(), unnest($1::text[]), now()', [
      NAMES,
    ])
    .finally(() => client.end());
  return { env: { DATABASE_URL: url } };
}

describe.each([
  ['format-1', "ENCODING 'SQL_ASCII' LOCALE 'C'"],
  ['format-2', "LOCALE_PROVIDER icu ICU_LOCALE 'tr-TR'"],
])('what %s stored, with %s', (release, options) => {
  let operator;

  beforeAll(async () => {
    const { savedAt } = JSON.parse(
      readFileSync(join(ROOT, 'test/fixtures', release, 'expected.json'), 'utf8'),
    );
    const database = await restore(release, options);
    // Back in its own day, or its live games would be aborted as idle.
    const shiftMs = Date.parse(savedAt) - Date.now() + 1000;
    operator = operatorOf(await startServer({ database, shiftMs, env: WITH_OPERATOR }));
  });

  it('is found by name', async () => expect(await searchAll(operator)).toEqual(SEARCHES));

  it('is found by its creator, as an import, and by its ending', async () => {
    const games = await operator.all('/v1/games');
    expect(games.some(({ imported }) => imported)).toBe(true);
    for (const field of ['createdBy', 'imported'])
      for (const value of new Set(games.map((game) => game[field])))
        expect(await operator.all(`/v1/games?${field}=${value}`)).toEqual(
          games.filter((game) => game[field] === value),
        );

    const ended = games
      .filter(({ status }) => status === 'finished' || status === 'aborted')
      .map(({ id, imported, createdAt, updatedAt }) => ({ id, at: imported ? createdAt : updatedAt }))
      .sort((a, b) => (a.at + a.id < b.at + b.id ? -1 : 1));
    const [ids, { at }] = [ended.map(({ id }) => id), ended[1]];
    expect([
      await exportedIds(operator, { endedUntil: at }),
      await exportedIds(operator, { endedSince: at }),
    ]).toEqual([ids.slice(0, 1), ids.slice(1)]);
  });
});
