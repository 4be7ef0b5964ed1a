import { Client } from 'pg';
import { restoredFixture } from '../support/database';
import { defer } from '../support/deferred';
import { taba } from '../support/process';
import { HOUR, startServer } from '../support/server';
import { sleep, together, until } from '../support/waiting';

const OLD_GUEST = '5f0c2b1e-8d47-4a39-b6e2-91c7d3a0f458';

let database, server;

beforeAll(async () => {
  database = await restoredFixture('format-3');
  await database.query(
    `INSERT INTO players (id, name, folded_name, created_at) VALUES ($1, 'Old', 'old', '2001-01-01')`,
    [OLD_GUEST],
  );
  server = await startServer({ database });
});

const hoursAgo = (hours) => new Date(Date.now() - hours * HOUR);
const notesOf = (...guests) =>
  database.query('SELECT FROM presence WHERE id = ANY ($1)', [guests.map(({ id }) => id)]);

/** Prunes, and tells which of the guests are left. */
async function leftAfterPruning(before, ...guests) {
  const args = ['prune', '--ended-before', before.toISOString(), '--idle-guests'];
  expect(await taba(args, database.env)).toMatchObject({ status: 0 });
  const left = await database.query('SELECT id FROM players WHERE name IS NOT NULL');
  return guests.map((guest) => left.some(({ id }) => id === guest.id));
}

it('a guest whom an earlier release stored counts as seen at the upgrade', async () => {
  expect(await leftAfterPruning(hoursAgo(1), { id: OLD_GUEST })).toEqual([true]);
});

it("a guest's last visit is remembered once they are offline, even if their row was busy as it ended", async () => {
  const guests = await together(3, () => server.api.newPlayer());
  const [gone, recent, busy] = guests;
  await until(async () => (await notesOf(...guests)).length === 3);
  await database.query('UPDATE players SET created_at = $2 WHERE id = ANY ($1)', [
    guests.map(({ id }) => id),
    hoursAgo(4),
  ]);
  const holder = new Client(database.url);
  await holder.connect();
  defer(() => holder.end());
  await holder.query(`BEGIN; SELECT FROM players WHERE id = '${busy.id}' FOR SHARE`);
  for (const [{ id }, hours] of [
    [gone, 3],
    [recent, 1],
    [busy, 1],
  ])
    await database.query('UPDATE presence SET seen_at = $2 WHERE id = $1', [id, hoursAgo(hours)]);

  // An instance deletes old notes as it starts.
  await server.stop();
  server = await startServer({ database });
  await until(async () => (await notesOf(gone, recent)).length === 0);
  await holder.query('COMMIT');
  expect(await leftAfterPruning(hoursAgo(2), ...guests)).toEqual([false, true, true]);
});

it('a guest who used their token a moment ago is kept, though no instance has stored that yet', async () => {
  const [idle, active] = await together(2, () => server.api.newPlayer());
  await until(async () => (await notesOf(idle, active)).length === 2);
  await sleep(5);
  const before = new Date();
  await sleep(5);
  await active.read('/v1/players/me');
  expect(await leftAfterPruning(before, idle, active, { id: OLD_GUEST })).toEqual([false, true, false]);
});
