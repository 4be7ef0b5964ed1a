import { Agent, request } from 'node:http';
import { Api, codeOf, playOut, RESIGN, THROW } from '../support/api';
import { defer } from '../support/deferred';
import { newUser, operatorOf, WITH_OPERATOR } from '../support/operator';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';

// A caller's slot is kept busy by a request that hangs, so that what waits behind it can be counted and not timed.
let server, operator;

beforeEach(async () => {
  server = await startServer({ env: { ...WITH_OPERATOR, TRUST_PROXY: '1' }, preload: 'hanging-route.js' });
  operator = operatorOf(server);
});

afterEach(() => server.stop('SIGKILL'));

const agent = new Agent();
defer(() => agent.destroy());

/** Sends a request whose answer is not expected. */
function fire({ token, headers }, path, body?) {
  const options = {
    agent,
    method: body ? 'POST' : 'GET',
    headers: { ...headers, Authorization: `Bearer ${token}` },
  };
  request(server.url + path, options)
    .on('error', () => {})
    .end(JSON.stringify(body));
}

const waiting = async () =>
  Number(/^taba_waiting_requests (\d+)/m.exec((await server.api.get('/metrics')).text)[1]);

async function playerAt(address) {
  return Object.assign(await newUser(operator), { headers: { 'X-Forwarded-For': address } });
}

/** Two requests that hang: once the second waits, the first is known to hold the slot. */
async function occupy(client) {
  for (let count = 0; count < 2; count++) fire(client, '/v1/players');
  await until(async () => (await waiting()) === 1);
}

it("an ordinary move needs no slot, but the bots' long play-out waits for one", async () => {
  const amira = await playerAt('192.0.2.1');
  const game = await amira.createGame({ seats: ['me', 'bot:random', 'bot:random'] });
  await occupy(amira);
  const { seq } = (await amira.move(game, THROW)).game;
  fire(amira, `/v1/games/${game.id}/moves`, RESIGN);
  await until(async () => (await waiting()) === 2);
  expect((await amira.game(game)).seq).toBe(seq);
});

it('with a clock, a move is stored before its long play-out waits, and the sweeper finishes that', async () => {
  const amira = await playerAt('192.0.2.1');
  const game = await amira.createGame({
    seats: ['me', 'bot:random', 'bot:random'],
    clock: { turnSeconds: 600 },
  });
  await occupy(amira);
  fire(amira, `/v1/games/${game.id}/moves`, RESIGN);
  await until(async () => (await amira.game(game)).status === 'finished');
  expect(await waiting()).toBe(2);
});

it("a move's frames need no slot, even after a long log that this instance has not framed", async () => {
  const amira = await playerAt('192.0.2.1');
  const created = await amira.createGame({ seats: ['me', 'me'], dice: { mode: 'seeded', seed: 'sand' } });
  const { game } = await playOut(amira, created, { stopAt: ({ seq }) => seq > 110 });
  await occupy(amira);
  const { body } = await amira.post(`/v1/games/${game.id}/moves?frames=true`, game.legalMoves[0]);
  expect(body.frames[0].seq).toBe(game.seq + 1);
});

it("cheap writes do not wait behind an address's costly reads, but a game of bots alone does", async () => {
  const [amira, bystander] = await Promise.all(['192.0.2.1', '192.0.2.3'].map(playerAt));
  await occupy(amira);
  const stranger = new Api(server.url, undefined, undefined, amira.headers);
  await together(20, async () => {
    await bystander.read('/v1/players/me');
    await bystander.join(await amira.createGame());
    await stranger.newPlayer();
  });
  fire(amira, '/v1/games', { ruleset: 'hyena', seats: ['bot:random', 'bot:random'] });
  await until(async () => (await waiting()) === 2);
});

it("an address's accounts share one slot while another address is active", async () => {
  const [first, second, bystander] = await Promise.all(['192.0.2.2', '192.0.2.2', '192.0.2.3'].map(playerAt));
  await occupy(first);
  await until(async () => {
    await bystander.read('/v1/players/me');
    fire(second, '/v1/players/me');
    return (await waiting()) > 1;
  });
});

it('the operator is one caller, and holds up none of the players for whom it acts', async () => {
  const users = await together(2, () => newUser(operator));
  await occupy(operator);
  for (const user of users) expect((await operator.actingAs(user).read('/v1/players/me')).id).toBe(user.id);
});

it('an instance in which a task never ends is no longer live', async () => {
  await occupy(await playerAt('192.0.2.1'));
  expect((await server.api.get('/health/live')).status).toBe(200);
  await server.skip(130_000);
  expect(codeOf(await server.api.get('/health/live'))).toBe('503 unavailable');
});
