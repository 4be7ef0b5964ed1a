import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../scripts/temporary-postgres';
import { embeddedDatabase, scratchFolder } from '../support/database';
import { taba } from '../support/process';
import { startServer } from '../support/server';

describe('a start that cannot work stops with one clear line', () => {
  async function failure(env) {
    const { status, stderr } = await taba([], { PORT: '0', DATA_DIR: join(scratchFolder(), 'data'), ...env });
    expect([status, stderr.trimEnd().split('\n').length]).toEqual([1, 1]);
    return stderr;
  }

  it.each([
    ['PORT', 'eighty'],
    ['PORT', '70000'],
    ['LOG_LEVEL', 'loud'],
    ['DATABASE_POOL_SIZE', '0'],
    ['DATABASE_URL', 'mysql://localhost/taba'],
    ['CORS_ORIGINS', 'example.org'],
    ['TRUST_PROXY', 'perhaps'],
    ['RATE_LIMIT_PER_MINUTE', '-1'],
    ['SIGNUP', 'shut'],
    ['ANONYMOUS_ACCESS', 'no'],
    ['OIDC_ISSUER', 'accounts.example.org'],
    ['TURN_REMINDER_SECONDS', '0'],
  ])('for %s=%s', async (name, value) => {
    expect(await failure({ [name]: value })).toContain(`${name} must`);
  });

  it('for a short admin key, without any key, and for half of a sign-in', async () => {
    const line = await failure({ ADMIN_KEYS: `${'hush'.repeat(8)},hush` });
    expect([line.includes('key 2 is not'), line.includes('hush')]).toEqual([true, false]);
    expect(await failure({ OIDC_ISSUER: 'https://accounts.example.org' })).toContain('OIDC_AUDIENCE must');
    expect(await failure({ OIDC_AUDIENCE: 'app' })).toContain('OIDC_ISSUER must');
  });

  it('for an unreachable database, without its password', async () => {
    const port = await freePort();
    const line = await failure({ DATABASE_URL: `postgres://taba:hunter2@127.0.0.1:${port}/taba` });
    expect(line).toContain(`Cannot use the database at 127.0.0.1:${port}/taba`);
    expect(line).not.toContain('hunter2');
  });

  it("where the folder lock's addon has no build, as on Alpine", async () => {
    const alpine = join(scratchFolder(), 'alpine.js');
    writeFileSync(alpine, `require.extensions['.node'] = () => { throw new Error('Cannot find addon'); };`);
    expect(await failure({ NODE_OPTIONS: `--require "${alpine}"` })).toMatch(/Alpine: set DATABASE_URL/);
  });

  it('for a busy port or a locked folder', async () => {
    const { url, database, api } = await startServer({ database: embeddedDatabase() });
    const unused = join(scratchFolder(), 'data');
    expect(await failure({ PORT: new URL(url).port, DATA_DIR: unused })).toContain('already in use');
    expect(existsSync(unused)).toBe(false);
    expect(await failure(database.env)).toContain('locked by another Taba process');
    expect((await api.get('/health/ready')).status).toBe(200);
  });

  it('for a folder of another Postgres version', async () => {
    const { folder, env } = embeddedDatabase();
    writeFileSync(join(folder, 'postgres', 'PG_VERSION'), '99\n');
    expect(await failure(env)).toContain('it holds Postgres 99');
  });
});
