import dns from 'node:dns';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { Pool } from 'pg';
import { parse } from 'yaml';
import { postgresProgram, startPostgres } from '../../scripts/temporary-postgres';
import { findEndpoint, serverPool } from '../../src/platform/database/server-pool';
import { codeOf, THROW } from '../support/api';
import { serverDatabase } from '../support/database';
import { defer } from '../support/deferred';
import { run, taba } from '../support/process';
import { selfSignedCertificate, tcpProxy } from '../support/proxies';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';
import { readText } from '../support/working-copy';

async function postgresWith(...options) {
  const postgres = await startPostgres(...options);
  defer(postgres.remove);
  return postgres;
}

async function portOf(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  defer(() => void server.close());
  return server.address().port;
}

describe('a URL', () => {
  let tlsOnly, certificate, key, plain;
  const migrate = ({ url }, query, env = {}) => taba(['migrate'], { DATABASE_URL: url + query, ...env });
  async function ask(url, sql) {
    const pool = new Pool(serverPool(await findEndpoint(url), 1));
    return (await pool.query(sql).finally(() => pool.end())).rows;
  }
  const byName = ({ url }) => ({ url: url.replace('127.0.0.1', 'localhost') });

  beforeAll(async () => {
    ({ certificate, key } = selfSignedCertificate());
    tlsOnly = await postgresWith(
      { ssl: 'on', ssl_cert_file: certificate, ssl_key_file: key },
      {
        hba: [
          'local all all trust',
          'host all scram 127.0.0.1/32 scram-sha-256',
          'hostssl all clear 127.0.0.1/32 password',
          'hostssl all hashed 127.0.0.1/32 md5',
          'hostssl all all 127.0.0.1/32 trust',
        ].join('\n'),
      },
    );
    await ask(
      tlsOnly.url,
      `
      CREATE ROLE scram LOGIN PASSWORD 'hush'; CREATE ROLE clear LOGIN PASSWORD 'hush';
      SET password_encryption = md5; CREATE ROLE hashed LOGIN PASSWORD 'hush'`,
    );
    plain = await serverDatabase();
  });

  it.each(['', '?sslmode=require'])('"%s" takes a self-signed certificate', async (query) => {
    expect(await migrate(tlsOnly, query)).toMatchObject({ status: 0 });
  });

  it('says at start-up that the certificate goes unchecked, unless it is checked', async () => {
    const said = async (url) => {
      const { output, stop } = await startServer({ database: { env: { DATABASE_URL: url } } });
      await stop();
      return output.stdout + output.stderr;
    };
    expect(await said(`${tlsOnly.url}?sslmode=require`)).toMatch(/certificate is not checked/);
    expect(await said(`${byName(tlsOnly).url}?sslmode=verify-full&sslrootcert=${certificate}`)).not.toMatch(
      /certificate/,
    );
  });

  it('prefer does without TLS, and verify-ca without the name', async () => {
    expect(await migrate(plain, '?sslmode=prefer')).toMatchObject({ status: 0 });
    expect(await migrate(tlsOnly, `?sslmode=verify-ca&sslrootcert=${certificate}`)).toMatchObject({
      status: 0,
    });
  });

  it.each([
    ['is reset', (socket) => socket.resetAndDestroy()],
    ['is closed', (socket) => socket.end()],
    ['gets an error', (socket) => socket.end('E')],
    ['fails in the handshake', (socket) => socket.end('S')],
  ])('by default tries no plain text when the request for TLS %s', async (_name, answer) => {
    let connections = 0;
    const port = await portOf(
      createServer((socket) => {
        connections++;
        socket.on('error', () => {}).once('data', () => answer(socket));
      }),
    );
    await expect(findEndpoint(`postgres://taba@127.0.0.1:${port}/taba`)).rejects.toThrow();
    expect(connections).toBe(1);
  });

  it('by default says once that a server on another machine has no TLS', async () => {
    const { lookup } = dns;
    const names = jest
      .spyOn(dns, 'lookup')
      .mockImplementation((_name, ...rest) => lookup('127.0.0.1', ...rest));
    const remote = ({ url }) => url.replace('127.0.0.1', 'db.invalid');
    const said = [];
    for (const url of [
      plain.url,
      byName(plain).url,
      remote(tlsOnly),
      `${remote(plain)}?sslmode=disable`,
      remote(plain),
      remote(plain),
    ])
      await findEndpoint(url, undefined, (notice) => said.push(notice));
    names.mockRestore();
    expect(said).toEqual([expect.stringMatching(/db\.invalid.* has no TLS/)]);
  });

  it("sslrootcert=system takes the system's roots", async () => {
    const env = { SSL_CERT_FILE: certificate };
    expect(await migrate(byName(tlsOnly), '?sslrootcert=system', env)).toMatchObject({ status: 0 });
  });

  it.each([
    ['require without TLS', () => migrate(plain, '?sslmode=require'), /does not support SSL/],
    ['disable on a server that needs TLS', () => migrate(tlsOnly, '?sslmode=disable'), /no encryption/],
    ['an unknown signer', () => migrate(tlsOnly, '?sslmode=verify-full'), /self.signed/],
    [
      "a signer outside the system's roots",
      () => migrate(byName(tlsOnly), '?sslrootcert=system'),
      /self.signed/,
    ],
    [
      'another name',
      () => migrate(tlsOnly, `?sslmode=verify-full&sslrootcert=${certificate}`),
      /does not match/,
    ],
    ['a missing file', () => migrate(tlsOnly, '?sslrootcert=/no/such.pem'), /no such file.*such\.pem/],
    [
      'prefer with roots of another signer',
      () => migrate(tlsOnly, `?sslmode=prefer&sslrootcert=${selfSignedCertificate().certificate}`),
      /self.signed/,
    ],
  ])('refuses %s in one line', async (_name, attempt, cause) => {
    const { status, stderr } = await attempt();
    expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(cause)]]);
  });

  describe('leads where it leads psql', () => {
    const WHERE = `SELECT concat_ws(' ', user, current_database(), ssl, version, current_setting('search_path')) AS place
      FROM pg_stat_ssl WHERE pid = pg_backend_pid()`;
    const psql = (url) => run(postgresProgram('psql'), ['-XAtwc', WHERE, url]);
    const withQuery = (query) => `${tlsOnly.url}?${query.replace('FOLDER', tlsOnly.folder)}`;

    it.each([
      'dbname=template1',
      'host=FOLDER&sslmode=require',
      'options=-c%20search_path%3Dtaba',
      'user=clear&password=hush&channel_binding=prefer',
      'user=scram&password=hush&channel_binding=require',
    ])('with %s', async (query) => {
      const url = withQuery(query);
      expect(await ask(url, WHERE)).toEqual([{ place: (await psql(url)).stdout.trim() }]);
    });

    it.each([
      ['user=clear', 'the server asks for the password in clear'],
      ['user=hashed', 'the server asks for an MD5 password'],
      ['user=scram&sslmode=disable', 'the connection has no TLS'],
      ['user=postgres', 'the server let us in without it'],
    ])('or nowhere, with channel_binding=require and %s', async (query, reason) => {
      const url = withQuery(`channel_binding=require&password=hush&${query}`);
      await expect(findEndpoint(url)).rejects.toThrow(`channel_binding=require, but ${reason}`);
      expect((await psql(url)).stderr).toContain('channel binding');
    });
  });

  it('with channel_binding=require sends no password to a server that asks for it', async () => {
    const ASK_FOR_PASSWORD = Buffer.from('R\0\0\0\x08\0\0\0\x03');
    let heard;
    const port = await portOf(
      createServer((socket) => {
        let text = '';
        heard = once(socket, 'close').then(() => text);
        socket.on(
          'data',
          (bytes) => (text ? socket.destroy() : socket.write(ASK_FOR_PASSWORD), (text += bytes)),
        );
      }),
    );
    const heardWith = async (binding) => {
      const url = `postgres://taba:hush@127.0.0.1:${port}/taba?sslmode=disable&channel_binding=${binding}`;
      await expect(findEndpoint(url)).rejects.toThrow();
      return heard;
    };
    expect(await heardWith('prefer')).toContain('hush');
    expect(await heardWith('require')).not.toContain('hush');
  });

  it('with sslnegotiation=direct starts with TLS, or says why it cannot', async () => {
    const tls = { cert: readFileSync(certificate), key: readFileSync(key), ALPNProtocols: ['postgresql'] };
    // Stands in for Postgres 17, in front of a server of any version.
    const direct = createTlsServer(tls, (socket) => {
      const server = connect(new URL(plain.url).port, '127.0.0.1').on('error', () => {});
      socket
        .on('error', () => {})
        .pipe(server)
        .pipe(socket);
    });
    const at = (port, mode) =>
      `${Object.assign(new URL(plain.url), { port })}?sslnegotiation=direct&sslmode=${mode}`;
    const port = await portOf(direct);
    expect(await ask(at(port, 'require'), 'SELECT 1 AS one')).toEqual([{ one: 1 }]);
    await expect(findEndpoint(at(port, 'verify-full'))).rejects.toThrow(/self.signed/);
    await expect(findEndpoint(at(port, 'prefer'))).rejects.toThrow('needs sslmode=require');
    await expect(findEndpoint(at(new URL(plain.url).port, 'require'))).rejects.toThrow('needs Postgres 17');
  });

  it("with a host's own parameters works, and they are named", async () => {
    const { status, stdout, stderr } = await migrate(plain, '?pgbouncer=true&supa=base-pooler.x');
    expect([status, stdout + stderr]).toEqual([
      0,
      expect.stringContaining('no effect on Taba: pgbouncer, supa.'),
    ]);
  });
});

