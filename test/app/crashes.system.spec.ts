import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { EventSource } from 'eventsource';
import { Client } from 'pg';
import { freePort, startPostgres } from '../../scripts/temporary-postgres';
import { bodyOf, codeOf, HOUNDS, RESIGN, THROW } from '../support/api';
import { serverDatabase } from '../support/database';
import { defer } from '../support/deferred';
import { newReceiver, tap } from '../support/events';
import { feedOf, operatorOf, WITH_OPERATOR } from '../support/operator';
import { taba } from '../support/process';
import { startNginx, tcpProxy } from '../support/proxies';
import { startServer } from '../support/server';
import { sleep, together, until } from '../support/waiting';

const MAX_ATTEMPTS = 600;

let postgres, database, toDatabase, ports, instances, nginx, toNginx, amira;

const startInstance = (index) =>
  startServer({
    database: { env: { DATABASE_URL: toDatabase.url } },
    env: {
      ...WITH_OPERATOR,
      PORT: String(ports[index]),
      TRUST_PROXY: '1',
      DATABASE_TIMEOUT_MS: '1500',
      HEARTBEAT_SECONDS: '300',
    },
  });

beforeAll(async () => {
  postgres = await startPostgres();
  defer(postgres.remove);
  database = await serverDatabase(postgres.url);
  toDatabase = await tcpProxy(database.url);
  ports = await together(2, freePort);
  instances = await together(2, startInstance);
  nginx = await startNginx(ports);
  toNginx = await tcpProxy(nginx.url);
  amira = (await instances[0].api.newPlayer()).at(nginx);
});

const untilReady = () =>
  until(async () =>
    (await together(12, (index) => instances[index % 2].api.get('/health/ready'))).every(({ ok }) => ok),
  );

describe('clients that retry by key, through nginx and two instances', () => {
  const seen = { acknowledged: 0, retries: 0 };

  /** Retries as the frontend guide says. Any answer but a 201 or a 503 fails the test. */
  async function send(path, body) {
    const headers = { 'Idempotency-Key': randomUUID() };
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const answer = await amira
        .at(toNginx)
        .post(path, body, headers)
        .catch((error) => (error.code ? null : Promise.reject(error)));
      if (answer && answer.status !== 503) return bodyOf(answer, 201);
      seen.retries++;
      await sleep(100);
    }
    throw new Error(`${path} never got through`);
  }

  /** Reopens the stream when EventSource gives up on a 503. */
  function watch(table) {
    const source = new EventSource(
      `${toNginx.url}/v1/games/${table.id}/events?after=${table.streamed.length}`,
    );
    source.onmessage = ({ data }) => table.streamed.push(...JSON.parse(data).moves);
    source.onerror = ({ code }) => {
      if (code === 204) table.isStreamOver = true;
      else if (source.readyState === EventSource.CLOSED) setTimeout(() => watch(table), 200).unref();
    };
    defer(() => source.close());
  }

  it('lose and double nothing while an instance is killed, connections are cut, and Postgres crashes', async () => {
    const receiver = await newReceiver(operatorOf(nginx), { types: ['game.finished', 'game.aborted'] });
    const tables = [];
    let isPlaying = true;
    const clients = together(8, async (client) => {
      while (isPlaying) {
        const short =
          client % 2
            ? { ruleset: HOUNDS, options: { beads: 2 } }
            : { ruleset: 'hyena', options: { trackLength: 20 } };
        let game = await send('/v1/games', { ...short, seats: ['me', client % 4 < 2 ? 'me' : 'bot:random'] });
        const table = { id: game.id, createdAtSeq: game.seq, acknowledged: [], streamed: [] };
        tables.push(table);
        watch(table);
        while (game.status === 'active') {
          // No expectedSeq, so that only the key stands between a retry and a second throw.
          const answer = await send(`/v1/games/${game.id}/moves`, isPlaying ? game.legalMoves[0] : RESIGN);
          table.acknowledged.push(...answer.moves);
          game = answer.game;
          seen.acknowledged++;
        }
      }
    });
    const progress = () => {
      const goal = seen.acknowledged + 60;
      return Promise.race([clients, until(() => seen.acknowledged > goal)]);
    };
    const forAMoment = async (network, fault) => {
      network[fault] = true;
      await sleep(400);
      network[fault] = false;
    };
    const killAndRestart = (index) => async () => {
      await instances[index].stop('SIGKILL');
      await progress();
      instances[index] = await startInstance(index);
    };
    const crash = async () => {
      postgres.crash();
      await sleep(500);
      postgres.start();
    };
    const faults = [
      killAndRestart(0),
      () => toNginx.cut(),
      () => forAMoment(toNginx, 'losesAnswers'),
      () => toDatabase.cut(),
      crash,
      () => forAMoment(toDatabase, 'losesAnswers'),
      () => forAMoment(toDatabase, 'isSilent'),
      killAndRestart(1),
      crash,
    ];
    try {
      for (const fault of faults) {
        await progress();
        await fault();
      }
      await progress();
    } finally {
      isPlaying = false;
    }
    await clients;
    await untilReady();
    await until(() => tables.every((table) => table.isStreamOver));

    expect(seen.retries).toBeGreaterThan(faults.length);
    expect((await amira.all('/v1/games')).map(({ id }) => id).sort()).toEqual(
      tables.map(({ id }) => id).sort(),
    );
    for (const { id, createdAtSeq, acknowledged, streamed } of tables) {
      const log = await amira.log({ id });
      expect([log.slice(createdAtSeq), log]).toEqual([acknowledged, streamed]);
    }
    const events = await feedOf(operatorOf(nginx))();
    for (const { id } of tables)
      expect(events.filter(({ data }) => data.gameId === id).map(({ type }) => type)).toEqual([
        'game.created',
        'game.started',
        'game.finished',
      ]);
    expect(events).toHaveLength(3 * tables.length);
    await until(() => new Set(receiver.events.map(({ id }) => id)).size === tables.length);
    expect(await taba(['audit'], database.env)).toMatchObject({
      status: 0,
      stdout: `Games audited: ${tables.length}. With a difference: 0.\n`,
    });
  });
});

