import fc from 'fast-check';
import { RESIGN } from '../support/api';
import { misfit, operations, pathOf } from '../support/contract';
import { serverDatabase } from '../support/database';
import { operatorOf, WITH_OPERATOR } from '../support/operator';
import { startServer } from '../support/server';
import { together } from '../support/waiting';

const REQUESTS_PER_ROUTE = 144;

const oddText = fc.oneof(
  fc.string({ unit: 'binary', minLength: 1, maxLength: 30 }),
  fc.constantFrom(
    '',
    '\0',
    'a\ud800',
    "' OR 1=1 --",
    '<script>',
    '%',
    '$1',
    '__proto__',
    'x'.repeat(300),
    '-1',
    '1.5',
    '1e3',
    '2147483648',
    '9'.repeat(30),
    'null',
    'NaN',
  ),
);
const oddValue = fc.oneof(
  oddText,
  fc.constantFrom(
    null,
    true,
    -1,
    0.5,
    2 ** 31,
    1e300,
    [],
    {},
    [null],
    [[]],
    { toString: 1 },
    { length: 1e9 },
    undefined,
  ),
  fc.jsonValue({ maxDepth: 2 }),
);

/** The path to every value inside some JSON. */
const placesIn = (value, path = []) =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => [[...path, key], ...placesIn(inner, [...path, key])])
    : [];

function withValueAt(json, path, value) {
  const copy = JSON.parse(JSON.stringify(json));
  Object.defineProperty(
    path.slice(0, -1).reduce((inner, key) => inner[key], copy),
    path.at(-1),
    { value, enumerable: true },
  );
  return JSON.parse(JSON.stringify(copy));
}

const encode = (text) => encodeURIComponent(text.toWellFormed());
const asParameter = (text) => (/^-?\d+$/.test(text) ? Number(text) : /^(true|false)$/i.test(text) || text);

/** Changes to a good request, each of which the contract forbids. */
function spoilers({ path, method, parameters, requestBody, security }) {
  const here = ['paths', path, method];
  const isPicture = /\.(png|svg|txt)$/.test(path);
  const spoilers = isPicture
    ? []
    : [fc.stringMatching(/^z[a-z]{1,8}$/).map((name) => ({ query: `${name}=1` }))];
  if (security.length > 0)
    spoilers.push(
      fc.stringMatching(/^[!-~]{1,40}$/).map((token) => ({ headers: { Authorization: `Bearer ${token}` } })),
    );

  parameters.forEach(({ name, in: place }, index) => {
    const isBad = (text) =>
      [text, asParameter(text)].every((value) => misfit([...here, 'parameters', index, 'schema'], value));
    if (place === 'path')
      spoilers.push(
        oddText.filter((text) => /[^.]/.test(text) && isBad(text)).map((text) => ({ [name]: encode(text) })),
      );
    // An empty parameter counts as absent, so it is bad only when repeated.
    if (place === 'query')
      spoilers.push(
        oddText.map((text) => ({
          query: `${name}=${encode(text)}${text && isBad(text) ? '' : `&${name}=1`}`,
        })),
      );
    if (name === 'Idempotency-Key')
      spoilers.push(fc.constantFrom('""', 'k'.repeat(256)).map((key) => ({ headers: { [name]: key } })));
  });

  if (['post', 'put', 'patch'].includes(method)) {
    spoilers.push(
      fc.uint8Array({ minLength: 1 }).map((bytes) => ({ body: Buffer.from([0x7b, 0x22, ...bytes]) })),
    );
    spoilers.push(
      fc
        .constantFrom('text/xml', 'nonsense')
        .map((type) => ({ body: Buffer.from('{}'), headers: { 'Content-Type': type } })),
    );
  }
  for (const { value: example } of Object.values(requestBody?.content['application/json'].examples ?? {})) {
    const places = [
      ...placesIn(example),
      ['unknown'],
      ['__proto__'],
      ['options'],
      ['seat'],
      ['dice'],
      ['clock'],
      ['color'],
    ];
    const changed = fc
      .tuple(fc.constantFrom(...places), oddValue)
      .map(([place, value]) => withValueAt(example, place, value));
    const bad = changed.filter(
      (body) => misfit([...here, 'requestBody', 'content', 'application/json', 'schema'], body) !== null,
    );
    spoilers.push({ arbitrary: bad.map((body) => ({ body: Buffer.from(JSON.stringify(body)) })), weight: 4 });
  }
  return fc.oneof(...spoilers);
}

it('over 10,000 bad requests, to every route, get no 500 and store nothing', async () => {
  const database = await serverDatabase();
  const { api, output } = await startServer({
    database,
    env: { ...WITH_OPERATOR, LOG_LEVEL: 'error', TURN_REMINDER_SECONDS: '3600' },
  });
  const operator = operatorOf(api);
  const [amira, badr] = await together(2, () => api.newPlayer());
  const [active, open, ended] = [
    await amira.createGame({ seats: ['me', 'me'] }),
    await badr.createGame(),
    await amira.createGame({ seats: ['me', 'me'] }),
  ];
  await amira.move(ended, RESIGN);
  const ids = {
    joinGame: open.id,
    leaveGame: (await amira.createGame()).id,
    rematch: ended.id,
    getPlayer: amira.id,
    listRatingChanges: amira.id,
  };

  await operator.read('/v1/admin/events');
  const tables = await database.query(
    `SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename NOT IN ('uptime', 'presence')`,
  );
  // Even a refused request shows that its player was there.
  const contents = () =>
    Promise.all(
      tables.map(({ tablename }) =>
        database.query(`SELECT (to_jsonb(t) - 'seen_at')::text AS row FROM ${tablename} t ORDER BY 1`),
      ),
    );
  const before = await contents();

  let refused = 0;
  const accepted = [];
  for (const [seed, operation] of operations.entries()) {
    const { method, operationId, requestBody } = operation;
    const [example] = Object.values(requestBody?.content['application/json'].examples ?? {});
    const goodId =
      ids[operationId] ?? (operation.path.includes('rulesets') ? 'hounds-and-jackals' : active.id);
    const requests = fc.sample(spoilers(operation), { seed, numRuns: REQUESTS_PER_ROUTE });
    await together(4, async () => {
      for (const { query, headers, body = example?.value, ...parts } of requests.splice(
        0,
        REQUESTS_PER_ROUTE / 4,
      )) {
        const path =
          pathOf(operation, { id: goodId, playerId: badr.id, ...parts }) + (query ? `?${query}` : '');
        const { status } = await (path.startsWith('/v1/admin') ? operator : amira).send(
          method,
          path,
          body,
          headers,
        );
        // The health and metrics routes take anything.
        if (status >= 400 && status < 500) refused++;
        else if (status >= 500 || path.startsWith('/v1'))
          accepted.push(`${status} ${method} ${path} ${body}`);
      }
    });
  }

  expect(accepted).toEqual([]);
  expect(refused).toBeGreaterThanOrEqual(10_000);
  expect(await contents()).toEqual(before);
  expect(output.stdout).not.toContain('request failed');
});
