// Each test holds a transaction open at the critical moment, so that it fails every time if its guard is removed.
import { createSign, generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Client } from 'pg';
import { bodyOf, codeOf, RESIGN } from '../support/api';
import { holdTransactions, serverDatabase } from '../support/database';
import { defer } from '../support/deferred';
import { exportedIds, exportOf, newUser, operatorOf, WITH_OPERATOR } from '../support/operator';
import { startServer } from '../support/server';
import { sleep, until } from '../support/waiting';

const SOLO = { seats: ['me', 'me'] };
const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });

let database, server, operator, amira, issuer;

beforeAll(async () => {
  const keys = JSON.stringify({ keys: [publicKey.export({ format: 'jwk' })] });
  const provider = createServer((_request, response) => response.end(keys)).listen(0, '127.0.0.1');
  defer(() => provider.close());
  await once(provider, 'listening');
  issuer = `http://127.0.0.1:${provider.address().port}`;
  const signIn = { OIDC_ISSUER: issuer, OIDC_JWKS_URL: issuer, OIDC_AUDIENCE: 'app' };
  database = await serverDatabase();
  server = await startServer({
    database,
    env: { ...WITH_OPERATOR, ...signIn, DATABASE_TIMEOUT_MS: '60000' },
  });
  operator = operatorOf(server);
});

beforeEach(async () => (amira = await newUser(operator)));

describe('a game that ends before a window closes, and is committed after that', () => {
  const window = (query) => exportedIds(amira, { mine: true, ...query });

  /** Resigns a new game, and gives a time just after its last entry's, while its transaction stands at `trigger`. */
  async function endAndHold(trigger, idColumn) {
    const game = await amira.createGame(SOLO);
    const hold = await holdTransactions(database, trigger, `NEW.${idColumn} = '${game.id}'`);
    const ending = amira.move(game, RESIGN);
    await hold.untilHeld();
    return { game, hold, ending, midnight: new Date(Date.now() + 20).toISOString() };
  }

  it('is in the next window, if its ending was not stored yet', async () => {
    const { game, hold, ending, midnight } = await endAndHold('BEFORE UPDATE ON games', 'id');
    const first = await window({ endedUntil: midnight });
    await hold.release();
    expect((await ending).game.updatedAt < midnight).toBe(true);
    expect([first, await window({ endedSince: midnight })]).toEqual([[], [game.id]]);
    expect(await window({ endedUntil: midnight })).toEqual([]);
  });

  it('is waited for, if its ending was stored, while other games end freely', async () => {
    const { game, hold, ending, midnight } = await endAndHold('AFTER INSERT ON endings', 'game_id');
    const exporting = window({ endedUntil: midnight });
    await until(
      async () => (await database.query('SELECT FROM ending_watermark WHERE at >= $1', [midnight])).length,
    );
    const other = await amira.createGame(SOLO);
    await amira.move(other, RESIGN);
    await Promise.race([exporting, sleep(500)]);
    await hold.release();
    await ending;
    expect([await exporting, await window({ endedSince: midnight })]).toEqual([[game.id], [other.id]]);
  });
});

it('an export leaves out a game that is removed as it is read, and entries that are added', async () => {
  const [removed, live] = [await amira.createGame(SOLO), await amira.createGame(SOLO)];
  await amira.move(removed, RESIGN);
  const record = await amira.read(`/v1/games/${live.id}/record`);

  const holder = new Client(database.url);
  await holder.connect();
  defer(() => holder.end());
  await holder.query('BEGIN; LOCK moves');
  const exporting = exportOf(amira);
  await until(
    async () =>
      (await database.query(`SELECT FROM pg_locks WHERE relation = 'moves'::regclass AND NOT granted`))
        .length,
  );
  await holder.query(`
    ALTER TABLE moves DISABLE TRIGGER USER;
    DELETE FROM moves WHERE game_id = '${removed.id}';
    INSERT INTO moves (game_id, seq, entry) SELECT game_id, seq + 1, entry FROM moves WHERE game_id = '${live.id}' AND seq = 2;
    COMMIT`);
  expect((await exporting).flatMap((line) => line.record ?? [])).toEqual([record]);
});

describe('a locked name', () => {
  const lock = () => operator.patch(`/v1/admin/players/${amira.id}`, { name: 'Polite', nameLocked: true });

  it('is not replaced by a rename that began before the lock was committed', async () => {
    const hold = await holdTransactions(database, 'AFTER UPDATE ON players', `NEW.name = 'Polite'`);
    const locking = lock();
    await hold.untilHeld();
    const renaming = amira.patch('/v1/players/me', { name: 'Rude' });
    await hold.untilBlockedOrDone(renaming);
    await hold.release();
    await locking;
    expect([codeOf(await renaming), (await amira.read('/v1/players/me')).name]).toEqual([
      '403 not-allowed',
      'Polite',
    ]);
  });

  it('is not replaced by signing in', async () => {
    await lock();
    const iat = Math.floor(Date.now() / 1000);
    const signed = [
      { alg: 'RS256' },
      { iss: issuer, aud: 'app', sub: amira.externalId, name: 'Rude', iat, exp: iat + 600 },
    ]
      .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
      .join('.');
    const idToken = `${signed}.${createSign('sha256').update(signed).sign(privateKey, 'base64url')}`;
    for (const body of [{ idToken }, { idToken, name: 'Rude' }])
      expect(bodyOf(await server.api.post('/v1/sessions', body), 201).player).toMatchObject({
        id: amira.id,
        name: 'Polite',
      });
  });
});
