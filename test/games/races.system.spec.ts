// Each test holds a transaction open at the critical moment, so that it fails every time if its guard is removed.
import { bodyOf, codeOf, HOUNDS, RESIGN, THROW } from '../support/api';
import { AT_COMMIT, holdTransactions, serverDatabase } from '../support/database';
import { seek } from '../support/games';
import { ban, newUser, operatorOf, WITH_OPERATOR } from '../support/operator';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';

const env = { ...WITH_OPERATOR, DATABASE_TIMEOUT_MS: '60000' };
const SOLO = { seats: ['me', 'me'] };

let database, first, second, operator, amira, badr;

beforeAll(async () => {
  database = await serverDatabase();
  [first, second] = await together(2, () => startServer({ database, env }));
  operator = operatorOf(second);
});

beforeEach(async () => ([amira, badr] = await together(2, () => newUser(operatorOf(first)))));

const countGames = async ({ id }, status) =>
  (await operator.all(`/v1/games?playerId=${id}&status=${status}`)).length;
const untilNoJobs = () => until(async () => (await database.query('SELECT FROM jobs')).length === 0);

const SHUTTING_OUT = [
  ['a ban', () => ban(operator, badr)],
  ['a deletion', () => badr.at(second).delete('/v1/players/me')],
  ['a block', () => badr.at(second).put(`/v1/players/me/blocks/${amira.id}`)],
];

it('of two seeks of one player that fill at once, only the first starts', async () => {
  const [carla, RATED] = [await newUser(operator), { rated: true }];
  await seek(amira, RATED);
  await seek(amira, { ...RATED, ruleset: HOUNDS });
  const hold = await holdTransactions(database, 'AFTER INSERT ON outbox', `NEW.type = 'game.started'`);
  const filling = seek(badr, RATED);
  await hold.untilHeld();
  const fillingToo = seek(carla, { ...RATED, ruleset: HOUNDS });
  await until(async () => (await hold.waiting()) === 2);
  await hold.release();
  expect([(await filling).status, (await fillingToo).status]).toEqual(['active', 'waiting']);
  expect(await countGames(amira, 'active')).toBe(1);
});

describe.each(SHUTTING_OUT)('%s', (_name, shutOut) => {
  const invite = () => amira.post('/v1/games', { ruleset: 'hyena', seats: ['me', `player:${badr.id}`] });

  it('ends an invitation that has passed its checks, and is not committed yet', async () => {
    const hold = await holdTransactions(
      database,
      'AFTER INSERT ON outbox',
      `NEW.type = 'invitation.created'`,
    );
    const inviting = invite();
    await hold.untilHeld();
    const shuttingOut = shutOut();
    await hold.untilBlockedOrDone(shuttingOut);
    await hold.release();
    await shuttingOut;
    expect((await amira.game(bodyOf(await inviting, 201))).status).toBe('aborted');
  });

  it('refuses an invitation that was decided before it, and is stored after it', async () => {
    const hold = await holdTransactions(database, 'BEFORE INSERT ON games');
    const inviting = invite();
    await hold.untilHeld();
    await shutOut();
    await hold.release();
    expect(codeOf(await inviting)).toBe('403 not-allowed');
  });
});

describe.each(SHUTTING_OUT.slice(0, 2))('%s, while its player is joining', (_name, shutOut) => {
  it.each([
    ["another's game", async () => amira.createGame({ seats: ['me', 'open', 'open'] })],
    [
      'a game of their own',
      async () => amira.join(await badr.createGame({ seats: ['open', 'open', 'open'] })),
    ],
  ])('%s, leaves them no seat', async (_which, create) => {
    const game = await create();
    const hold = await holdTransactions(database, AT_COMMIT, `NEW.key = 'player:${badr.id}'`);
    const joining = badr.join(game);
    await hold.untilHeld();
    const shuttingOut = shutOut();
    await hold.untilBlockedOrDone(shuttingOut);
    await hold.release();
    await Promise.all([joining, shuttingOut]);
    expect((await amira.game(game)).seats.map(({ player }) => player?.id)).not.toContain(badr.id);
  });
});

