import { HOUNDS, playOut, playRound, RESIGN, THROW } from '../support/api';
import { embeddedDatabase, serverDatabase } from '../support/database';
import { feedOf, operatorOf, WITH_OPERATOR } from '../support/operator';
import { newReceiver } from '../support/events';
import { taba } from '../support/process';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';

it('taba migrate applies what is pending, once', async () => {
  const { env, query } = await serverDatabase();
  expect((await taba(['migrate'], env)).stdout).toMatch(/^(Applied \w+\n)+The schema is up to date/);
  expect(await taba(['migrate'], env)).toMatchObject({ status: 0, stdout: 'The schema is up to date.\n' });
  expect(await query('SELECT * FROM games')).toEqual([]);
});

it('taba copy takes a folder to a server whole, where its games play on', async () => {
  const source = await startServer({ database: embeddedDatabase(), env: WITH_OPERATOR });
  const receiver = await newReceiver(operatorOf(source));
  const [amira, badr] = await together(2, (index) => source.api.newPlayer(`أميرة "${index}" \\ 🦊`));
  await badr.move(
    await playRound([amira, badr], await badr.join(await amira.createGame({ rated: true }))),
    RESIGN,
  );
  await amira.put(`/v1/players/me/blocks/${badr.id}`);
  await together(4, () => amira.createGame({ seats: Array(8).fill('bot:random') }));
  const live = await amira.createGame({
    ruleset: HOUNDS,
    seats: ['me', 'bot:random'],
    options: { beads: 1 },
    metadata: { cup: 'Nile' },
    visibility: 'private',
  });
  await operatorOf(source).put('/v1/admin/identities/u-17', { playerId: amira.id });
  const throwOnce = (player) => player.tryMove(live, THROW, { 'Idempotency-Key': 'before the move' });
  const first = await throwOnce(amira);
  const everything = async (player) => {
    const games = await player.all('/v1/games');
    const records = await Promise.all(
      games.map(async ({ id }) => (await player.get(`/v1/games/${id}/record`)).text),
    );
    return {
      games,
      records,
      players: (await player.all('/v1/players')).map(({ online, ...kept }) => kept),
      history: await player.all(`/v1/players/${player.id}/ratings/hyena`),
      tagged: await player.all('/v1/games?metadata=cup:Nile'),
      events: await feedOf(operatorOf(player))(),
      deliveries: await until(async () => {
        const deliveries = await receiver.deliveries(operatorOf(player));
        return deliveries.every(({ status }) => status === 'delivered') && deliveries;
      }),
      blocks: await player.all('/v1/players/me/blocks'),
      mine: await player.all('/v1/games?myTurn=true'),
    };
  };
  const before = await everything(amira);

  const target = await serverDatabase();
  // A start writes rows of its own, which do not make a target any less empty.
  await (await startServer({ database: target })).stop();
  const copy = () => taba(['copy', '--from', source.database.folder, '--to', target.url]);
  expect((await copy()).stderr).toContain('locked by another Taba process');
  await source.stop();
  expect(await copy()).toMatchObject({ status: 0, stdout: expect.stringContaining('players: 2, games: 6') });
  expect(await taba(['copy'], { ...source.database.env, ...target.env })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not empty'),
  });

  const counts = `SELECT tablename, query_to_xml('SELECT count(*) FROM ' || tablename, false, true, '')::text AS rows
    FROM pg_tables WHERE schemaname = 'public' ORDER BY tablename COLLATE "C"`;
  expect(await target.query(counts)).toEqual(await source.database.query(counts));

  const moved = amira.at(await startServer({ database: target, env: WITH_OPERATOR }));
  expect(await everything(moved)).toEqual(before);
  expect((await throwOnce(moved)).text).toBe(first.text);
  expect((await playOut(moved, first.body.game)).game.status).toBe('finished');
  await until(() =>
    receiver.events.some(({ type, data }) => type === 'game.finished' && data.gameId === live.id),
  );
  expect((await taba(['audit'], target.env)).status).toBe(0);
});

it('taba audit refuses a database in which it sees no tables of ours, and makes none', async () => {
  const database = await serverDatabase();
  expect(await taba(['audit'], database.env)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('search_path'),
  });
  expect(await database.query(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`)).toEqual([]);
});
