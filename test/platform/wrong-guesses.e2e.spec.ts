import { codeOf } from '../support/api';
import { startServer } from '../support/server';

let server, amira, game;

beforeAll(async () => {
  server = await startServer();
  amira = await server.api.newPlayer();
  game = await amira.createGame({ seats: ['me', 'me'] });
});

/** With plain `fetch`, since these requests are not in the contract. */
async function guess(request, body?, headers = {}) {
  const [method, path] = request.replace('ID', game.id).split(' ');
  const init = { method, headers: { Authorization: `Bearer ${amira.token}`, ...headers } };
  const answer = await fetch(server.url + path, { ...init, body: body && JSON.stringify(body) });
  return { status: answer.status, body: await answer.json() };
}

it.each([
  ['GET /games', 'the nearest is GET /v1/games'],
  ['POST /api/v1/games', 'the nearest is POST /v1/games'],
  ['GET /v2/rulesets', 'the nearest is GET /v1/rulesets'],
  ['GET /health', 'the nearest is GET /health/live'],
  ['GET /v1/game/ID', 'the nearest is GET /v1/games/{id}'],
  ['POST /v1/games/ID/move', 'the nearest is POST /v1/games/{id}/moves'],
  ['GET /v1/games/ID/board', 'the nearest is GET /v1/games/{id}/board.svg'],
  ['GET /v1/me', 'the nearest is GET /v1/players/me'],
  ['GET /v1/leaderboard', 'the nearest is GET /v1/rulesets/{id}/leaderboard'],
  ['POST /v1/games/ID/chat', 'the nearest is GET /v1/games/{id}'],
  ['GET /v1/players/me/stats', 'the nearest is GET /v1/players/me'],
  ['GET /v1/palyers', 'the nearest is GET /v1/players'],
  ['POST /v1/games/ID/join', 'to take a seat, send POST /v1/games/{id}/players'],
  ['POST /v1/games/ID/roll', 'to throw, send POST /v1/games/{id}/moves with {"type":"throw"}'],
  ['POST /v1/games/ID/resign', 'to resign, send POST /v1/games/{id}/moves with {"type":"resign"}'],
  ['GET /wp-content/uploads', 'see /docs'],
])('%s is no route, and is told: %s', async (request, advice) => {
  const answer = await guess(request);
  expect([codeOf(answer), answer.body.detail.split(': ').slice(1).join(': ')]).toEqual([
    '404 not-found',
    advice,
  ]);
});

it('DELETE on a live game says how to end it, to its own players', async () => {
  expect((await guess('DELETE /v1/games/ID')).body.detail).toMatch(/"abort".*"resign"/);
  const { token } = await server.api.newPlayer();
  const { body } = await guess('DELETE /v1/games/ID', undefined, { Authorization: `Bearer ${token}` });
  expect(body.detail).toBe('you may remove only a game that you imported');
});

it("a number for a clock gets the clock's fields, and a page's number gets the way to page", async () => {
  expect((await guess('POST /v1/games', { ruleset: 'hyena', clock: 60 })).body.detail).toMatch(
    /^clock must be an object, with the fields turnSeconds, .*onTimeout/,
  );
  expect((await guess('GET /v1/games?page=2')).body.detail).toContain(
    "send the answer's nextCursor as cursor",
  );
});

it.each([
  [
    'POST /v1/players',
    { name: 'Badr' },
    { Authorization: '', 'Taba-Player': '<uuid>' },
    401,
    'Taba-Player holds <uuid>',
  ],
  ['GET /v1/players/me', undefined, { 'Taba-Player': '<uuid>' }, 403, 'Taba-Player holds <uuid>'],
  [
    'GET /v1/players/me',
    undefined,
    { Authorization: 'Bearer {{token}}' },
    401,
    'Authorization holds {{token}}',
  ],
  ['GET /v1/games/<uuid>', undefined, {}, 400, 'id holds <uuid>'],
  ['GET /v1/games/:id/moves', undefined, {}, 400, 'id holds :id'],
  ['GET /v1/rulesets/<string>', undefined, {}, 404, 'id holds <string>'],
  ['GET /v1/games?limit=<integer>', undefined, {}, 400, 'limit holds <integer>'],
  ['GET /v1/games?cursor=<string>', undefined, {}, 400, 'cursor holds <string>'],
  ['POST /v1/games', { ruleset: 'hyena', seats: ['<string>', 'me'] }, {}, 400, 'seats holds <string>'],
  [
    'POST /v1/games',
    { ruleset: 'hyena', clock: { turnSeconds: '<integer>' } },
    {},
    400,
    'clock.turnSeconds holds <integer>',
  ],
])('%s with %j and %j is told of its placeholder', async (request, body, headers, status, start) => {
  expect(await guess(request, body, headers)).toMatchObject({
    status,
    body: { detail: expect.stringMatching(new RegExp(`^${start}, which is a placeholder.*/postman.json`)) },
  });
});

it('a placeholder that is not the fault is not blamed', async () => {
  const { body } = await guess('POST /v1/games', { ruleset: 'chess', metadata: { note: '<string>' } });
  expect(body.detail).toMatch(/^ruleset must be one of/);
});
