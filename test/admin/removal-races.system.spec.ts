// Each test holds a transaction open at the critical moment, so that it fails every time if its guard is removed.
import { Client } from 'pg';
import { bodyOf, codeOf, RESIGN, THROW } from '../support/api';
import { AT_COMMIT, holdTransactions, serverDatabase } from '../support/database';
import { defer } from '../support/deferred';
import {
  dumpedLinesWith,
  erase,
  operatorOf,
  recordOf,
  rematch,
  removalSql,
  removeGame,
  resign,
  SOLO,
  WITH_OPERATOR,
} from '../support/operator';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';

const env = { ...WITH_OPERATOR, DATABASE_TIMEOUT_MS: '60000' };

let database, first, second, operator, amira, badr, text, metadata;
let tests = 0;

beforeAll(async () => {
  database = await serverDatabase();
  [first, second] = await together(2, () => startServer({ database, env }));
  operator = operatorOf(second);
});

beforeEach(async () => {
  [amira, badr] = await together(2, () => first.api.newPlayer());
  text = `insult-${++tests}-`;
  metadata = { text };
});

const expectTextGone = async () => expect(await dumpedLinesWith(database, text)).toEqual([]);

/** A game with Amira's metadata, in which Badr has both seats. It plays on when she is erased. */
const organise = async () =>
  badr.join(await amira.createGame({ seats: [`player:${badr.id}`, `player:${badr.id}`], metadata }));

/** Runs `other` while the held transaction stands still, and lets that go once `other` waits for it, or is done. */
async function race(hold, held, other) {
  await hold.untilHeld();
  const pending = other();
  await hold.untilBlockedOrDone(pending);
  await hold.release();
  return Promise.all([held, pending]);
}

async function openTransaction(sql) {
  const client = new Client(database.url);
  await client.connect();
  defer(() => client.end());
  await client.query(`BEGIN; ${sql}`);
  const isWaitedFor =
    'SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))';
  return Object.assign(client, {
    untilWaitedFor: () => until(async () => (await client.query(isWaitedFor)).rowCount),
  });
}

