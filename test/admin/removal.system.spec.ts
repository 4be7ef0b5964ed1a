// Removing games, on two instances. removal-races.spec.ts holds the races still.
import { randomUUID } from 'node:crypto';
import { bodyOf, codeOf, playRound, THROW } from '../support/api';
import { operations } from '../support/contract';
import { serverDatabase } from '../support/database';
import { followPlayer, newReceiver, tap } from '../support/events';
import { callOperation } from '../support/operations';
import {
  feedOf,
  importRecord,
  newUser,
  operatorOf,
  recordOf,
  rematch,
  removalSql,
  removeGame,
  resign,
  SOLO,
  WITH_OPERATOR,
} from '../support/operator';
import { taba } from '../support/process';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';

const env = { ...WITH_OPERATOR, DATABASE_TIMEOUT_MS: '60000' };

let database, first, second, operator, amira, badr;

beforeAll(async () => {
  database = await serverDatabase();
  [first, second] = await together(2, () => startServer({ database, env }));
  operator = operatorOf(second);
});

beforeEach(async () => ([amira, badr] = await together(2, () => newUser(operatorOf(first)))));

const statusOf = async ({ id }) => (await operator.get(`/v1/games/${id}`)).status;
const startDuel = async (request = {}) => badr.join(await amira.createGame(request));

async function expectToVerify(game) {
  bodyOf(await operator.post('/v1/records/verify', await recordOf(operator, game)), 200);
}

describe('the database itself', () => {
  it.each(['origin', 'replica'])('lets only a whole ended game go, in the role %s', async (role) => {
    const [ended, active] = [await resign(amira, await startDuel()), await startDuel()];
    const withNoEntry = await amira.createGame({ seats: ['open', 'open'] });
    const attempt = (sql) => database.query(`SET session_replication_role = ${role}; ${sql}`);
    const entries = `moves WHERE game_id = '${ended.id}'`;
    for (const sql of [
      `UPDATE moves SET entry = '{}' WHERE game_id = '${ended.id}'`,
      `DELETE FROM ${entries} AND seq = ${ended.seq}`,
      `DELETE FROM ${entries}`,
      `DELETE FROM moves WHERE game_id = '${active.id}'`,
      'TRUNCATE moves',
      'TRUNCATE games CASCADE',
    ])
      await expect(attempt(sql)).rejects.toThrow('append-only');
    await expect(attempt(removalSql(ended).replace(entries, `${entries} AND seq > 1`))).rejects.toThrow(
      /append-only|foreign key/,
    );
    for (const live of [active, withNoEntry])
      await expect(attempt(removalSql(live))).rejects.toThrow('only a game that has ended');
    expect(await amira.log(ended)).toHaveLength(ended.seq);

    await database.query(removalSql(ended));
    expect(await statusOf(ended)).toBe(404);
  });
});

