import { Api, bodyOf, codeOf } from '../support/api';
import { ban, newUser, operatorOf, WITH_OPERATOR } from '../support/operator';
import { leave, seatsFor } from '../support/games';
import { startServer } from '../support/server';
import { together } from '../support/waiting';

const OPERATOR = { id: '00000000-0000-0000-0000-000000000000' };
const CAP = 1000;

const block = (player, { id }) => player.put(`/v1/players/me/blocks/${id}`);

let server, operator, amira, badr, heavy, waiting;

// Rows that would take a thousand requests to make, or that only an earlier release could store, are written directly.
beforeAll(async () => {
  server = await startServer({ env: WITH_OPERATOR });
  operator = operatorOf(server);
  [amira, badr, heavy] = await together(3, () => newUser(operator));
  await operator.createGame({ seats: ['open', 'open'] });
  waiting = await heavy.createGame({ seats: ['me', ...seatsFor(amira)] });
  await server.stop();
  await server.database.query(`DO $$ BEGIN
    INSERT INTO blocks VALUES ('${badr.id}', '${OPERATOR.id}', now());
    CREATE TEMPORARY TABLE ids AS SELECT gen_random_uuid() AS id FROM generate_series(1, ${CAP - 2});
    INSERT INTO players (id, name, created_at) SELECT id, 'Pest', now() FROM ids;
    INSERT INTO blocks SELECT '${heavy.id}', id, now() FROM ids;
    INSERT INTO tokens (id, player_id, hash, created_at) SELECT id, '${heavy.id}', id, now() FROM ids;
    INSERT INTO games SELECT copy.* FROM ids, games,
      json_populate_record(games, json_build_object('id', ids.id)) AS copy WHERE games.id = '${waiting.id}';
    INSERT INTO memberships SELECT copy.* FROM ids, memberships,
      json_populate_record(memberships, json_build_object('game_id', ids.id)) AS copy
    WHERE memberships.game_id = '${waiting.id}';
  END $$`);
  server = await startServer({ database: server.database, env: WITH_OPERATOR });
  [operator, amira, badr, heavy] = [operator, amira, badr, heavy].map((client) => client.at(server));
});

it('leaving twice with one key gives the first answer again, and declines nothing', async () => {
  const game = await badr.join(await amira.createGame({ seats: ['me', ...seatsFor(badr), 'open'] }));
  const send = () => leave(badr, game, { 'Idempotency-Key': 'once' });
  const [left, again] = [await send(), await send()];
  expect([left.status, again.text, (await amira.game(game)).status]).toEqual([200, left.text, 'waiting']);
});

describe("an organiser's waiting game", () => {
  const arranged = (entrant) =>
    operator.createGame({ seats: [...seatsFor(entrant), 'open', 'open'], autoJoin: true });

  it('cannot be left by an entrant, but can by someone who took an open seat', async () => {
    const game = await amira.join(await arranged(badr));
    expect([codeOf(await leave(badr, game)), (await badr.game(game)).seq]).toEqual([
      '403 not-allowed',
      game.seq,
    ]);
    bodyOf(await leave(amira, game), 200);
  });

  it.each([
    ['banned', (entrant) => ban(operator, entrant)],
    ['deleted', (entrant) => entrant.delete('/v1/players/me')],
  ])('is aborted when an entrant is %s', async (_how, remove) => {
    const entrant = await newUser(operator);
    const game = await arranged(entrant);
    await remove(entrant);
    expect((await operator.game(game)).status).toBe('aborted');
  });
});

it('the operator cannot be blocked, and such a block that is already stored has no effect', async () => {
  expect(codeOf(await block(amira, OPERATOR))).toBe('404 not-found');
  expect((await operator.createGame({ seats: seatsFor(amira, badr), autoJoin: true })).status).toBe('active');
});

describe('one player may have only so many', () => {
  const atCap = { code: 'not-allowed', detail: expect.stringContaining(String(CAP)) };

  it('tokens, though the operator can still make one', async () => {
    const make = () => heavy.post('/v1/players/me/tokens');
    const last = bodyOf(await make(), 201);
    expect((await make()).body).toMatchObject(atCap);
    await heavy.delete(`/v1/players/me/tokens/${last.id}`);
    bodyOf(await make(), 201);
    const { token } = bodyOf(await operator.post(`/v1/admin/players/${heavy.id}/tokens`), 201);
    expect((await new Api(server.url, token).read('/v1/players/me')).id).toBe(heavy.id);
  });

  it('blocks, and may repeat one at the cap', async () => {
    const pests = await together(3, () => server.api.newPlayer());
    for (const pest of [pests[0], pests[1], pests[1]]) bodyOf(await block(heavy, pest), 204);
    expect((await block(heavy, pests[2])).body).toMatchObject(atCap);
  });

  it('invitations, which other games and the admin key do not count against', async () => {
    const invite = (inviter) =>
      inviter.post('/v1/games', { ruleset: 'hyena', seats: ['me', ...seatsFor(amira)] });
    await heavy.createGame();
    bodyOf(await invite(heavy), 201);
    expect((await invite(heavy)).body).toMatchObject(atCap);
    await heavy.createGame();
    await heavy.move(waiting, { type: 'abort' });
    for (const inviter of [heavy, operator.actingAs(heavy)]) bodyOf(await invite(inviter), 201);
  });
});
