import { randomUUID } from 'node:crypto';
import { MetadataAuthors1798240001000 } from '../../migrations/1798240001000-metadata-authors';
import { HOLDINGS } from '../../src/admin/removal/holdings';
import { bodyOf, codeOf, THROW } from '../support/api';
import { serverDatabase } from '../support/database';
import {
  dumpedLinesWith,
  erase,
  exportOf,
  importRecord,
  newUser,
  operatorOf,
  recordOf,
  rematch,
  removeGame,
  resign,
  SOLO,
  untilNoJobs,
  WITH_OPERATOR,
} from '../support/operator';
import { taba } from '../support/process';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';

let database, server, operator, amira, badr;

beforeAll(async () => {
  database = await serverDatabase();
  server = await startServer({ database, env: WITH_OPERATOR });
  operator = operatorOf(server);
});

beforeEach(async () => ([amira, badr] = await together(2, () => newUser(operator))));

const statusOf = async ({ id }) => (await operator.get(`/v1/games/${id}`)).status;

it("the list of holdings has every table that could hold a player's or a game's id, and no other", async () => {
  const tables = await database.query(`
    SELECT DISTINCT table_name AS name FROM information_schema.columns NATURAL JOIN information_schema.tables
    WHERE table_schema = current_schema() AND table_type = 'BASE TABLE' AND (udt_name ~ 'uuid|json' OR column_name ~ 'player|game')`);
  // Their ids are those of webhooks, and their JSON is secrets, attempts and times.
  const others = ['webhooks', 'deliveries', 'uptime'];
  expect(tables.map(({ name }) => name).sort()).toEqual([...Object.keys(HOLDINGS), ...others].sort());
});

it('the time when a player was last seen is in their export, and goes when they are erased', async () => {
  const seenAt = async () => (await exportOf(operator, `/v1/admin/players/${amira.id}/export`))[0].seenAt;
  const lastVisit = '2020-02-03T04:05:06.000Z';
  expect(await seenAt()).toBeNull();
  await database.query('UPDATE players SET seen_at = $2 WHERE id = $1', [amira.id, lastVisit]);
  expect(await seenAt()).toBe(lastVisit);
  await amira.read('/v1/players/me');
  await until(async () => (await seenAt()) > lastVisit);

  bodyOf(await amira.delete('/v1/players/me'), 204);
  expect(await seenAt()).toBeNull();
  expect(await database.query('SELECT seen_at FROM players WHERE id = $1', [amira.id])).toEqual([
    { seen_at: null },
  ]);
});

describe('an erasure with games=remove', () => {
  it("leaves none of the player's texts in a dump, and everyone else's games and texts", async () => {
    const guest = await newUser(operator, 'secret-id');
    await guest.patch('/v1/players/me', { name: 'Secret Näme' });
    await guest.post('/v1/players/me/tokens', { label: 'secret label' });
    const metadata = { 'secret key': 'secret@example.org' };
    const dice = { mode: 'seeded', seed: 'secret seed' };

    const solo = await guest.createGame({ ...SOLO, metadata, dice });
    await guest.tryMove(solo, { ...THROW, nonce: 'secret-nonce' }, { 'Idempotency-Key': 'secret-retry' });
    const record = JSON.stringify(await recordOf(guest, solo)).replaceAll(guest.id, randomUUID());
    const own = [
      solo,
      await importRecord(guest, JSON.parse(record)),
      await rematch(guest, await resign(guest, solo)),
      await guest.createGame({ seats: ['me', 'bot:random'], metadata, dice }),
      await guest.createGame({ seats: ['me', `player:${amira.id}`], metadata, dice }),
      await guest.createGame({ seats: ['open', 'open'], metadata }),
    ];

    // A series that the guest only organised. Its first game is gone, and one of its offers was withdrawn.
    const opener = await badr.join(
      await amira.join(await guest.createGame({ seats: ['open', 'open'], metadata })),
    );
    const withdrawn = await rematch(badr, await resign(badr, opener));
    await badr.delete(`/v1/games/${withdrawn.id}/players/me`);
    const middle = await resign(badr, await badr.join(await rematch(amira, opener)));
    const live = await amira.join(await rematch(badr, middle));
    await removeGame(operator, opener);
    const shared = [withdrawn, middle, live, await amira.join(await guest.createGame({ metadata }))];

    const amiras = await resign(
      guest,
      await guest.join(await amira.createGame({ metadata: { by: 'Amira' } })),
    );
    const offeredBack = await amira.join(await rematch(guest, amiras));
    expect((await dumpedLinesWith(database, 'secret')).length).toBeGreaterThan(20);

    expect((await guest.delete('/v1/players/me?games=remove')).status).toBe(204);
    expect(await dumpedLinesWith(database, 'secret')).toEqual([]);
    await until(() => server.output.stdout.includes(`"playerId":"${guest.id}","games":"remove"`));
    expect(await Promise.all(own.map(statusOf))).toEqual(own.map(() => 404));
    for (const game of shared) {
      expect((await amira.game(game)).metadata).toEqual({});
      bodyOf(await operator.post('/v1/records/verify', await recordOf(amira, game)), 200);
    }
    expect(await amira.all('/v1/games?metadata=secret%20key:secret@example.org')).toEqual([]);
    expect((await amira.move(live, THROW).catch(() => badr.move(live, THROW))).game.metadata).toEqual({});
    for (const game of [amiras, offeredBack])
      expect(await amira.game(game)).toMatchObject({ status: 'finished', metadata: { by: 'Amira' } });
  });

  it('can follow a plain deletion, and goes on in the background if the games are many', async () => {
    const games = await together(105, () => amira.createGame({ seats: ['open', 'open'] }));
    const seeded = await badr.join(await amira.createGame({ dice: { mode: 'seeded', seed: 'shared' } }));
    expect(codeOf(await amira.delete('/v1/players/me?games=all'))).toBe('400 validation-failed');
    bodyOf(await amira.delete('/v1/players/me'), 204);
    expect(await statusOf(games[0])).toBe(200);

    bodyOf(await erase(operator, amira), 204);
    await untilNoJobs(database);
    expect(await database.query('SELECT id FROM games WHERE created_by = $1', [amira.id])).toEqual([
      { id: seeded.id },
    ]);
    // A log cannot be checked without its seed, so the operator is told of the game.
    await until(() => new RegExp(`${seeded.id}.*chosen seed`).test(server.output.stdout));
  });

  it('reaches the rematches that an earlier release stored', async () => {
    const opener = await resign(
      badr,
      await badr.join(await amira.createGame({ metadata: { note: 'from-before' } })),
    );
    const middle = await resign(badr, await amira.join(await rematch(badr, opener)));
    const last = await rematch(badr, middle);
    const migration = new MetadataAuthors1798240001000();
    await migration.down(database);
    await database.query(
      `UPDATE games SET setup = regexp_replace(setup::text, ',"metadataBy":"[^"]+"', '')::json WHERE id = ANY ($1)`,
      [[middle.id, last.id]],
    );
    await migration.up(database);
    expect(await badr.game(last)).toEqual(last);

    await erase(operator, amira);
    expect(await dumpedLinesWith(database, 'from-before')).toEqual([]);
  });
});

it('the erasures skipped no game, and left a clean audit', async () => {
  expect(await taba(['audit'], database.env)).toMatchObject({ status: 0 });
  expect(server.output.stdout).not.toContain('"level":50');
});
