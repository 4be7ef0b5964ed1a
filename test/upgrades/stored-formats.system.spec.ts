import { execFileSync } from 'node:child_process';
import { createHash, createHmac } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api, ONWARD, playOut, RESIGN } from '../support/api';
import { restoredFixture, scratchFolder } from '../support/database';
import { tap } from '../support/events';
import { ROOT, taba } from '../support/process';
import { startServer } from '../support/server';
import { until } from '../support/waiting';

const FIXTURES = join(ROOT, 'test/fixtures');

it('a token of format 1 keeps its ticket, and a rotation that was under way', async () => {
  const sha256 = (text) => createHash('sha256').update(text).digest('hex');
  const [{ token, profile }] = JSON.parse(
    readFileSync(join(FIXTURES, 'format-1/expected.json'), 'utf8'),
  ).players;
  const database = await restoredFixture('format-1');
  await database.query('UPDATE players SET next_token_hash = $1 WHERE id = $2', [
    sha256('taba_next'),
    profile.id,
  ]);
  const { url } = await startServer({ database });
  const claim = `${profile.id}.${Date.now() + 300_000}`;
  const ticket = `${claim}.${createHmac('sha256', sha256(token)).update(claim).digest('base64url')}`;
  expect((await tap(`${url}/v1/players/me/events?ticket=${ticket}`)).response.status).toBe(200);
  const statuses = [];
  for (const each of [token, 'taba_next', token])
    statuses.push((await new Api(url, each).get('/v1/players/me')).status);
  expect(statuses).toEqual([200, 200, 401]);
});

it('a ban that format 2 left unfinished is finished after the upgrade', async () => {
  const saved = JSON.parse(readFileSync(join(FIXTURES, 'format-2/expected.json'), 'utf8'));
  const [amira, badr] = saved.players;
  const database = await restoredFixture('format-2');
  await database.query('UPDATE players SET banned = true WHERE id = $1', [badr.profile.id]);
  const { url } = await startServer({ database, shiftMs: Date.parse(saved.savedAt) - Date.now() });
  await until(async () => (await database.query('SELECT FROM jobs')).length === 0);
  const statusOf = async (name) => (await new Api(url, amira.token).game(saved.games[name])).status;
  expect(await Promise.all(['hounds-live', 'hounds-waiting', 'hyena-live'].map(statusOf))).toEqual([
    'finished',
    'aborted',
    'active',
  ]);
});

it('what format 1 stored follows the rules of today: orders, opponents and rematches', async () => {
  const saved = JSON.parse(readFileSync(join(FIXTURES, 'format-1/expected.json'), 'utf8'));
  const database = await restoredFixture('format-1');
  const server = await startServer({ database, shiftMs: Date.parse(saved.savedAt) - Date.now() });
  const [amira, badr] = saved.players.map(({ token, profile }) => new Api(server.url, token, profile.id));
  expect(
    await database.query(
      `SELECT opponents FROM standings WHERE rated_games > 0 AND pool = '' AND player_id = $1`,
      [amira.id],
    ),
  ).toEqual([{ opponents: [badr.id] }]);
  const live = saved.games['hyena-live'];
  await amira.move(live, ONWARD);
  expect((await amira.move(live, ONWARD)).moves).toContainEqual(expect.objectContaining({ auto: true }));
  await amira.delete(`/v1/games/${saved.games['hounds-waiting'].id}/players/me`);
  expect((await amira.game(saved.games['hounds-finished'])).rematchId).toBeNull();
  await server.stop();
  expect((await taba(['audit'], database.env)).status).toBe(0);
});

let importer;

/** A cursor's text may change between releases, but one saved since format 3 must lead to the same page. */
async function expectSameAnswer({ url }, { token, path, answer: { nextCursor, ...saved } }, format) {
  const read = (query = '') => new Api(url, token).read(`/v1/${path}${query}`);
  const answer = await read();
  expect(answer).toMatchObject(saved);
  if (format === 'format-2') return;
  if (nextCursor)
    expect(await read(`&cursor=${nextCursor}`)).toEqual(await read(`&cursor=${answer.nextCursor}`));
  else expect(answer.nextCursor).toBe(nextCursor);
}