it('requests that wait for a slot change nothing once their token is revoked', async () => {
  const [{ id }] = await badr.all('/v1/players/me/tokens');
  const hold = await holdTransactions(database, 'BEFORE INSERT ON games');
  // These take all of the caller's slots for writes.
  const creating = together(3, () => badr.createGame());
  await until(async () => (await hold.waiting()) === 3);
  const queued = [
    badr.patch('/v1/players/me', { name: 'Thief' }),
    badr.post('/v1/players/me/tokens'),
    badr.put(`/v1/players/me/blocks/${amira.id}`),
    badr.delete('/v1/players/me'),
  ];
  await until(async () => /^taba_waiting_requests 4/m.test((await amira.get('/metrics')).text));
  bodyOf(await badr.delete(`/v1/players/me/tokens/${id}`), 204);
  await Promise.all([first, second].map((server) => server.skip(200)));
  await hold.release();
  await creating;
  expect((await Promise.all(queued)).map(codeOf)).toEqual(Array(4).fill('401 unauthenticated'));
});

it('a ban that waits for a solver table does not undo an unban', async () => {
  const game = await badr.createGame({ ruleset: 'hyena-1925', seats: ['me', 'bot:expert', 'bot:expert'] });
  // The ban goes to the instance that has not built that table.
  const banning = ban(operator, badr);
  await until(async () => /^taba_solver_tables 1/m.test((await operator.get('/metrics')).text));
  await ban(operatorOf(first), badr, false);
  await banning;
  expect((await badr.game(game)).id).toBe(game.id);
});

describe('a move from the cache', () => {
  it('is not stored over a row that changed while its seq did not', async () => {
    const game = await amira.createGame({ ...SOLO, dice: { mode: 'manual' }, options: { firstSeat: 0 } });
    const pass = { ...THROW, faces: [1] };
    await amira.move(game, pass);
    // As `taba audit --repair` would, or a restored backup in which the game has since been played to the same seq.
    const repair = `UPDATE games SET state = replace(state::text, '"tabas":0', '"tabas":7')::json WHERE id = $1`;
    await database.query(repair, [game.id]);
    expect((await amira.move(game, pass)).game.position.beads).toMatchObject([{ tabas: 7 }, { tabas: 7 }]);
  });

  it.each([
    ['revoked token', () => database.query('DELETE FROM tokens WHERE player_id = $1', [amira.id]), 401],
    ['ban', () => database.query('UPDATE players SET banned = true WHERE id = $1', [amira.id]), 403],
  ])('obeys a %s that has not touched the game yet', async (_name, shutOut, status) => {
    const game = await amira.createGame(SOLO);
    await amira.move(game, THROW);
    await shutOut();
    expect([(await amira.tryMove(game, THROW)).status, (await operator.game(game)).seq]).toEqual([status, 3]);
  });
});

it('two games of the same players that end together queue up, whoever sits where, and are both counted', async () => {
  await badr.move(await badr.join(await amira.createGame()), RESIGN);
  const games = [await badr.join(await amira.createGame()), await amira.join(await badr.createGame())];
  const hold = await holdTransactions(database, 'BEFORE UPDATE ON standings');
  const ending = games.map((game) => badr.move(game, RESIGN));
  await until(async () => (await hold.waiting()) === 2);
  // If each held one player's row, they would deadlock.
  const free = await database.query(
    'SELECT FROM standings WHERE player_id = ANY ($1) FOR UPDATE SKIP LOCKED',
    [[amira.id, badr.id]],
  );
  await hold.release();
  await Promise.all(ending);
  expect(free).toHaveLength(1);
  expect((await amira.read('/v1/players/me')).stats.hyena).toMatchObject({ played: 3, won: 3 });
});

describe('the ban of a player with more games than one batch', () => {
  const GAMES = 130;
  /** Holds the ending of the 110th game, which falls to the background. */
  async function holdInSecondBatch() {
    const ids = (await together(GAMES, () => badr.createGame(SOLO))).map(({ id }) => id).sort();
    return holdTransactions(database, 'AFTER INSERT ON moves', `NEW.game_id = '${ids[109]}'`);
  }

  it('leaves the rest alone once it is lifted', async () => {
    const hold = await holdInSecondBatch();
    await ban(operator, badr);
    await hold.untilHeld();
    await ban(operator, badr, false);
    await hold.release();
    await untilNoJobs();
    expect(await countGames(badr, 'active')).toBe(GAMES - 110);
  });

  it('is finished by a new instance when all that ran are killed', async () => {
    const hold = await holdInSecondBatch();
    await ban(operator, badr);
    await hold.untilHeld();
    await Promise.all([first, second].map((server) => server.stop('SIGKILL')));
    await hold.release();
    // Past the dead instance's lease.
    operator = operatorOf(await startServer({ database, env, shiftMs: 11_000 }));
    await untilNoJobs();
    expect([await countGames(badr, 'active'), await countGames(badr, 'finished')]).toEqual([0, GAMES]);
  });
});
