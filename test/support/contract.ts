import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020';
import addFormats from 'ajv-formats';
import { parse } from 'yaml';
import { ROOT } from './process';

export const contract = parse(readFileSync(join(ROOT, 'openapi.yaml'), 'utf8'));

export const operations = Object.entries(contract.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    path,
    method,
    parameters: operation.parameters ?? [],
  })),
);

// Clients must tolerate unknown fields, but the server must send none that the contract lacks.
const closed = JSON.parse(JSON.stringify(contract), (_key, value) =>
  value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value,
);
const ajv = addFormats(new Ajv({ strict: false })).addSchema(closed, 'contract');

/** Why a value does not fit the schema at a path in the contract, or null. */
export function misfit(path, value) {
  const pointer = path.map((part) => encodeURIComponent(String(part).replaceAll('/', '~1'))).join('/');
  const validate = ajv.getSchema(`contract#/${pointer}`);
  return validate(value)
    ? null
    : `${ajv.errorsText(validate.errors)} in ${JSON.stringify(value).slice(0, 2000)}`;
}

export function checkSchema(name, value) {
  const fault = misfit(['components', 'schemas', name], value);
  if (fault) throw new Error(`Not a ${name}: ${fault}`);
}

const literalFirst = operations
  .map((operation) => ({
    operation,
    pattern: new RegExp(`^${operation.path.replace(/{\w+}/g, '[^/]+')}/?(\\?|$)`),
  }))
  .sort((a, b) => a.operation.path.split('{').length - b.operation.path.split('{').length);

/** Throws unless openapi.yaml describes this answer: its status, type, body, headers and error code. */
export function checkAnswer(method, url, { status, headers, body }) {
  const fail = (why) => {
    throw new Error(`${method} ${url} answered ${status}, but ${why}`);
  };
  const operation = literalFirst.find(
    (route) => route.operation.method === method && route.pattern.test(url),
  )?.operation;
  if (!operation)
    return status === 404 ? checkSchema('Problem', body) : fail('the contract has no such route');
  const described =
    operation.responses[status] ?? fail(`the contract has no such status: ${JSON.stringify(body)}`);
  for (const name of Object.keys(described.headers ?? {}))
    if (!headers[name.toLowerCase()]) fail(`without ${name}`);
  if (!described.content) return;

  const type = headers['content-type'].split(';')[0];
  if (!described.content[type]) fail(`as ${type}`);
  if (!type.endsWith('json')) return;
  const fault = misfit(
    ['paths', operation.path, method, 'responses', status, 'content', type, 'schema'],
    body,
  );
  if (fault) fail(fault);
  if (status >= 400 && !described.description.includes(`\`${body.code}\``))
    fail(`the contract lacks its code ${body.code}`);
}
