// The contract as a Postman collection, in format 2.1: a first game to run, then a folder for each tag.
import { STATUS_CODES } from 'node:http';
import type { OpenAPIObject } from '@nestjs/swagger';
import { RULESET_IDS } from '../../engine/rulesets/catalogue';
import { ACT_AS } from '../../platform/routing/route-policy';
import { RECORDED_EXAMPLES } from './document';
import {
  type Endpoint,
  endpointsOf,
  type Operation,
  type Parameter,
  variableFor,
  variablesKeptBy,
} from './operations';
import { FIRST_GAME, type Step } from './postman-first-game';

const DESCRIPTION = `Every operation of the Taba API. \`baseUrl\` is already the server that this came from.

- **Start with "A first game".** Send its requests in order, or run the collection, which plays that game and then stops.
- **Nothing needs copying.** Scripts keep each new token and id in the collection's variables. When you create a second player, the first moves to \`otherToken\` and \`otherPlayerId\`.
- **Optional parameters are switched off.** Tick one to send it.
- **As the operator,** set \`adminKey\` to one of the server's \`ADMIN_KEYS\`.

The guide to games, entries and frames is at \`/docs\` on the same server.`;

const VARIABLES = {
  token: '',
  playerId: '',
  gameId: '',
  nextMove: '',
  otherToken: '',
  otherPlayerId: '',
  ruleset: RULESET_IDS[0],
  tokenId: '',
  pictureLinkId: '',
  adminKey: '',
  webhookId: '',
  eventId: '',
};

const HEADER_VALUES: Record<string, string | undefined> = {
  [ACT_AS]: '{{playerId}}',
  'Idempotency-Key': '{{$guid}}',
};

const asText = (value: unknown): string =>
  typeof value === 'string' ? value : JSON.stringify(value, null, 2);

const bearer = (variable: string): object => ({
  type: 'bearer',
  bearer: [{ key: 'token', value: `{{${variable}}}`, type: 'string' }],
});

/** By the first way in that the operation lists. Without an `auth`, a request has the collection's, a player's token. */
function authOf({ security: [first = {}] }: Operation): object | undefined {
  if ('token' in first) return undefined;
  return 'adminKey' in first ? bearer('adminKey') : { type: 'noauth' };
}

function valueOf(path: string, parameter: Parameter): string {
  const { name, schema } = parameter;
  const variable = variableFor(path, parameter);
  return variable
    ? `{{${variable}}}`
    : (HEADER_VALUES[name] ?? String(schema?.example ?? schema?.default ?? ''));
}

/** The first example is the request's body. The others are shown, to paste in its place. */
function descriptionOf({ description, requestBody }: Operation): string {
  const others = Object.values(requestBody?.content['application/json']?.examples ?? {})
    .slice(1)
    .map(({ summary, value }) => `- ${summary}: \`${JSON.stringify(value)}\``);
  return [description, others.length > 0 && `Other bodies:\n${others.join('\n')}`]
    .filter(Boolean)
    .join('\n\n');
}

function requestOf({ method, path, operation }: Endpoint, step?: Step): object {
  const fieldsIn = (place: string): { key: string; value: string; disabled: boolean }[] =>
    operation.parameters
      .filter((parameter) => parameter.in === place)
      .map((parameter) => ({
        key: parameter.name,
        value: step?.parameters?.[parameter.name] ?? valueOf(path, parameter),
        disabled: !parameter.required && !step?.parameters?.[parameter.name],
        description: parameter.description,
      }));
  const [example] = Object.values(operation.requestBody?.content['application/json']?.examples ?? {});
  const body = step?.body ?? (example && asText(example.value));
  const segments = path
    .replace(/{(\w+)}/g, ':$1')
    .split('/')
    .slice(1);
  const query = fieldsIn('query');
  const search = query.filter(({ disabled }) => !disabled).map(({ key, value }) => `${key}=${value}`);
  return {
    method,
    description: step?.description ?? descriptionOf(operation),
    auth: authOf(operation),
    header: [...(body ? [{ key: 'Content-Type', value: 'application/json' }] : []), ...fieldsIn('header')],
    url: {
      raw: `{{baseUrl}}/${segments.join('/')}${search.length > 0 ? '?' : ''}${search.join('&')}`,
      host: ['{{baseUrl}}'],
      path: segments,
      variable: fieldsIn('path'),
      query,
    },
    body: body && { mode: 'raw', raw: body, options: { raw: { language: 'json' } } },
  };
}

/** Postman runs this after the answer. */
function scriptOf(operation: Operation, more: string[] = []): object[] {
  const kept = variablesKeptBy(operation);
  const isNewCaller = 'token' in kept && 'playerId' in kept;
  const keeping = [
    'const keep = (name, value) => value && pm.collectionVariables.set(name, value);',
    'if (pm.response.code < 300) {',
    '  const body = pm.response.json();',
    ...(isNewCaller
      ? [
          "  keep('otherToken', pm.collectionVariables.get('token'));",
          "  keep('otherPlayerId', pm.collectionVariables.get('playerId'));",
        ]
      : []),
    ...Object.entries(kept).map(
      ([name, place]) => `  keep('${name}', body.${place.replace('.0.', '[0]?.')});`,
    ),
    '}',
  ];
  const exec = [...(Object.keys(kept).length > 0 ? keeping : []), ...more];
  return exec.length > 0 ? [{ listen: 'test', script: { type: 'text/javascript', exec } }] : [];
}

/** The recorded successes, which Postman lists under their request. */
const savedAnswersOf = ({ responses }: Operation): object[] =>
  Object.entries(responses)
    .filter(([status]) => Number(status) < 300)
    .flatMap(([status, { content = {} }]) =>
      Object.entries(content).flatMap(([type, { examples = {} }]) =>
        Object.keys(examples).map((name) => ({
          name: RECORDED_EXAMPLES[name].summary,
          code: Number(status),
          status: STATUS_CODES[status],
          header: [{ key: 'Content-Type', value: type }],
          body: asText(RECORDED_EXAMPLES[name].value),
        })),
      ),
    );

function foldersOf(contract: OpenAPIObject): object[] {
  const endpoints = endpointsOf(contract);
  const firstGame = FIRST_GAME.flatMap((step) =>
    endpoints
      .filter(({ operation }) => operation.operationId === step.operationId)
      .map((endpoint) => ({
        name: step.name,
        request: requestOf(endpoint, step),
        event: scriptOf(endpoint.operation, step.script),
      })),
  );
  const reference = (contract.tags ?? []).map(({ name, description }) => ({
    name,
    description,
    item: endpoints
      .filter(({ operation }) => operation.tags?.[0] === name)
      .map((endpoint) => ({
        id: endpoint.operation.operationId,
        name: endpoint.operation.summary,
        request: requestOf(endpoint),
        event: scriptOf(endpoint.operation),
        response: savedAnswersOf(endpoint.operation),
      })),
  }));
  return [{ name: 'A first game', item: firstGame }, ...reference];
}

/** Does once the work that every caller shares, and gives the function that finishes the collection for one address. */
export function postmanCollection(contract: OpenAPIObject): (baseUrl: string) => object {
  const item = foldersOf(contract);
  return (baseUrl) => ({
    info: {
      name: contract.info.title,
      description: DESCRIPTION,
      version: contract.info.version,
      schema: 'https://schema.getpostman.com/json/collection/v2.1.0/collection.json',
    },
    auth: bearer('token'),
    variable: Object.entries({ baseUrl, ...VARIABLES }).map(([key, value]) => ({ key, value })),
    item,
  });
}
