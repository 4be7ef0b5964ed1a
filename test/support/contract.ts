import { join } from 'node:path';
import { knownTo, readContract, releasedMisfit, releases } from './openapi';
import { ROOT } from './process';

// Clients must tolerate unknown fields, but the server must send none that the contract lacks.
const current = readContract(join(ROOT, 'openapi.yaml'), { isClosed: true });
export const { document: contract, operations, misfit } = current;

/** Throws unless a value fits the schema of this name, here and in every release that had one. */
export function checkSchema(name, value) {
  for (const { document, misfit } of [current, ...releases.filter((release) => knownTo(release, value))]) {
    const fault =
      (document === contract || document.components.schemas[name]) &&
      misfit(['components', 'schemas', name], value);
    if (fault) throw new Error(`Not a ${name}: ${fault}`);
  }
}

/** Throws unless openapi.yaml describes this answer (status, type, body, headers, code), and released clients can read it. */
export function checkAnswer(method, url, response) {
  const { status, headers, body } = response;
  const fail = (why) => {
    throw new Error(`${method} ${url} answered ${status}, but ${why}`);
  };
  const operation = current.operationAt(method, url);
  if (!operation)
    return (
      ([404, 405].includes(status) && !misfit(['components', 'schemas', 'Problem'], body)) ||
      fail('the contract has no such route')
    );
  const described =
    operation.responses[status] ?? fail(`the contract has no such status: ${JSON.stringify(body)}`);
  for (const name of Object.keys(described.headers ?? {}))
    if (!headers[name.toLowerCase()]) fail(`without ${name}`);
  if (!described.content) return;

  const type = headers['content-type'].split(';')[0];
  if (!described.content[type]) fail(`as ${type}`);
  if (!/[/+]json$/.test(type)) return;
  const fault =
    misfit(['paths', operation.path, method, 'responses', status, 'content', type, 'schema'], body) ??
    releasedMisfit(method, url, response);
  if (fault) fail(fault);
  if (status >= 400 && !described.description.includes(`\`${body.code}\``))
    fail(`the contract lacks its code ${body.code}`);
}

/** An operation's path, with its parameters filled in. */
export const pathOf = ({ path }, parts) =>
  path.replace(
    /{(\w+)}/g,
    (_match, name) =>
      ({ seq: 1, ruleset: 'hyena', externalId: 'u-17', playerId: parts.id, eventId: parts.id, ...parts })[
        name
      ],
  );