it("compose.yaml's way of passing a password takes any character", async () => {
  const password = 'a/b@c#d?e%f';
  const postgres = await postgresWith(
    {},
    { hba: 'host all postgres 127.0.0.1/32 trust\nhost all taba 127.0.0.1/32 scram-sha-256' },
  );
  const database = await serverDatabase(postgres.url);
  await database.query(`CREATE ROLE taba LOGIN PASSWORD '${password}'`);
  await database.query('CREATE DATABASE taba OWNER taba');
  const { environment } = parse(readText('compose.yaml').replaceAll('${POSTGRES_PASSWORD:-taba}', password))
    .services.taba;
  environment.DATABASE_URL = environment.DATABASE_URL.replace('@postgres/', `@127.0.0.1:${postgres.port}/`);
  expect(await taba(['migrate'], environment)).toMatchObject({ status: 0 });
  expect(await taba(['migrate'], { ...environment, PGPASSWORD: 'wrong' })).toMatchObject({ status: 1 });
});

it('connections left on a standby are dropped, and it is used once promoted', async () => {
  const primary = await postgresWith();
  const database = await serverDatabase(primary.url);
  const address = await tcpProxy(database.url);
  const { api } = await startServer({ database: { env: { DATABASE_URL: address.url } } });
  const amira = await api.newPlayer();
  const game = await amira.createGame({ seats: ['me', 'me'] });
  const standby = await postgresWith({}, { standbyOf: primary });

  async function strandOnStandby() {
    address.retarget(standby.url);
    address.cut();
    await until(async () => (await together(8, () => api.get(`/v1/games/${game.id}`))).every(({ ok }) => ok));
    expect(codeOf(await amira.tryMove(game, THROW))).toBe('503 unavailable');
    expect((await api.get('/health/ready')).status).toBe(503);
  }

  await strandOnStandby();
  // The name now leads to the primary, but nobody closes the old connections.
  address.retarget(primary.url);
  await until(async () => (await together(12, () => api.get('/health/ready'))).every(({ ok }) => ok));
  const { game: moved } = await amira.move(game, THROW);

  await strandOnStandby();
  await until(async () => (await api.get(`/v1/games/${game.id}`)).body.seq === moved.seq);
  primary.crash();
  standby.promote();
  await until(async () => (await together(12, () => api.get('/health/ready'))).every(({ ok }) => ok));
  expect((await amira.move(game, THROW)).moves[0].seq).toBe(moved.seq + 1);
});