describe('while the database', () => {
  it.each([
    ['is away', () => postgres.crash(), () => postgres.start()],
    ['hangs', () => (toDatabase.isSilent = true), () => (toDatabase.isSilent = false)],
  ])(
    '%s, requests get 503 and the service is live but not ready; then it recovers',
    async (_fault, begin, end) => {
      const game = await amira.createGame({ seats: ['me', 'me'] });
      begin();
      const answers = await Promise.all([
        ...Array.from({ length: 30 }, () => amira.tryMove(game, THROW)),
        amira.post('/v1/games', { ruleset: 'hyena' }),
        amira.get(`/v1/games/${game.id}/events`),
        instances[0].api.get('/v1/players'),
        instances[1].api.get('/health/ready'),
      ]).finally(end);
      expect(new Set(answers.map(codeOf))).toEqual(new Set(['503 unavailable']));
      expect((await amira.get('/health/live')).status).toBe(200);
      await untilReady();
      expect((await amira.move(game, THROW)).game.seq).toBe(3);
    },
  );

  it('holds a lock on one game, its move gets 503 and stores nothing', async () => {
    const game = await amira.createGame({ seats: ['me', 'me'] });
    const locker = new Client(database.url);
    await locker.connect();
    await locker.query(`BEGIN; SELECT FROM games WHERE id = '${game.id}' FOR UPDATE`);
    const answer = await amira.tryMove(game, THROW).finally(() => locker.end());
    expect([codeOf(answer), (await amira.game(game)).seq]).toEqual(['503 unavailable', 2]);
  });
});

describe('nginx', () => {
  it('passes each event on by itself, though it compresses, and logs no code', async () => {
    const game = await amira.createGame({ seats: ['me', 'me'], visibility: 'private' });
    const stream = await tap(`${nginx.url}/v1/games/${game.id}/events?invite=${game.watchCode}`, {
      'Accept-Encoding': 'gzip',
    });
    expect(stream.response.headers.get('content-encoding')).toBe('gzip');
    // Nothing else is sent for five minutes, so an event that was held back would never come.
    for (const move of [THROW, THROW, RESIGN]) {
      const { seq } = (await amira.move(game, move)).game;
      await until(() => stream.text.includes(`id: ${seq}\n`));
    }
    const log = () => readFileSync(nginx.accessLog, 'utf8');
    await until(() => log().includes(`${game.id}/events`));
    expect(log()).not.toContain(game.watchCode);
  });

  it('makes its own errors problem documents', async () => {
    expect(codeOf(await amira.post('/v1/records/verify', Buffer.alloc(5.1 * 2 ** 20, ' ')))).toBe(
      '413 too-large',
    );
    expect(codeOf(await amira.at(await startNginx([await freePort()])).get('/v1/games'))).toBe(
      '503 unavailable',
    );
  });
});
