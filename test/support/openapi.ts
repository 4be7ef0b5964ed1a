import { readFileSync } from 'node:fs';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const { compileContract } = globalThis.requireShared('./compiled-contracts');

export const operationsIn = (document) =>
  Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      path,
      method,
      parameters: operation.parameters ?? [],
    })),
  );

/** An OpenAPI document, to check values against. If `isClosed`, an object may hold no field that it lacks. */
export function readContract(file, { isClosed = false } = {}) {
  const { json, ajv } = compileContract(readFileSync(file, 'utf8'), isClosed);
  const document = JSON.parse(json);
  const operations = operationsIn(document);
  const literalFirst = operations
    .toSorted((a, b) => a.path.split('{').length - b.path.split('{').length)
    .map((operation) => [operation, new RegExp(`^${operation.path.replace(/{\w+}/g, '[^/]+')}/?(\\?|$)`)]);

  return {
    document,
    operations,
    operationAt: (method, url) =>
      literalFirst.find(([operation, pattern]) => operation.method === method && pattern.test(url))?.[0],
    /** Why a value does not fit the schema at a path in the document, or null. */
    misfit(path, value) {
      const pointer = path.map((part) => encodeURIComponent(String(part).replaceAll('/', '~1'))).join('/');
      const validate = ajv.getSchema(`contract#/${pointer}`);
      return validate(value)
        ? null
        : `${ajv.errorsText(validate.errors)} in ${JSON.stringify(value).slice(0, 2000)}`;
    },
  };
}

const FIXTURES = join(__dirname, '../fixtures');

/** The contract of each release, as a client generated from it would read it. */
export const releases = readdirSync(FIXTURES).map((name) => ({
  name,
  ...readContract(join(FIXTURES, name, 'openapi.yaml')),
}));

/** Every field and enum value that a schema allows, as paths that do not depend on how it is named or split up. */
function fieldsIn(document, schema, path) {
  if (schema.$ref) return fieldsIn(document, document.components.schemas[schema.$ref.split('/').pop()], path);
  return [
    path,
    ...(schema.enum ?? []).map((value) => `${path} = ${value}`),
    ...[schema.anyOf, schema.oneOf, schema.allOf].flatMap((all = []) =>
      all.flatMap((one) => fieldsIn(document, one, path)),
    ),
    ...(schema.items ? fieldsIn(document, schema.items, `${path}[]`) : []),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, inner]) =>
      fieldsIn(document, inner, `${path}.${name}`),
    ),
  ];
}

function offersIn(document) {
  const inContent = (content = {}, path) =>
    Object.entries(content).flatMap(([type, { schema }]) => fieldsIn(document, schema, `${path} ${type} `));
  return operationsIn(document).flatMap(
    ({ operationId: id, method, path, parameters, requestBody, responses }) => [
      `${id} is ${method} ${path}`,
      // A list with commas between its values still takes one value alone.
      ...parameters.flatMap(({ name, in: place, schema, explode }) =>
        fieldsIn(document, explode === false ? schema.items : schema, `${id} ${place} ${name}`),
      ),
      ...inContent(requestBody?.content, `${id} takes`),
      ...Object.entries(responses).flatMap(([status, { content, headers = {} }]) => [
        `${id} ${status}`,
        ...Object.keys(headers).map((name) => `${id} ${status} header ${name}`),
        ...inContent(content, `${id} ${status}`),
      ]),
    ],
  );
}

/** What a released document offered, and a later one does not. */
export function offersLost(released, later) {
  const kept = new Set(offersIn(later));
  return [...new Set(offersIn(released))].filter((offer) => !kept.has(offer));
}

const rulesetOfGame = new Map();

/** What a release's clients would meet of an answer. They ask about no later ruleset, and must pass one over in a list. */
export function knownTo({ document }, value, url = '') {
  const known = document.components.schemas.Ruleset.properties.id.enum;
  const isKnown = (id) => !id || known.includes(id);
  const isKnownItem = (item) => isKnown(item?.ruleset ?? item?.game?.ruleset ?? (item?.board && item.id));
  if (value?.ruleset) rulesetOfGame.set(value.id, value.ruleset);
  const [, kind, id] = /^\/v1\/(games|rulesets)\/([\w-]+)\//.exec(url) ?? [];
  if (!isKnownItem(value) || !isKnown(kind === 'games' ? rulesetOfGame.get(id) : id)) return undefined;
  return value?.items ? { ...value, items: value.items.filter(isKnownItem) } : value;
}

/** Why a client of some release could not read this answer, or null. */
export function releasedMisfit(method, url, { status, headers, body }, among = releases) {
  const type = headers['content-type']?.split(';')[0] ?? '';
  // Only an operator can bring this about, and the first release had none.
  if (body?.code === 'banned') return null;
  for (const release of among) {
    const { name, operationAt, misfit } = release;
    const [operation, known] = [operationAt(method, url), knownTo(release, body, url)];
    if (!operation || !type.endsWith('json') || !known) continue;
    const described = ['paths', operation.path, method, 'responses', status, 'content', type, 'schema'];
    const fault =
      status >= 400
        ? misfit(['components', 'schemas', 'Problem'], body)
        : operation.responses[status]?.content?.[type]
          ? misfit(described, known)
          : `it knows no such answer`;
    if (fault) return `a client of ${name} cannot read it: ${fault}`;
  }
  return null;
}
