import { once } from 'node:events';
import { request } from 'node:http';
import { Api, bodyOf, codeOf, THROW } from '../support/api';
import { operations, pathOf } from '../support/contract';
import { newUser, operatorOf, WITH_OPERATOR } from '../support/operator';
import { startServer } from '../support/server';

const TOKENS = '/v1/players/me/tokens';

let server, anyone, operator, amira;

beforeAll(async () => {
  server = await startServer({ env: WITH_OPERATOR });
  [anyone, operator] = [server.api, operatorOf(server)];
});

beforeEach(async () => (amira = await anyone.newPlayer()));

async function lend(owner, terms: object = { expiresInSeconds: 3600 }) {
  const { id, token } = bodyOf(await owner.post(TOKENS, terms), 201);
  return Object.assign(new Api(server.url, token, owner.id), { path: `${TOKENS}/${id}` });
}

describe('a variable that is not set', () => {
  it("in Taba-Player does not make a request the operator's own, on any route", async () => {
    for (const operation of operations.filter(({ security }) => security.length > 0)) {
      const path = pathOf(operation, { id: amira.id });
      const { body } = await operator.send(operation.method, path, undefined, { 'Taba-Player': '' });
      expect([path, body.status, body.errors?.[0].parameter]).toEqual([path, 400, 'Taba-Player']);
    }
  });

  it.each(['games?createdBy', 'games?pool', 'games?playerId', 'players?q', 'records?pool'])(
    'in %s does not widen what an admin key reads',
    async (path) => {
      expect((await operator.get(`/v1/${path}=`)).body.errors).toEqual([
        { parameter: path.split('?')[1], detail: expect.stringContaining('is empty') },
      ]);
    },
  );

  it('is refused as a filter when the key acts as a player too, but not as a cursor or limit', async () => {
    expect(codeOf(await operator.actingAs(amira).get('/v1/games?pool='))).toBe('400 validation-failed');
    expect(await operator.read('/v1/players?cursor=&limit=')).toEqual(await operator.read('/v1/players'));
  });

  it.each(['Bearer ', ''])(
    'as in "Authorization: %s" is refused where a token matters',
    async (Authorization) => {
      for (const path of ['/v1/games', '/v1/players/me', '/v1/admin/stats'])
        expect((await anyone.get(path, { Authorization })).body).toMatchObject({
          status: 401,
          detail: expect.stringContaining('token is empty'),
        });
      for (const path of ['/v1', '/v1/rulesets', '/health/live'])
        expect((await anyone.get(path, { Authorization })).status).toBe(200);
    },
  );
});

describe('a token that expires', () => {
  const lastingPathOf = async (owner) =>
    `${TOKENS}/${(await owner.all(TOKENS)).find(({ current }) => current).id}`;

  it.each([{ expiresInSeconds: 3600 }, { replaceWithinSeconds: 600 }])(
    'as with %j cannot lock a guest out, but can revoke itself and its like',
    async (terms) => {
      const [lent, other] = [await lend(amira, terms), await lend(amira)];
      for (const path of [await lastingPathOf(amira), '/v1/players/me'])
        expect(codeOf(await lent.delete(path))).toBe('403 not-allowed');
      expect(codeOf(await lent.patch('/v1/players/me', { isBot: true }))).toBe('403 not-allowed');
      for (const { path } of [other, lent]) bodyOf(await lent.delete(path), 204);
      expect(await amira.all(TOKENS)).toMatchObject([{ current: true }]);
    },
  );

  it('gains nothing by being replaced', async () => {
    const { token } = bodyOf(await (await lend(amira)).post('/v1/players/me/token'), 201);
    expect(codeOf(await new Api(server.url, token).delete('/v1/players/me'))).toBe('403 not-allowed');
    expect((await amira.read('/v1/players/me')).id).toBe(amira.id);
  });

  it('can do both for a player who has an identity', async () => {
    const user = await newUser(operator);
    const lent = await lend(user);
    for (const path of [await lastingPathOf(user), '/v1/players/me']) bodyOf(await lent.delete(path), 204);
  });
});

describe('while a body is arriving, its token', () => {
  /** Sends the headers, and the body only after `meanwhile`. */
  async function statusOfSlow({ token }, path, body, meanwhile) {
    const headers = { Authorization: `Bearer ${token}`, Expect: '100-continue' };
    const slow = request(server.url + path, { method: 'POST', headers });
    const answered = once(slow, 'response');
    await once(slow, 'continue');
    // Tokens are looked up in order, so the slow request's has been by the time that this is answered.
    await amira.read('/v1/players/me');
    await meanwhile();
    slow.end(JSON.stringify(body));
    return (await answered)[0].resume().statusCode;
  }

  it('is revoked: its first move, or any other write, is refused', async () => {
    const game = await amira.createGame({ seats: ['me', 'me', 'open'] });
    const moves = `/v1/games/${game.id}/moves`;
    for (const [path, body] of [
      [moves, { type: 'abort' }],
      [TOKENS, {}],
    ]) {
      const lent = await lend(amira);
      expect(await statusOfSlow(lent, path, body, () => amira.delete(lent.path))).toBe(401);
    }
    expect([(await amira.game(game)).seq, (await amira.all(TOKENS)).length]).toEqual([game.seq, 1]);
  });

  it('expires: a move is refused', async () => {
    const game = await amira.createGame({ seats: ['me', 'me'] });
    const lent = await lend(amira, { expiresInSeconds: 60 });
    expect(await statusOfSlow(lent, `/v1/games/${game.id}/moves`, THROW, () => server.skip(61_000))).toBe(
      401,
    );
  });
});

it.each([
  { 'X-Forwarded-For': '10.0.0.1' },
  { Forwarded: 'for=10.0.0.1' },
  { Origin: 'https://example.org' },
  { 'Sec-Fetch-Site': 'same-origin' },
])('/metrics takes an admin key with %j', async (headers) => {
  const statuses = [anyone, amira, operator].map(
    async (client) => (await client.get('/metrics', headers)).status,
  );
  expect(await Promise.all(statuses)).toEqual([403, 403, 200]);
  expect((await anyone.get('/metrics')).status).toBe(200);
});
