import { request } from 'node:http';
import { bodyOf, codeOf } from '../support/api';
import { holdTransactions, serverDatabase } from '../support/database';
import { newBot, seatsFor } from '../support/games';
import {
  dumpedLinesWith,
  erase,
  importRecord,
  newUser,
  operatorOf,
  recordOf,
  SOLO,
  untilNoJobs,
  WITH_OPERATOR,
} from '../support/operator';
import { startServer } from '../support/server';
import { range, together, until } from '../support/waiting';

const env = { ...WITH_OPERATOR, DATABASE_TIMEOUT_MS: '60000' };
const keyed = { 'Idempotency-Key': 'a key' };

let database, server, operator, amira, badr;

beforeAll(async () => {
  database = await serverDatabase();
  server = await startServer({ database, env });
  operator = operatorOf(server);
});

beforeEach(async () => ([amira, badr] = await together(2, () => newUser(operator))));

const rowsOf = async ({ id }) =>
  database.query(
    ['tokens', 'blocks', 'idempotency_keys']
      .map((table) => `SELECT '${table}' AS name FROM ${table} WHERE player_id = $1`)
      .join(' UNION ALL '),
    [id],
  );

describe('a refused request stores nothing', () => {
  it("in linking a bot's identity, or banning it", async () => {
    const bot = await newBot(server.api);
    const changes = { name: 'Refused', isBot: false };
    const answers = [
      await operator.put('/v1/admin/identities/refused', { ...changes, playerId: bot.id }),
      await operator.patch(`/v1/admin/players/${bot.id}`, { ...changes, banned: true }),
      await bot.patch('/v1/players/me', changes),
    ];
    expect(answers.map(codeOf)).toEqual(answers.map(() => '403 not-allowed'));
    expect(await dumpedLinesWith(database, 'refused')).toEqual([]);
  });

  it('in labelling a token that has expired', async () => {
    const { id } = bodyOf(await amira.post('/v1/players/me/tokens'), 201);
    const hold = await holdTransactions(database, 'BEFORE UPDATE ON tokens', "NEW.label = 'late'");
    await database.query(`UPDATE tokens SET expires_at = 'epoch' WHERE id = $1`, [id]);
    // A write would never be answered.
    expect(codeOf(await amira.patch(`/v1/players/me/tokens/${id}`, { label: 'late' }))).toBe('404 not-found');
    await hold.release();
  });

  it('in making a picture link with a used key', async () => {
    const [first, second] = await together(2, () => amira.createGame());
    bodyOf(await amira.post(`/v1/games/${first.id}/picture-links`, {}, keyed), 201);
    bodyOf(await amira.post(`/v1/games/${second.id}/picture-links`, {}, keyed), 422);
    expect(await database.query('SELECT picture_secret FROM games WHERE id = $1', [second.id])).toEqual([
      { picture_secret: null },
    ]);
  });
});

describe("nothing of a player's survives their erasure", () => {
  it.each([
    ['a token', () => amira.post('/v1/players/me/tokens', { label: 'Phone' }), 401],
    ["the operator's token", () => operator.post(`/v1/admin/players/${amira.id}/tokens`), 404],
    ['a name', () => amira.patch('/v1/players/me', { name: 'Late' }), 401],
    ['their identity', () => operator.put(`/v1/admin/identities/${amira.externalId}`, { name: 'Late' }), 201],
    ['a block', () => amira.put(`/v1/players/me/blocks/${badr.id}`), 401],
    ["a picture link's key", ({ id }) => amira.post(`/v1/games/${id}/picture-links`, {}, keyed), 401],
    ["an abort's key", (game) => amira.tryMove(game, { type: 'abort' }, keyed), 401],
  ])('when %s is asked for meanwhile', async (_what, send, status) => {
    const game = await badr.join(await amira.createGame({ seats: ['open', 'open'] }));
    const hold = await holdTransactions(database, 'BEFORE INSERT ON jobs', "NEW.kind = 'erase-from-games'");
    // Each caller has one slot, so the two requests need different callers.
    const erasure = status === 401 ? erase(operator, amira) : amira.delete('/v1/players/me?games=remove');
    await hold.untilHeld();
    const late = send(game);
    await hold.untilBlockedOrDone(late);
    await hold.release();
    expect([(await erasure).status, (await late).status, await rowsOf(amira)]).toEqual([204, status, []]);
    expect(await operator.read(`/v1/players/${amira.id}`)).toMatchObject({ name: null, externalId: null });
  });

  it('when a token is being stored as it starts, nor do their blocks', async () => {
    bodyOf(await amira.put(`/v1/players/me/blocks/${badr.id}`), 204);
    const hold = await holdTransactions(database, 'BEFORE INSERT ON tokens');
    const early = amira.post('/v1/players/me/tokens', { label: 'Phone' });
    await hold.untilHeld();
    const erasure = erase(operator, amira);
    await hold.untilBlockedOrDone(erasure);
    await hold.release();
    await Promise.all([early, erasure]);
    expect(await rowsOf(amira)).toEqual([]);
  });
});

