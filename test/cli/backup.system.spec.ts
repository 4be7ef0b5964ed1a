import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { postgresProgram, startPgBouncer, startPostgres } from '../../scripts/temporary-postgres';
import { findEndpoint } from '../../src/platform/database/server-pool';
import { THROW } from '../support/api';
import { selfSignedCertificate } from '../support/proxies';
import { scratchFolder, serverDatabase } from '../support/database';
import { defer } from '../support/deferred';
import { readText } from '../support/working-copy';
import { MAIN, QUICK_START, run, taba } from '../support/process';
import { startServer } from '../support/server';
import { until } from '../support/waiting';

const [, STEPS] = readText('docs/database.md').split('\n## Backing up and restoring\n');
const [BACK_UP, RESTORE] = [...STEPS.matchAll(/^ *```sh\n(.*?)^ *```/gms)].map((match) => match[1]);
const PATH = `${dirname(postgresProgram('pg_dump'))}:${process.env.PATH}`;

let postgres, certificate, database, pooledUrl, amira, game;

/** Runs the page's commands, with this build as `npx taba`. */
async function expectToRun(commands, cwd, env) {
  const npx = `npx() { "${process.execPath}" ${QUICK_START.join(' ')} "${MAIN}" "\${@:2}"; }`;
  expect(await run('bash', ['-ec', `${npx}\n${commands}`], { cwd, env: { PATH, ...env } })).toMatchObject({
    status: 0,
  });
}

async function expectBackupToRestore(env, target?) {
  const folder = scratchFolder();
  target ??= await serverDatabase(postgres.url);
  await expectToRun(BACK_UP, folder, env);
  expect([readdirSync(folder), statSync(join(folder, 'taba.dump')).mode & 0o777]).toEqual([
    ['taba.dump'],
    0o600,
  ]);
  await expectToRun(RESTORE, folder, { EMPTY_DATABASE_URL: target.url });
  return target;
}

const gamesIn = ({ query }, table = 'games') => query(`SELECT id FROM ${table}`);

beforeAll(async () => {
  const files = selfSignedCertificate();
  certificate = files.certificate;
  postgres = await startPostgres(
    { fsync: 'off', ssl: 'on', ssl_cert_file: certificate, ssl_key_file: files.key },
    { hba: 'host all postgres 127.0.0.1/32 trust\nhostssl all taba 127.0.0.1/32 scram-sha-256' },
  );
  defer(postgres.remove);
  database = await serverDatabase(postgres.url);
  const pooler = await startPgBouncer(postgres.port);
  defer(pooler.remove);
  pooledUrl = `${Object.assign(new URL(database.url), { port: pooler.port })}?pgbouncer=true`;
  await until(() => findEndpoint(pooledUrl).catch(() => false));
  const env = { DATABASE_URL: pooledUrl, DATABASE_LISTEN_URL: database.url };
  amira = await (await startServer({ database: { env } })).api.newPlayer();
  game = await amira.createGame({ seats: ['me', 'me'] });
});

it('the documented backup restores, from a URL that pg_dump refuses', async () => {
  const url = `${database.url}?sslmode=no-verify&statement_timeout=9000&supa=base-pooler.x`;
  expect((await run(postgresProgram('pg_dump'), [url])).stderr).toContain('invalid URI query parameter');
  expect(await gamesIn(await expectBackupToRestore({ DATABASE_URL: url }))).toEqual([{ id: game.id }]);
});

it('behind PgBouncer it goes past the pooler, or says how to, and play goes on', async () => {
  const restored = await expectBackupToRestore({
    DATABASE_URL: pooledUrl,
    DATABASE_LISTEN_URL: database.url,
  });
  expect(await gamesIn(restored)).toEqual([{ id: game.id }]);
  const file = join(scratchFolder(), 'taba.dump');
  expect(await taba(['backup', file], { DATABASE_URL: pooledUrl })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('set DATABASE_LISTEN_URL'),
  });
  expect(existsSync(file)).toBe(false);
  await amira.move(game, THROW);
});

it("with Taba's own role and schema it leaves the host's alone, and checks the certificate", async () => {
  const [source, target] = [await serverDatabase(postgres.url), await serverDatabase(postgres.url)];
  await source.query(`
    CREATE ROLE taba LOGIN PASSWORD 'a/b@c'; CREATE SCHEMA taba AUTHORIZATION taba; ALTER ROLE taba SET search_path = taba;
    CREATE SCHEMA auth; CREATE TABLE auth.users (); CREATE TABLE public.notes ();
    ALTER DATABASE ${new URL(target.url).pathname.slice(1)} OWNER TO taba`);
  const asTaba = ({ url }) => url.replace('postgres@127.0.0.1', 'taba:a%2Fb%40c@localhost');
  const env = {
    DATABASE_URL: `${asTaba(source)}?sslrootcert=system&channel_binding=require`,
    SSL_CERT_FILE: certificate,
  };
  const player = await (await startServer({ database: { env } })).api.newPlayer();
  const { id } = await player.createGame();
  await expectBackupToRestore(env, { url: asTaba(target) });
  expect(await gamesIn(target, 'taba.games')).toEqual([{ id }]);
});

it('a backup that cannot be made says why, and keeps the earlier one', async () => {
  const folder = scratchFolder();
  const file = join(folder, 'taba.dump');
  writeFileSync(file, 'PGDMP earlier');
  for (const [env, cause] of [
    [{}, 'copy the folder'],
    [{ DATABASE_URL: postgres.url }, "none of Taba's tables"],
    [{ DATABASE_URL: database.url, PATH: folder }, 'pg_dump is not on the PATH'],
  ])
    expect(await taba(['backup', file], env)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    });
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['taba.dump'], 'PGDMP earlier']);
});

it('replaces an earlier dump, and nothing else', async () => {
  const folder = scratchFolder();
  const [dump, archive] = [join(folder, 'taba.dump'), join(folder, 'games.ndjson')];
  writeFileSync(dump, 'PGDMP earlier');
  writeFileSync(archive, '{}\n');
  const backUp = (file) => taba(['backup', file], { ...database.env, PATH });
  for (const [file, cause] of [
    [archive, 'is not a dump'],
    [folder, 'is a folder'],
    ['', 'name is empty'],
  ])
    expect(await backUp(file)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect(await backUp(dump)).toMatchObject({ status: 0 });
  expect(readFileSync(dump, 'latin1')).toMatch(/^PGDMP.*CREATE TABLE/s);
  expect([readdirSync(folder).length, readFileSync(archive, 'utf8')]).toEqual([2, '{}\n']);
});