it('a login that is refused while it runs gives 503, until it is let in again', async () => {
  const postgres = await postgresWith();
  const database = await serverDatabase(postgres.url);
  await database.query('CREATE ROLE service LOGIN SUPERUSER');
  const { api } = await startServer({
    database: { env: { DATABASE_URL: database.url.replace('postgres@', 'service@') } },
  });
  await database.query('ALTER ROLE service NOLOGIN');
  await database.query(
    `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = 'service'`,
  );
  for (const path of ['/health/ready', '/v1/games', '/health/ready'])
    expect(codeOf(await api.get(path))).toBe('503 unavailable');
  await database.query('ALTER ROLE service LOGIN');
  expect((await api.get('/health/ready')).status).toBe(200);
});

it("keeps to the schema that the role's search_path names", async () => {
  const database = await serverDatabase();
  await database.query(
    `CREATE SCHEMA taba; ALTER ROLE CURRENT_USER IN DATABASE ${new URL(database.url).pathname.slice(1)} SET search_path = taba`,
  );
  const amira = await (await startServer({ database })).api.newPlayer();
  await amira.move(await amira.createGame({ seats: ['me', 'me'] }), THROW);
  expect(await database.query(`SELECT DISTINCT schemaname FROM pg_stat_user_tables`)).toEqual([
    { schemaname: 'taba' },
  ]);
  expect(await taba(['audit'], database.env)).toMatchObject({ status: 0 });
});
