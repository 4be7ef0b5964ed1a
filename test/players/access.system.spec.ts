import { Api, RESIGN } from '../support/api';
import { callOperation, firstExample } from '../support/operations';
import { operations } from '../support/contract';
import { ban, feedOf, newUser, operatorOf, WITH_OPERATOR } from '../support/operator';
import { startServer } from '../support/server';
import { together } from '../support/waiting';

const API = operations.filter(({ path }) => path.startsWith('/v1'));
/** What stays open where ANONYMOUS_ACCESS is false. */
const ALWAYS_OPEN = [
  'getIndex',
  'listRulesets',
  'getRuleset',
  'listLanguages',
  'getMessages',
  'getLinkedPng',
  'getLinkedSvg',
  'createPlayer',
  'createSession',
];
/** Refused to everyone here, since this server has neither sign-up nor sign-in. */
const CLOSED = ['createPlayer', 'createSession'];

const takes = ({ security }, ...schemes) =>
  security.some((way) => Object.keys(way).join() === schemes.join());
const gate = ({ status, code }) =>
  ['unauthenticated', 'not-allowed', 'banned'].includes(code)
    ? `${status} ${code}`
    : status < 500 && 'admitted';

let server, anyone, operator, banned, other, eventId;

beforeAll(async () => {
  server = await startServer({
    env: { ...WITH_OPERATOR, SIGNUP: 'closed', ANONYMOUS_ACCESS: 'false', LOG_LEVEL: 'trace' },
  });
  [anyone, operator] = [server.api, operatorOf(server)];
  [banned, other] = [await newUser(operator), await newUser(operator, 'u-17')];
  await ban(operator, banned);
  await other.createGame();
  [{ id: eventId }] = await feedOf(operator)();
});

/** A new player, and an id of theirs on which the operation can succeed. */
async function sceneFor({ path, operationId }) {
  const player = await newUser(operator);
  const idOf = async () => {
    if (path.includes('/rulesets')) return 'hounds-and-jackals';
    if (path.includes('/webhooks/'))
      return (await operator.post('/v1/admin/webhooks', { url: server.url, types: ['turn.waiting'] })).body
        .id;
    if (path.includes('/me/tokens/')) return (await player.post('/v1/players/me/tokens')).body.id;
    if (path.includes('/picture-links/'))
      return (await player.post(`/v1/games/${(await player.createGame()).id}/picture-links`)).body.id;
    if (!path.includes('/games/{id}')) return player.id;
    if (operationId === 'joinGame') return (await other.createGame()).id;
    const game = await player.createGame({
      visibility: 'private',
      seats: ['me', operationId === 'leaveGame' ? 'open' : 'me'],
      options: { trackLength: 20 },
    });
    if (operationId === 'removeImport')
      return (await player.post('/v1/games/import', await player.read(`/v1/games/${game.id}/record`))).body
        .id;
    if (operationId === 'rematch') await player.move(game, RESIGN);
    return game.id;
  };
  return { player, parts: { id: await idOf(), playerId: other.id, otherId: other.id, eventId } };
}

const scenesForReading = new Map();

/** A scene for each of the three callers that get in. Reading changes none, so reads of one kind of id share one. */
async function scenesFor(operation) {
  if (operation.method !== 'get') return together(3, () => sceneFor(operation));
  const kind = /\/rulesets|\/webhooks\/|\/me\/tokens\/|\/picture-links\/|\/games\/{id}/.exec(
    operation.path,
  )?.[0];
  if (!scenesForReading.has(kind)) scenesForReading.set(kind, await sceneFor(operation));
  return Array(3).fill(scenesForReading.get(kind));
}

/** Keeps the example's webhook on our own server. */
const aimedHere = (operation) =>
  firstExample(operation)?.url
    ? {
        ...operation,
        requestBody: {
          content: {
            'application/json': { examples: [{ value: { url: server.url, types: ['turn.waiting'] } }] },
          },
        },
      }
    : operation;

/** The operator takes no seat, but may give one in its own game to a bot. */
async function seatBotAsOperator() {
  const { id } = await operator.createGame({ seats: ['open', 'open'] });
  return operator.post(`/v1/games/${id}/players`, { bot: 'random' });
}

describe.each(API.map((operation) => [operation.operationId, operation]))('%s', (id, documented) => {
  it('admits nobody, a player, a banned player, the operator, and the operator as a player, as its contract says', async () => {
    const operation = aimedHere(documented);
    const admitted = CLOSED.includes(id) ? '403 not-allowed' : 'admitted';
    const [first, second, third] = await scenesFor(operation);
    const call = (client, { parts } = first) => callOperation(client, operation, parts);

    expect(gate(await call(anyone))).toBe(ALWAYS_OPEN.includes(id) ? admitted : '401 unauthenticated');
    expect(gate(await call(new Api(server.url, 'x'.repeat(40))))).toBe('401 unauthenticated');
    for (const client of [banned, operator.actingAs(banned)])
      expect(gate(await call(client))).toBe('403 banned');
    expect(gate(await call(other.actingAs(first.player)))).toBe('403 not-allowed');

    const [asPlayer, asActor, asOperator] = [
      await call(first.player),
      await call(operator.actingAs(second.player), second),
      await (id === 'joinGame' ? seatBotAsOperator() : call(operator, third)),
    ];
    expect([gate(asPlayer), gate(asOperator)]).toEqual(
      ['token', 'adminKey'].map((scheme) => (takes(operation, scheme) ? admitted : '403 not-allowed')),
    );
    expect([asActor.status, operation.parameters.some(({ name }) => name === 'Taba-Player')]).toEqual([
      asPlayer.status,
      takes(operation, 'token'),
    ]);
    expect([asPlayer.status, asOperator.status].some((status) => status < 300)).toBe(!CLOSED.includes(id));
    expect(takes(operation, 'token')).toBe(!operation.path.startsWith('/v1/admin'));
  });
});

it('no key or token has reached the log, at its fullest', () => {
  expect(server.output.stdout).toContain('POST /v1/admin/webhooks 201');
  expect(server.output.stdout + server.output.stderr).not.toMatch(
    /of-the-operator|taba_[\w-]{40}|whsec_|u-17/,
  );
});

it('with none of the settings, anyone reads, and nobody is the operator', async () => {
  const { api, database, stop } = await startServer();
  const amira = await api.newPlayer();
  const game = await amira.createGame({ seats: ['me', 'me'] });
  for (const operation of API) {
    const call = async (client) =>
      gate(
        await callOperation(client, operation, {
          id: operation.path.includes('rulesets') ? 'hyena' : game.id,
        }),
      );
    const isOpen = operation.operationId === 'createSession' ? '403 not-allowed' : 'admitted';
    expect([operation.operationId, await call(api)]).toEqual([
      operation.operationId,
      takes(operation) ? isOpen : '401 unauthenticated',
    ]);
    expect(await call(operatorOf(api))).toBe('401 unauthenticated');
    if (!takes(operation, 'token')) expect(await call(amira)).toBe('403 not-allowed');
  }
  await stop();
  expect(await database.query('SELECT FROM outbox UNION ALL SELECT FROM events')).toEqual([]);
});
