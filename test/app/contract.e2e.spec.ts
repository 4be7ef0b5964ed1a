import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOUNDS, playOut } from '../support/api';
import { checkSchema, contract, misfit, operations, pathOf } from '../support/contract';
import { operatorOf, WITH_OPERATOR } from '../support/operator';
import { ROOT } from '../support/process';
import { startServer } from '../support/server';

let anyone, amira, operator;

beforeAll(async () => {
  anyone = (await startServer({ env: WITH_OPERATOR })).api;
  operator = operatorOf(anyone);
  amira = await anyone.newPlayer();
});

describe('openapi.yaml', () => {
  it('is what the service serves: if not, run npm run generate', async () => {
    const served = await (await fetch(`${anyone.url}/openapi.yaml`)).text();
    expect(contract.servers).toEqual([{ url: 'http://127.0.0.1:3000' }]);
    expect(served).toBe(
      readFileSync(join(ROOT, 'openapi.yaml'), 'utf8').replace(
        /"?http:\/\/127.0.0.1:3000"?/,
        `"${anyone.url}"`,
      ),
    );
    expect(await (await fetch(`${anyone.url}/openapi.json`)).json()).toEqual({
      ...contract,
      servers: [{ url: anyone.url }],
    });
  });

  it('is shown by Swagger UI, to which / leads', async () => {
    const page = await fetch(anyone.url);
    expect([page.url, await page.text()]).toEqual([
      `${anyone.url}/docs`,
      expect.stringContaining('swagger-ui-bundle.js'),
    ]);
  });

  it.each(operations.map((operation) => [operation.operationId, operation]))(
    'describes %s',
    (_id, { summary, responses, requestBody }) => {
      expect(summary).toBeTruthy();
      expect(Object.keys(responses)).toEqual(expect.arrayContaining(['400', '500']));
      expect(
        Object.keys(responses).filter(
          (status) => !responses[status].content && !['204', '304'].includes(status),
        ),
      ).toEqual([]);
      if (requestBody)
        expect(Object.values(requestBody.content['application/json'].examples ?? {})).toContainEqual({
          summary: expect.any(String),
          value: expect.any(Object),
        });
    },
  );

  it("does not let one ruleset's position pass for the other's", async () => {
    const [hyena, hounds] = [await amira.createGame(), await amira.createGame({ ruleset: HOUNDS })];
    expect(() => checkSchema('Game', { ...hyena, position: hounds.position })).toThrow();
    expect(() => checkSchema('Game', { ...hyena, legalMoves: [{ type: 'bear-off', from: 30 }] })).toThrow();
  });
});

describe('every example works when sent', () => {
  /** A game with repeatable dice, played up to the first choice that offers this move and no other like it. */
  async function gameOffering(request, { until: _until, ...move }, seed = 'a') {
    const fits = (legal) => Object.entries(move).every(([field, value]) => legal[field] === value);
    const stopAt = ({ legalMoves }) => legalMoves.filter(fits).length === 1;
    const start = await amira.createGame({
      seats: ['me', 'me'],
      dice: { mode: 'seeded', seed },
      ...request,
    });
    const { game } = await playOut(amira, start, { stopAt });
    return game.status === 'active' ? game : gameOffering(request, move, `${seed}a`);
  }
  const inHounds = (move) => gameOffering({ ruleset: HOUNDS, options: { beads: 3 } }, move);
  const inHyena = (move) => gameOffering({ options: { trackLength: 40 } }, move);

  /** A game in which each example of a move is legal. */
  const gamesForMoves = {
    enter: inHounds,
    advance: inHounds,
    pay: inHyena,
    walk: inHyena,
    sticks: () =>
      amira.createGame({
        ruleset: HOUNDS,
        seats: ['me', 'me'],
        options: { firstSeat: 0 },
        dice: { mode: 'manual' },
      }),
    manual: () => amira.createGame({ seats: ['me', 'me'], dice: { mode: 'manual' } }),
  };

  async function idFor({ operationId, path }, name, example) {
    if (path.startsWith('/v1/rulesets')) return example.position?.sides ? HOUNDS : 'hyena';
    if (path.startsWith('/v1/admin/players')) return (await anyone.newPlayer()).id;
    if (path.includes('/tokens/')) return (await amira.post('/v1/players/me/tokens')).body.id;
    if (path.startsWith('/v1/admin/webhooks'))
      return (await operator.post('/v1/admin/webhooks', { url: anyone.url, types: ['turn.waiting'] })).body
        .id;
    if (operationId === 'joinGame')
      return (await (example.bot ? amira : await anyone.newPlayer()).createGame()).id;
    return (await (gamesForMoves[name]?.(example) ?? amira.createGame({ seats: ['me', 'me'] }))).id;
  }

  // No example can hold a good ID token: sign-in has tests of its own.
  const examples = operations
    .filter(({ operationId }) => operationId !== 'createSession')
    .flatMap((operation) =>
      Object.entries(operation.requestBody?.content['application/json'].examples ?? {}).map(
        ([name, { value }]) => [operation.operationId, name, operation, value],
      ),
    );

  it.each(examples)('%s: %s', async (_id, name, operation, example) => {
    const { path, method } = operation;
    expect(
      misfit(['paths', path, method, 'requestBody', 'content', 'application/json', 'schema'], example),
    ).toBeNull();
    const client = path.startsWith('/v1/admin') ? operator : amira;
    // A webhook's address is the one part that must be ours.
    const body = example.url ? { ...example, url: anyone.url } : example;
    const { status, text } = await client.send(
      method,
      pathOf(operation, { id: await idFor(operation, name, example) }),
      body,
    );
    expect(status < 300 || text).toBe(true);
  });
});

describe('the rulesets', () => {
  it('are listed with their rules, options and odds', async () => {
    const [hounds, hyena] = await anyone.all('/v1/rulesets', 1);
    expect(hounds).toMatchObject({
      id: HOUNDS,
      seats: { min: 2, max: 2 },
      optionsSchema: { properties: { beads: { maximum: 5, default: 5 } } },
    });
    expect(hounds.throw.odds.map(({ probability }) => probability * 16)).toEqual([4, 6, 4, 1, 1]);
    expect(hyena.rules.flatMap(({ rulings }) => rulings).join()).toContain(
      'Tabas cannot buy steps on the way home',
    );
    expect((await anyone.read('/v1/rulesets/hyena?trackLength=20&seatCount=3')).options).toMatchObject({
      trackLength: 20,
      hunt: true,
    });
    expect((await anyone.get('/v1/rulesets/chess')).status).toBe(404);
  });
});
