// A throwaway Postgres server on a free loopback port, for the tests and the benchmarks.
// As a command, it runs its arguments with TEST_DATABASE_URL set to such a server.
// With --pgbouncer first, the service under test reaches it through PgBouncer in transaction mode.
const { execFileSync, spawn } = require('node:child_process');
const { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } = require('node:fs');
const { createServer } = require('node:net');
const { tmpdir } = require('node:os');
const { join } = require('node:path');

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the PATH. */
function postgresProgram(name) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => b - a) : [];
  const folder = versions
    .map((version) => join(DEBIAN_POSTGRES, version, 'bin'))
    .find((bin) => existsSync(join(bin, 'initdb')));
  return folder ? join(folder, name) : name;
}

/** Spawn options for programs that refuse to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

function unprivilegedFolder(prefix) {
  const folder = mkdtempSync(join(tmpdir(), prefix));
  const { uid, gid } = unprivileged();
  if (uid !== undefined) chownSync(folder, uid, gid);
  return folder;
}

const freePort = () =>
  new Promise((resolve) => {
    const probe = createServer().listen(0, '127.0.0.1', () => {
      const { port } = probe.address();
      probe.close(() => resolve(port));
    });
  });

/** With `standbyOf`, it follows that server until `promote`. `hba` replaces the rules for who may log in. */
async function startPostgres(settings = {}, { standbyOf, hba } = {}) {
  const folder = unprivilegedFolder('taba-postgres-');
  const data = join(folder, 'data');
  const port = await freePort();
  const run = (name, ...args) =>
    execFileSync(postgresProgram(name), ['-D', data, ...args], {
      ...unprivileged(),
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  const options = Object.entries({
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: folder,
    max_connections: 200,
    ...settings,
  });
  const start = () =>
    run(
      'pg_ctl',
      'start',
      '-w',
      '-l',
      join(folder, 'log'),
      '-o',
      options.map(([name, value]) => `-c ${name}=${value}`).join(' '),
    );
  const crash = () => run('pg_ctl', 'stop', '-w', '-m', 'immediate');

  const promote = () => run('pg_ctl', 'promote', '-w');

  if (standbyOf) run('pg_basebackup', '-d', standbyOf.url, '-R', '--checkpoint=fast', '--no-sync');
  else run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  if (hba) writeFileSync(join(data, 'pg_hba.conf'), hba);
  start();
  const remove = () => {
    if (existsSync(join(data, 'postmaster.pid'))) crash();
    rmSync(folder, { recursive: true, force: true });
  };
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    port,
    folder,
    start,
    crash,
    promote,
    remove,
  };
}

/** In transaction mode, and ignoring no start-up parameter, as managed poolers are set up. */
async function startPgBouncer(postgresPort) {
  const folder = unprivilegedFolder('taba-pgbouncer-');
  const port = await freePort();
  const settings = [
    '[databases]',
    `* = host=127.0.0.1 port=${postgresPort} user=postgres`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'default_pool_size = 4',
    'max_client_conn = 300',
    'server_idle_timeout = 5',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  const child = spawn('pgbouncer', ['--quiet', 'pgbouncer.ini'], {
    ...unprivileged(),
    cwd: folder,
    stdio: 'inherit',
  });
  const remove = () => {
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  };
  return { port, remove };
}

async function runWithPostgres(words) {
  const isPooled = words[0] === '--pgbouncer';
  const [command, ...args] = words.slice(Number(isPooled));
  // A test that crashes a server starts its own.
  const postgres = await startPostgres({ fsync: 'off', full_page_writes: 'off', max_connections: 300 });
  process.on('exit', postgres.remove);
  const pooler = isPooled ? await startPgBouncer(postgres.port) : undefined;
  if (pooler) process.on('exit', pooler.remove);
  const env = { ...process.env, TEST_DATABASE_URL: postgres.url, TEST_POOLER_PORT: pooler?.port ?? '' };
  const child = spawn(command, args, { stdio: 'inherit', env });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  child.on('exit', (status) => process.exit(status ?? 1));
}

if (require.main === module) runWithPostgres(process.argv.slice(2));

module.exports = {
  freePort,
  postgresProgram,
  startPgBouncer,
  startPostgres,
  unprivileged,
  unprivilegedFolder,
};