// Later releases may add fields, so what was saved need only be contained in what is read.
describe.each(readdirSync(FIXTURES))('what %s stored', (name) => {
  const file = (...path) => join(FIXTURES, name, ...path);
  // A slow start is an outage, which rightly puts off the times of a turn with a reserve.
  const saved = JSON.parse(readFileSync(file('expected.json'), 'utf8'), (_key, value) =>
    value?.reserveFrom ? { ...value, deadline: expect.any(String), reserveFrom: expect.any(String) } : value,
  );
  const recordBytes = (game) => readFileSync(file('records', `${game}.json`));

  function unpackedFolder() {
    const folder = scratchFolder();
    execFileSync('tar', ['-xJf', file('data-folder.tar.xz'), '-C', folder]);
    return { env: { DATA_DIR: folder } };
  }

  it.each([
    ['on a server', restoredFixture],
    ['in a data folder', unpackedFolder],
  ])('%s opens whole, and plays on', async (_where, open) => {
    const database = await open(name);
    // Back in its own day, or its live games would be aborted as idle.
    const server = await startServer({
      database,
      shiftMs: Date.parse(saved.savedAt) - Date.now(),
      env: { ADMIN_KEYS: saved.adminKey ?? '' },
    });
    for (const read of saved.reads ?? []) await expectSameAnswer(server, read, name);
    if (saved.pictureLink) expect((await server.api.get(saved.pictureLink.svg)).status).toBe(200);
    const players = saved.players.map(({ token, profile }) => new Api(server.url, token, profile.id));
    const [amira, badr] = players;
    for (const [index, { profile }] of saved.players.entries())
      expect(await players[index].read('/v1/players/me')).toMatchObject(profile);
    expect(await amira.all('/v1/games?mine=true')).toHaveLength(Object.keys(saved.games).length);
    const { path, body, key, answer } = saved.retry;
    // Format 1 hashed a request differently, so its retry is refused, and not played twice.
    expect((await amira.post(`/v1/${path}`, body, { 'Idempotency-Key': key })).body).toMatchObject(
      name === 'format-1' ? { code: 'idempotency-key-reused' } : answer,
    );

    for (const [label, game] of Object.entries(saved.games)) {
      expect([await amira.game(game), await amira.game(game, `?at=${game.seq}`)]).toMatchObject([game, game]);
      expect(await amira.log(game)).toEqual(JSON.parse(recordBytes(label)).moves);
    }
    for (const game of Object.values(saved.games).filter(
      ({ status }) => status === 'active' || status === 'waiting',
    )) {
      const started = game.status === 'waiting' ? await badr.join(game) : game;
      const ended =
        game.dice.mode === 'manual'
          ? await amira.move(game, RESIGN)
          : await playOut(players, started, { until: 'choice' });
      expect(ended.game.status).toBe('finished');
      // Since format 4 a copy is known for one, and its live games change no rating.
      expect(ended.game.ratingChanges?.map(({ after }) => after.games)).toEqual(
        game.rated && name < 'format-4' ? [2, 2] : undefined,
      );
    }
    await server.stop();
    expect((await taba(['audit'], database.env)).status).toBe(0);
  });

  it('as records verifies and imports', async () => {
    const amira = (importer ??= await (await startServer()).api.newPlayer());
    for (const [label, { seq, position, result }] of Object.entries(saved.games)) {
      expect((await amira.post('/v1/records/verify', recordBytes(label))).body).toMatchObject({
        valid: true,
        seq,
        result,
      });
      expect((await amira.post('/v1/games/import', recordBytes(label))).body).toMatchObject({
        position,
        result,
      });
    }
  });
});
