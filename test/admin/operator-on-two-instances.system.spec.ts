import { Client } from 'pg';
import { codeOf, RESIGN, THROW } from '../support/api';
import { serverDatabase } from '../support/database';
import { followPlayer, newReceiver } from '../support/events';
import { seatsFor } from '../support/games';
import { ban, feedOf, newUser, operatorOf, WITH_OPERATOR } from '../support/operator';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';

const SOLO = { seats: ['me', 'me'] };
const env = { ...WITH_OPERATOR, HEARTBEAT_SECONDS: '300', TURN_REMINDER_SECONDS: '100' };

let database, servers, operator, amira;

beforeAll(async () => {
  database = await serverDatabase();
  servers = await together(2, () => startServer({ database, env }));
  operator = operatorOf(servers[0]);
  amira = await newUser(operator);
});

it('the score of two players with many games is read in parts that add up', async () => {
  const badr = await newUser(operator);
  const game = await operator.createGame({ autoJoin: true, seats: seatsFor(amira, badr) });
  await badr.move(game, RESIGN);
  // They share one time of creation, so that only the id tells where a part ends.
  await database.query(`
    CREATE TEMPORARY TABLE copies AS SELECT gen_random_uuid() AS id FROM generate_series(1, 599);
    INSERT INTO games SELECT (json_populate_record(games, to_json(copies))).* FROM games, copies WHERE games.id = '${game.id}';
    INSERT INTO memberships SELECT (json_populate_record(m, json_build_object('game_id', copies.id))).*
    FROM memberships m, copies WHERE game_id = '${game.id}'`);
  const score = await amira.read(`/v1/players/${amira.id}/versus/${badr.id}`);
  expect(score).toEqual({ games: 600, ahead: 600, behind: 0, level: 0 });
});

describe('on two instances', () => {
  it.each([
    ['a ban', (user) => ban(operator, user), '403 banned'],
    [
      'a revocation',
      async (user) => user.delete(`/v1/players/me/tokens/${(await user.all('/v1/players/me/tokens'))[0].id}`),
      '401 unauthenticated',
    ],
  ])(
    '%s on one stops moves on the other at once, and closes its streams',
    async (_what, shutOut, refusal) => {
      const user = await newUser(operator);
      const elsewhere = user.at(servers[1]);
      const game = await elsewhere.createGame(SOLO);
      const stream = await followPlayer(elsewhere);
      await elsewhere.move(game, THROW);
      await shutOut(user);
      expect(codeOf(await elsewhere.tryMove(game, THROW))).toBe(refusal);
      await until(() => stream.isClosed);
    },
  );

  it('readers of the feed miss and repeat nothing while 32 games end at once', async () => {
    const readers = servers.map((server) => feedOf(operatorOf(server)));
    const games = await together(32, () => amira.createGame(SOLO));
    await Promise.all(readers.map((read) => read()));
    const following = readers.map(async (read) => {
      const events = [];
      while (events.length < 32) events.push(...(await read('&wait=30')));
      return [...events, ...(await read())];
    });
    await Promise.all(games.map((game, index) => amira.at(servers[index % 2]).move(game, RESIGN)));
    const [first, second] = await Promise.all(following);
    expect([first.map(({ data }) => data.gameId).sort(), second]).toEqual([
      games.map(({ id }) => id).sort(),
      first,
    ]);
  });

  it('an event that takes its number first and commits last is not missed', async () => {
    const read = feedOf(operator);
    const [slow, quick] = await together(2, () => amira.createGame(SOLO));
    await read();
    const holder = new Client(database.url);
    await holder.connect();
    await holder.query(`
      CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(17); RETURN NULL; END';
      CREATE TRIGGER hold AFTER INSERT ON outbox FOR EACH ROW WHEN (NEW.data ->> 'gameId' = '${slow.id}') EXECUTE FUNCTION hold();
      SELECT pg_advisory_lock(17)`);
    const ending = amira.move(slow, RESIGN);
    await until(
      async () => (await holder.query(`SELECT FROM pg_locks WHERE objid = 17 AND NOT granted`)).rowCount,
    );
    await amira.at(servers[1]).move(quick, RESIGN);
    const early = await read();
    await holder.end();
    await ending;
    expect([early, await read()]).toMatchObject([
      [{ data: { gameId: quick.id } }],
      [{ data: { gameId: slow.id } }],
    ]);
  });

  it('each waiting decision is told once, and each event delivered once', async () => {
    const receiver = await newReceiver(operator, { types: ['turn.waiting'] });
    const ids = (await together(40, () => amira.createGame(SOLO))).map(({ id }) => id);
    const told = () => receiver.events.map(({ data }) => data.gameId).filter((id) => ids.includes(id));
    await Promise.all(servers.map((server) => server.skip(101_000)));
    await until(
      async () =>
        told().length >= 40 && (await receiver.deliveries()).every(({ status }) => status === 'delivered'),
    );
    expect(told().sort()).toEqual(ids.sort());
  });

  it('an event still arrives when the instance that is delivering it is killed', async () => {
    await servers[1].stop();
    const receiver = await newReceiver(operator, { answer: () => null, types: ['game.finished'] });
    const game = await amira.createGame({ seats: ['bot:random', 'bot:random'] });
    await until(() => receiver.requests.length === 1);
    await servers[0].stop('SIGKILL');
    receiver.answer = () => 204;
    await startServer({ database, env, shiftMs: 120_000 });
    await until(() => receiver.events.length > 0);
    expect(receiver.events).toMatchObject([
      { id: receiver.requests[0].headers['webhook-id'], data: { gameId: game.id } },
    ]);
  });
});

it('an instance with no admin key records events once its database keeps them, and not before', async () => {
  const database = await serverDatabase();
  const keyless = await startServer({ database, env: { TURN_REMINDER_SECONDS: '1' } });
  const player = await keyless.api.newPlayer();
  await player.createGame();
  const keyed = await startServer({ database, env: WITH_OPERATOR });
  await keyed.stop();
  const game = await player.createGame(SOLO);
  await until(async () => (await database.query('SELECT FROM games WHERE reminded_of IS NOT NULL')).length);
  const events = await feedOf(operatorOf(await startServer({ database, env: WITH_OPERATOR })))();
  expect(events.map(({ type, data }) => [type, data.gameId])).toEqual(
    ['game.created', 'game.started', 'turn.waiting'].map((type) => [type, game.id]),
  );
});