describe('once its cause is stored, a job is done', () => {
  const erasedLine = ({ id }, games) => `"playerId":"${id}","games":"${games}","msg":"Erased a player"`;
  const metric = async (pattern) => pattern.test((await server.api.get('/metrics')).text);

  it("and answered, though the caller's queue is full", async () => {
    const game = await badr.createGame({ seats: ['me', ...seatsFor(amira)] });
    const record = await recordOf(amira, await amira.createGame(SOLO));
    const hold = await holdTransactions(database, 'BEFORE INSERT ON games');
    const importing = importRecord(amira, record);
    await hold.untilHeld();
    const reads = range(256).map(() => amira.get('/v1/players/me'));
    await until(() => metric(/^taba_waiting_requests 256$/m));
    const { status } = await amira.put(`/v1/players/me/blocks/${badr.id}`);
    await hold.release();
    await Promise.all([importing, ...reads]);
    expect([status, (await badr.game(game)).status]).toEqual([204, 'aborted']);
  });

  it('and logged, though the client hangs up', async () => {
    const { body: game } = await amira.post('/v1/games', { ruleset: 'hyena', ...SOLO }, keyed);
    const hold = await holdTransactions(database, 'BEFORE INSERT ON jobs');
    const headers = { Authorization: `Bearer ${amira.token}` };
    const leaving = request(`${server.url}/v1/players/me?games=remove`, { method: 'DELETE', headers });
    leaving.on('error', () => {}).end();
    await hold.untilHeld();
    leaving.destroy();
    await until(() => server.output.stdout.includes('DELETE /v1/players/me 499'));
    expect(server.output.stdout).not.toContain(erasedLine(amira, 'remove'));
    await hold.release();
    await until(() => server.output.stdout.includes(erasedLine(amira, 'remove')));
    await untilNoJobs(database);
    expect([await rowsOf(amira), (await operator.get(`/v1/games/${game.id}`)).status]).toEqual([[], 404]);
    // A second line would mean that the job was left for its lease to run out.
    expect(server.output.stdout.split(erasedLine(amira, 'remove'))).toHaveLength(2);
  });

  it('and logged by another instance, if its own is killed', async () => {
    const games = await Promise.all(
      [amira, badr].map(
        async (player) => (await player.post('/v1/games', { ruleset: 'hyena', ...SOLO }, keyed)).body,
      ),
    );
    await database.query(
      `INSERT INTO idempotency_keys SELECT $1, n, '', $2, 0, 0, now() FROM generate_series(1, 6000) AS n`,
      [amira.id, games[0].id],
    );
    const doomed = await startServer({ database, env });
    const hold = await holdTransactions(database, 'BEFORE UPDATE ON games');
    const lost = Promise.allSettled([
      amira.at(doomed).delete('/v1/players/me?games=remove'),
      badr.at(doomed).delete('/v1/players/me'),
    ]);
    await until(async () => (await database.query('SELECT FROM jobs')).length === 2);
    await doomed.stop('SIGKILL');
    await Promise.all([lost, hold.release(), server.skip(11_000)]);
    await untilNoJobs(database);
    expect([await rowsOf(amira), (await operator.game(games[1])).status]).toEqual([[], 'finished']);
    for (const line of [erasedLine(amira, 'remove'), erasedLine(badr, 'keep')])
      await until(() => server.output.stdout.includes(line));
  });
});
