// What readers see when the database loses a game's last entries, and the instances keep running.
import { startPostgres } from '../../scripts/temporary-postgres';
import { RESIGN } from '../support/api';
import { rewindable, serverDatabase } from '../support/database';
import { defer } from '../support/deferred';
import { followGame } from '../support/events';
import { faultyProxy, tcpProxy } from '../support/proxies';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';

const { Taba } = globalThis.requireShared('../../client/dist/index.js');

const MANUAL = { seats: ['me', 'me'], options: { firstSeat: 0 }, dice: { mode: 'manual' } };
const throwOf = (face) => ({ type: 'throw', faces: [face] });

let postgres, address, database, server, amira;

beforeAll(async () => {
  postgres = await startPostgres({ fsync: 'off' });
  defer(postgres.remove);
  database = await serverDatabase(postgres.url);
  address = await tcpProxy(database.url);
  server = await startServer({ database: { env: { DATABASE_URL: address.url } } });
  amira = await server.api.newPlayer();
});

/** In the village, each of these throws is followed by a pass. */
async function play(game, faces) {
  for (const face of faces) await amira.move(game, throwOf(face));
}

function open(game, options = {}) {
  const taba = new Taba({ url: server.url, token: amira.token, retryDelayMs: 20, pollMs: 50, ...options });
  defer(() => taba.close());
  return taba.open(game.id);
}

const framesOf = ({ id }) => amira.all(`/v1/games/${id}/frames`);

async function expectToFollow(table) {
  const { seq, updatedAt } = await amira.game(table);
  await until(() => table.error ?? (table.game.seq === seq && table.game.updatedAt === updatedAt));
  expect([table.error, table.frames]).toEqual([undefined, await framesOf(table)]);
}

it('frames do not come from a checkpoint of the lost entries', async () => {
  const game = await amira.createGame(MANUAL);
  const lose = await rewindable(database, game);
  await play(game, [5]);
  await framesOf(game);
  await lose();
  await play(game, [1, 2, 3]);
  const { seq } = await amira.game(game);
  const later = await amira.read(`/v1/games/${game.id}/frames?after=${seq - 1}`);
  expect(later.items).toEqual((await framesOf(game)).slice(seq));
});

describe.each([
  ['is shorter', [1]],
  ['is as long', [1, 2]],
  ['is longer', [1, 2, 3]],
])('where the new history %s', (_length, faces) => {
  /** The game goes from one history to the other in one step, so no reader sees it go back. */
  async function twoHistories() {
    const game = await amira.createGame(MANUAL);
    const lose = await rewindable(database, game);
    await play(game, faces);
    const replace = await rewindable(database, game);
    await lose();
    await play(game, [3, 4]);
    return { game, replace };
  }

  it('an open stream sends the log again, and its table reads the game again', async () => {
    const { game, replace } = await twoHistories();
    const [stream, table] = [await followGame(amira, game, '?frames=true'), await open(game)];
    await replace();
    await amira.move(game, throwOf(2));
    await expectToFollow(table);
    await until(() => stream.events.at(-1)?.game.updatedAt === table.game.updatedAt);
    const events = stream.events.slice(stream.events.findIndex(({ rewound }) => rewound));
    expect(events.flatMap(({ frames }) => frames)).toEqual(table.frames.slice(1));
    expect([table.rewinds, stream.opens]).toEqual([1, 1]);
  });

  it('so does a table that polls', async () => {
    const { game, replace } = await twoHistories();
    const table = await open(game, { canStream: () => false });
    await replace();
    await expectToFollow(table);
  });
});

it("a table whose stream was away finds out, though its own move's answer fitted", async () => {
  const game = await amira.createGame(MANUAL);
  const lose = await rewindable(database, game);
  await play(game, [1]);
  const proxy = await faultyProxy(server);
  proxy.faultFor = ({ url }) => (url.includes('/events') ? 'silence' : undefined);
  const table = await open(game, { url: proxy.url, heartbeatSeconds: 300 });
  await lose();
  await play(game, [2]);
  await table.send(throwOf(3));
  await table.refresh();
  expect([table.rewinds, table.frames]).toEqual([1, await framesOf(game)]);
});

it('a table whose game ended among the lost entries follows it again after a refresh', async () => {
  const game = await amira.createGame(MANUAL);
  const lose = await rewindable(database, game);
  const table = await open(game);
  await table.send(RESIGN);
  await lose();
  await table.refresh();
  await play(game, [1]);
  await expectToFollow(table);
});

it('after a failover to a replica that lacks four entries, an open table goes back and plays on', async () => {
  const game = await amira.createGame(MANUAL);
  const replica = await startPostgres({ fsync: 'off' }, { standbyOf: postgres });
  defer(replica.remove);
  replica.crash();
  const table = await open(game);
  for (const face of [1, 2]) await table.send(throwOf(face));
  expect(table.game.seq).toBe(game.seq + 4);

  postgres.crash();
  replica.start();
  replica.promote();
  address.retarget(replica.url);
  await until(async () => (await together(12, () => server.api.get('/health/ready'))).every(({ ok }) => ok));
  await expectToFollow(table);
  expect(table.game.seq).toBe(game.seq);
  for (const face of [5, 3, 4]) await table.send(throwOf(face));
  await expectToFollow(table);
});
