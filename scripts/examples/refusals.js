// The errors that routes have in common, recorded from each route by a request made from its contract.
const { playerIdSchema } = require('../../dist/src/platform/routing/path.params');
const { codesIn } = require('./examples');

const UNKNOWN_ID = '5f0c2b1e-8d47-4a39-b6e2-91c7d3a0f458';
const isUuid = ({ schema }) => schema.format === 'uuid' || schema.pattern === playerIdSchema.pattern;
const exampleOf = ({ schema }) => schema.example ?? schema.enum?.[0];

/** A request that the route would take, if what its path names existed. */
function wellFormed({ parameters, security, requestBody }, { admin, badr }) {
  const parts = parameters
    .filter((parameter) => parameter.in === 'path')
    .map((part) => [part.name, isUuid(part) ? UNKNOWN_ID : exampleOf(part)]);
  const needed = parameters.filter((parameter) => parameter.in === 'query' && parameter.required);
  return {
    as: security.some((way) => way.token) ? badr : admin,
    path: Object.fromEntries(parts),
    query: Object.fromEntries(needed.map((each) => [each.name, exampleOf(each)])),
    example: Object.keys(requestBody?.content['application/json'].examples ?? {})[0],
  };
}

const withBody = (body) => ({ example: undefined, body });

/** By code, what to change in that request to be refused. Where that does not work, a scene must `refuse` first. */
function faultsFor(route, request, { admin, badr, banned }) {
  const { method, parameters, security, requestBody } = route;
  const takes = (scheme) => security.some((way) => way[scheme]);
  const part = parameters.find((parameter) => parameter.in === 'path');
  const withPart = (value) => ({ path: { ...request.path, [part.name]: value } });

  function invalid() {
    if (parameters.some(({ name }) => name === 'limit')) return { query: { ...request.query, limit: 0 } };
    if (requestBody?.required) return withBody({});
    return part && isUuid(part) ? withPart('42') : { query: { page: 2 } };
  }

  function notAllowed() {
    if (route.operationId === 'getMetrics')
      return { as: undefined, headers: { Origin: 'https://example.org' } };
    if (!takes('token')) return { as: badr };
    return takes('adminKey') ? { headers: { 'Taba-Player': badr.id } } : { as: admin };
  }

  return {
    'malformed-request': ['post', 'put', 'patch'].includes(method)
      ? withBody('[]')
      : part
        ? withPart('100%')
        : { headers: { 'Content-Length': 'none' } },
    'validation-failed': invalid(),
    unauthenticated: {
      as: security.some((way) => Object.keys(way).length === 0) ? { token: 'taba_x' } : undefined,
    },
    'not-allowed': notAllowed(),
    banned: { as: banned },
    'not-found': part && (isUuid(part) ? {} : withPart('chess')),
    'too-large': withBody(' '.repeat(5 * 1024 * 1024)),
    'unsupported-media-type': { headers: { 'Content-Type': 'application/xml' }, ...withBody('<a/>') },
  };
}

async function refusals(cast) {
  const { routes, refuse } = cast;
  for (const route of routes) {
    const request = wellFormed(route, cast);
    const faults = faultsFor(route, request, cast);
    for (const code of Object.values(route.responses).flatMap(codesIn))
      if (faults[code]) await refuse(route.operationId, code, { ...request, ...faults[code] });
  }
  // These read the same on every route.
  for (const fault of ['unavailable', 'internal', 'rate-limited'])
    await refuse('listGames', fault, { fault });
}

module.exports = { refusals };
