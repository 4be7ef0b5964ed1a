import { importContract, requestsIn, runCollection } from '../clients/support/postman';
import { operations } from '../support/contract';
import { ADMIN_KEY, operatorOf, WITH_OPERATOR } from '../support/operator';
import { newReceiver } from '../support/events';
import { startServer } from '../support/server';

let server;

beforeAll(async () => {
  server = await startServer({ env: { ...WITH_OPERATOR, TRUST_PROXY: '1' } });
});

const optionalIn = ({ request: { header, url } }) =>
  [...header, ...url.query].filter(({ key }) => !['Content-Type', 'Accept'].includes(key));

describe("openapi.yaml, imported by Postman's converter", () => {
  let imported;
  beforeAll(async () => (imported = await importContract()));

  /** Sends imported requests. Nothing is changed in them but the game's id, which a person types in. */
  function send(operationIds, { gameId = undefined, ...variables } = {}) {
    const item = operationIds.map((id) => {
      const { summary } = operations.find(({ operationId }) => operationId === id);
      const { name, request } = requestsIn(imported).find((each) => each.name === summary);
      const variable = request.url.variable.map(({ key }) => ({ key, value: gameId }));
      return { name, request: { ...request, url: { ...request.url, variable } } };
    });
    return runCollection({ ...imported, item }, { baseUrl: server.url, ...variables });
  }

  it('plays a first game, given baseUrl and then the token', async () => {
    const [player] = await send(['createPlayer']);
    expect(player).toMatchObject({ status: 201, body: { name: 'Amira' } });
    const bearerToken = player.body.token;
    const [game] = await send(['createGame'], { bearerToken });
    expect(game).toMatchObject({ status: 201, body: { status: 'active', createdBy: player.body.id } });

    const reads = ['getGame', 'listMoves', 'listFrames', 'getBoardText', 'exportRecord', 'listGames'];
    const [move, ...answers] = await send(['makeMove', ...reads], { bearerToken, gameId: game.body.id });
    expect([move.status, ...answers.map(({ status }) => status)]).toEqual([201, ...reads.map(() => 200)]);
    expect(answers[0].body).toEqual(move.body.game);
    expect(answers.at(-1).body.items[0].id).toBe(game.body.id);
  });

  it('invents no value for an optional parameter', () => {
    const parameters = requestsIn(imported).flatMap((item) =>
      optionalIn({ request: { header: [], ...item.request } }),
    );
    expect(parameters.map(({ key }) => key)).toEqual(expect.arrayContaining(['Taba-Player', 'cursor']));
    expect(parameters.filter(({ value }) => value !== '')).toEqual([]);
  });
});

it("with Postman's default import, whatever is refused is told of its placeholders", async () => {
  const imported = await importContract('Schema');
  expect(imported.variable).toContainEqual(
    expect.objectContaining({ key: 'baseUrl', value: 'http://127.0.0.1:3000' }),
  );
  const { token } = await server.api.newPlayer();
  // For a parameter with a pattern, the converter makes up random text instead.
  const isPlaceholder = ({ value }) => /^<\w+>$/.test(value);
  const item = requestsIn(imported).filter(
    ({ request: { header = [], url } }) =>
      header.some(({ key }) => key === 'Taba-Player') && url.variable.every(isPlaceholder),
  );
  const answers = await runCollection({ ...imported, item }, { baseUrl: server.url, bearerToken: token });
  const refused = answers.filter(({ status }) => status >= 400);
  expect(refused.length).toBeGreaterThan(30);
  const untaught = refused.filter(({ body }) => !/is a placeholder.*postman\.json/.test(body.detail));
  expect(untaught.map(({ name, body }) => [name, body.detail])).toEqual([]);
  expect(refused.find(({ name }) => name === 'Create a player').body.detail).toMatch(
    /^Taba-Player holds <\w+>/,
  );
});

describe('/postman.json', () => {
  const download = async (headers = {}) => (await fetch(`${server.url}/postman.json`, { headers })).json();
  const referenceIn = ({ item }) => requestsIn({ item: item.slice(1) });

  it('runs as downloaded: it plays a game to its end, replays it, and stops', async () => {
    const answers = await runCollection(await download());
    const [player, game] = answers.map(({ body }) => body);
    expect(await server.api.game(game)).toMatchObject({ status: 'finished', createdBy: player.id });
    expect(answers.at(-1).body).toMatchObject({ id: game.id, seq: 10 });
  });

  it('has every operation, with its optional parameters there but switched off', async () => {
    const offered = referenceIn(await download()).map((item) => [
      item.id,
      optionalIn(item).map(({ key, disabled }) => `${key} ${disabled ? 'off' : 'on'}`),
    ]);
    const wanted = operations.map(({ operationId, parameters }) => [
      operationId,
      ['header', 'query']
        .flatMap((place) => parameters.filter((parameter) => parameter.in === place))
        .map(({ name, required }) => `${name} ${required ? 'on' : 'off'}`),
    ]);
    expect(Object.fromEntries(offered)).toEqual(Object.fromEntries(wanted));
  });

  it('needs only adminKey to send every operation, since its scripts carry the tokens and ids', async () => {
    const collection = await download();
    const all = referenceIn(collection);
    const withId = (id) => all.find((item) => item.id === id);
    const hook = withId('createWebhook').request.body;
    hook.raw = JSON.stringify({ ...JSON.parse(hook.raw), url: (await newReceiver(operatorOf(server))).url });

    // A folder's order is for reading. These need a token, a game or an id from the one before, or would spoil it.
    const first =
      'createPlayer createPlayer createToken relabelToken revokeToken createGame forkGame makeMove'.split(
        ' ',
      );
    const last =
      `createGame abortGame streamGame rematch importRecord removeImport findMatch createPlayer joinGame findMatch
      leaveGame removeGame deleteWebhook deleteMe deletePlayer`.split(/\s+/);
    // A player's stream never ends.
    const placed = [...first, ...last, 'streamMyGames'];
    const item = [...first.map(withId), ...all.filter(({ id }) => !placed.includes(id)), ...last.map(withId)];

    const answers = await runCollection({ ...collection, item }, { adminKey: ADMIN_KEY });
    const refused = answers
      .filter(({ status }) => status >= 400)
      .map(({ name, body }) => [name, body.detail]);
    expect([answers.length, refused]).toEqual([
      item.length,
      [['Sign in with an ID token', expect.stringContaining('OIDC_ISSUER')]],
    ]);
  });

  it.each([
    [{}, () => server.url],
    [
      {
        'X-Forwarded-Proto': 'https',
        'X-Forwarded-Host': 'games.example.org',
        'X-Forwarded-Prefix': '/taba/',
      },
      () => 'https://games.example.org/taba',
    ],
  ])('has the address that it was fetched from as baseUrl, given %j', async (headers, address) => {
    expect((await download(headers)).variable).toContainEqual({ key: 'baseUrl', value: address() });
    const { servers } = await (await fetch(`${server.url}/openapi.json`, { headers })).json();
    expect(servers).toEqual([{ url: address() }]);
  });
});