describe('a removed game', () => {
  it('is 404 on every route of both instances, in no list, and closes its streams and long polls', async () => {
    const created = await amira.createGame({ ...SOLO, metadata: { note: 'rude' } });
    // The first instance now has it in its caches of games and of frames.
    const { game } = bodyOf(await amira.post(`/v1/games/${created.id}/moves?frames=true`, THROW), 201);
    const streams = await Promise.all(
      [first, second].map(({ url }) => tap(`${url}/v1/games/${game.id}/events`)),
    );
    const poll = amira.get(`/v1/games/${game.id}/moves?after=${game.seq + 1}&wait=60`);
    const mine = await followPlayer(amira);
    await until(() => mine.events.length > 0);

    expect((await removeGame(operator, game)).status).toBe(204);
    await until(() => streams.every(({ isEnded }) => isEnded));
    await poll;
    await until(() => mine.events.at(-1).status === 'aborted');
    expect(codeOf(await amira.tryMove(game, game.legalMoves[0]))).toBe('404 not-found');
    const routes = operations.filter(({ path }) => path.includes('/games/{id}'));
    expect(routes.length).toBeGreaterThan(15);
    for (const server of [first, second])
      for (const route of routes) {
        const caller = route.path.includes('/admin/') ? operator : amira;
        const { status } = await callOperation(caller.at(server), route, { id: game.id });
        expect([route.operationId, status]).toEqual([route.operationId, 404]);
      }
    for (const filter of ['mine=true', 'metadata=note:rude'])
      expect(await amira.all(`/v1/games?${filter}`)).toEqual([]);
    await until(() => second.output.stdout.includes(`"gameId":"${game.id}","by":"operator"`));
  });

  it('ends streams and long polls even if its notification is lost', async () => {
    const game = await startDuel();
    const stream = await tap(`${first.url}/v1/games/${game.id}/events`);
    const poll = amira.get(`/v1/games/${game.id}/moves?after=${game.seq}&wait=60`);
    const mine = await followPlayer(badr);
    await until(() => mine.events.length > 0);
    await database.query(`UPDATE games SET status = 'aborted' WHERE id = '${game.id}'; ${removalSql(game)}`);
    expect(codeOf(await poll)).toBe('404 not-found');
    await until(() => stream.isEnded && mine.events.at(-1).status === 'aborted');
  });

  it('is not made or played again by a retry', async () => {
    const source = await resign(amira, await amira.createGame(SOLO));
    const live = await amira.createGame(SOLO);
    for (const [path, body] of [
      ['/v1/games', { ruleset: 'hyena' }],
      [`/v1/games/${source.id}/fork`, { at: 2 }],
      ['/v1/games/import', await recordOf(amira, source)],
      [`/v1/games/${source.id}/rematch`, {}],
      ['/v1/matchmaking', { ruleset: 'hyena' }],
      [`/v1/games/${live.id}/moves`, THROW],
    ]) {
      const key = { 'Idempotency-Key': randomUUID() };
      const answer = bodyOf(await amira.post(path, body, key), 201);
      bodyOf(await removeGame(operator, answer.game ?? answer), 204);
      for (const server of [first, second])
        expect([path, codeOf(await amira.at(server).post(path, body, key))]).toEqual([path, '404 not-found']);
    }
    expect(await amira.all('/v1/games?mine=true')).toEqual([source]);
  });

  it('leaves its forks and rematches, stats, ratings and rating history', async () => {
    const game = await resign(badr, await playRound([amira, badr], await startDuel({ rated: true })));
    const fork = bodyOf(await amira.post(`/v1/games/${game.id}/fork`, { at: 4 }), 201);
    const offer = await rematch(amira, game);
    const { stats, ratings } = await amira.read('/v1/players/me');
    const history = () => badr.all(`/v1/players/${amira.id}/ratings/hyena`);
    const [change] = await history();
    expect(change.gameId).toBe(game.id);

    bodyOf(await removeGame(operator, game), 204);
    expect(await amira.read('/v1/players/me')).toMatchObject({ stats, ratings });
    expect(await history()).toEqual([{ ...change, gameId: null }]);
    expect(await amira.game(fork)).toEqual(fork);
    await expectToVerify(await resign(amira, fork));
    await expectToVerify(await resign(badr, await badr.join(offer)));
  });

  it('makes room for another rematch, if it was one', async () => {
    const game = await resign(amira, await amira.createGame(SOLO));
    bodyOf(await removeGame(operator, await resign(amira, await rematch(amira, game))), 204);
    expect((await amira.game(game)).rematchId).toBeNull();
    expect((await rematch(amira, game)).status).toBe('active');
  });

  it('keeps its events, without their metadata, in the feed and for a webhook', async () => {
    const receiver = await newReceiver(operator, { answer: () => 500 });
    const feed = feedOf(operator);
    await feed();
    const [game, other] = [
      await startDuel({ metadata: { a: 'rude' } }),
      await startDuel({ metadata: { a: 'kind' } }),
    ];
    const about = (events, { id }) => events.filter(({ data }) => data.gameId === id);
    const [created, started] = about(await feed(), game);

    bodyOf(await removeGame(operator, game), 204);
    const events = await feedOf(operator)();
    expect(about(events, game)).toEqual([
      ...[created, started].map((event) => ({ ...event, data: { ...event.data, metadata: {} } })),
      expect.objectContaining({ type: 'game.aborted', data: expect.objectContaining({ metadata: {} }) }),
    ]);
    expect(about(events, other).map(({ data }) => data.metadata.a)).toEqual(['kind', 'kind']);
    receiver.answer = () => 204;
    await operator.post(`${receiver.path}/deliveries/${created.id}/retry`);
    expect((await until(() => receiver.events.find(({ id }) => id === created.id))).data.metadata).toEqual(
      {},
    );
    await operator.delete(receiver.path);
  });
});

it('an import can be removed by whoever imported it, and no other game by a player', async () => {
  const played = await resign(amira, await startDuel());
  const imported = await importRecord(amira, await recordOf(amira, played));
  const hidden = await amira.createGame({ visibility: 'private' });
  const remove = (player, { id }) => player.delete(`/v1/games/${id}`);
  expect(codeOf(await remove(amira, played))).toBe('403 not-allowed');
  expect(codeOf(await remove(badr, imported))).toBe('403 not-allowed');
  expect(codeOf(await remove(badr, hidden))).toBe('404 not-found');
  expect((await remove(amira, imported)).status).toBe(204);
  expect(await Promise.all([imported, played, hidden].map(statusOf))).toEqual([404, 200, 200]);
});

it('removals beside moves, forks, rematches and imports on both instances give no fault, and a clean audit', async () => {
  await together(12, async (index) => {
    const [here, there] = index % 2 ? [first, second] : [second, first];
    const old = await resign(amira, await amira.createGame({ ...SOLO, metadata: { index: `${index}` } }));
    const [record, game] = [await recordOf(amira, old), await rematch(amira, old)];
    const [player, admin] = [operator.actingAs(amira).at(here), operator.at(there)];
    const answers = await Promise.all([
      player.tryMove(game, THROW),
      removeGame(admin, game),
      player.post(`/v1/games/${old.id}/fork`, { at: 2 }),
      removeGame(operator.at(here), old),
      player.tryMove(game, { type: 'abort' }),
      player.post(`/v1/games/${old.id}/rematch`),
      player.post('/v1/games/import', record),
    ]);
    expect(answers.map(({ status }) => status).filter((status) => status >= 500)).toEqual([]);
    expect([await statusOf(old), await statusOf(game)]).toEqual([404, 404]);
  });
  expect(await taba(['audit'], database.env)).toMatchObject({ status: 0 });
  await Promise.all([first.stop(), second.stop()]);
  expect(first.output.stdout + second.output.stdout).not.toContain('"level":50');
  // A connection reports its counts as it closes.
  expect(
    await database.query('SELECT deadlocks FROM pg_stat_database WHERE datname = current_database()'),
  ).toEqual([{ deadlocks: '0' }]);
});