/** Removes a game while a publisher is held. The other instance's publisher waits too, so this looks at who waits. */
async function removeWhilePublishing(point, each) {
  const hold = await holdTransactions(database, point, 'true', each);
  const game = await amira.createGame({ metadata });
  await hold.untilHeld();
  let status;
  const removing = removeGame(operator, game).then((answer) => (status = answer.status));
  const waiters = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'
    AND query ~ 'UPDATE outbox|FROM event_counter FOR UPDATE'`;
  await until(async () => status || (await database.query(waiters)).length);
  const hasWaited = status === undefined;
  await hold.release();
  expect([hasWaited, await removing]).toEqual([true, 204]);
}

// This is first, because the counter has no row to lock until something has been published.
it('a removal clears events that the very first publication is moving to the feed', async () => {
  await removeWhilePublishing('AFTER INSERT ON events', 'ROW');
  await expectTextGone();
});

// This is early, so that no other game has a turn to remind of.
it('a reminder that was decided before an erasure carries no metadata after it', async () => {
  const game = await organise();
  const hold = await holdTransactions(database, 'BEFORE UPDATE OF reminded_of ON games', 'true', 'STATEMENT');
  await Promise.all([first.skip(61_000), second.skip(61_000)]);
  await hold.untilHeld();
  await erase(operator, amira);
  await hold.release();
  await until(
    async () =>
      (await database.query('SELECT FROM games WHERE id = $1 AND reminded_of IS NOT NULL', [game.id])).length,
  );
  await expectTextGone();
});

it('a removal touches no event while the publisher works, so that the two cannot deadlock', async () => {
  await removeWhilePublishing('BEFORE DELETE ON outbox', 'STATEMENT');
  await expectTextGone();
});

describe('a write that read a game before its metadata was cleared', () => {
  async function sendWhileClearing(request) {
    const hold = await holdTransactions(database, 'AFTER UPDATE OF setup ON games');
    const [, answer] = await race(hold, erase(operator, amira), request);
    return bodyOf(answer, 201);
  }

  it('does not bring it back into the cache of games', async () => {
    const game = await organise();
    const { game: moved } = await sendWhileClearing(() => badr.tryMove(game, THROW));
    expect((await badr.move(game, moved.legalMoves[0])).game.metadata).toEqual({});
  });

  it('does not copy it into the event of its ending', async () => {
    const game = await organise();
    await sendWhileClearing(() => badr.tryMove(game, RESIGN));
    await expectTextGone();
  });

  it('does not copy it into a rematch', async () => {
    const game = await resign(badr, await organise());
    const hold = await holdTransactions(database, 'BEFORE INSERT ON games');
    const [answer] = await race(hold, badr.post(`/v1/games/${game.id}/rematch`), () =>
      erase(operator, amira),
    );
    expect(bodyOf(answer, 201).metadata).toEqual({});
    await expectTextGone();
  });
});

describe('an erasure', () => {
  it('clears a rematch that was committed after it had listed the games', async () => {
    const game = await resign(badr, await organise());
    const hold = await holdTransactions(database, 'AFTER INSERT ON outbox');
    await race(hold, rematch(badr, game), () => erase(operator, amira));
    await expectTextGone();
  });

  it.each([
    ['refuses an import that is stored after it', 'BEFORE INSERT ON games', 403],
    ['removes an import that has passed its checks', AT_COMMIT, 201],
  ])('%s', async (_name, point, status) => {
    const record = await recordOf(badr, await badr.createGame(SOLO));
    const hold = await holdTransactions(database, point);
    const [answer] = await race(hold, amira.post('/v1/games/import', record), () => erase(operator, amira));
    expect(answer.status).toBe(status);
    expect(await database.query('SELECT id FROM games WHERE created_by = $1', [amira.id])).toEqual([]);
  });

  it('keeps a game in which someone is just taking a seat', async () => {
    const game = await amira.createGame({ metadata });
    const hold = await holdTransactions(database, 'AFTER INSERT ON outbox');
    await race(hold, badr.join(game), () => erase(operator, amira));
    expect(await badr.game(game)).toMatchObject({ status: 'finished', winner: 1 });
    await expectTextGone();
  });
});

describe('while a game is being removed', () => {
  it.each([
    ['a rematch is refused', 'rematch', {}, 404],
    ['a fork that has read it is made', 'fork', { at: 2 }, 201],
  ])('%s', async (_name, route, body, status) => {
    const game = await resign(amira, await amira.createGame({ ...SOLO, metadata }));
    const hold = await holdTransactions(database, 'BEFORE INSERT ON games');
    const [answer] = await race(hold, amira.post(`/v1/games/${game.id}/${route}`, body), () =>
      removeGame(operator, game),
    );
    expect(answer.status).toBe(status);
    await expectTextGone();
  });

  it('a reader who has its row, and not yet its log, gets no empty record', async () => {
    async function readAcrossRemoval(pathFor) {
      const game = await resign(amira, await amira.createGame(SOLO));
      const remover = await openTransaction('LOCK moves');
      const reading = fetch(first.url + pathFor(game));
      await remover.untilWaitedFor();
      await remover.query(`${removalSql(game)}; COMMIT`);
      return reading;
    }
    const record = await readAcrossRemoval(({ id }) => `/v1/games/${id}/record`);
    expect(codeOf({ status: record.status, body: await record.json() })).toBe('404 not-found');
    expect(await (await readAcrossRemoval(() => `/v1/records?playerId=${amira.id}`)).text()).toBe('');
  });

  it('it and the game that it is a rematch of are locked in order of id', async () => {
    let old, game;
    do {
      old = await resign(amira, await amira.createGame(SOLO));
      game = await resign(amira, await rematch(amira, old));
    } while (game.id < old.id);
    const other = await openTransaction(`SELECT FROM games WHERE id = '${old.id}' FOR UPDATE`);
    const removing = removeGame(operator, game);
    await other.untilWaitedFor();
    const next = other.query(`SELECT FROM games WHERE id = '${game.id}' FOR UPDATE NOWAIT`);
    await expect(next.finally(() => other.query('ROLLBACK'))).resolves.toMatchObject({ rowCount: 1 });
    expect((await removing).status).toBe(204);
  });
});
