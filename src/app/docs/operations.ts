import type { OpenAPIObject } from '@nestjs/swagger';

// The parts of our own contract that this folder reads. They are narrower than OpenAPI's types, which allow a
// reference almost anywhere.

export interface Example {
  summary: string;
  description?: string;
  value: unknown;
}

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required?: boolean;
  description?: string;
  examples?: object;
  schema?: { default?: string | number | boolean; example?: string | number; enum?: string[] };
}

export type Content<E> = Record<string, { schema?: { $ref?: string }; examples?: Record<string, E> }>;

export interface Operation {
  operationId: string;
  summary?: string;
  description?: string;
  tags?: string[];
  security: Record<string, string[]>[];
  parameters: Parameter[];
  requestBody?: { content: Content<Example> };
  responses: Record<string, { content?: Content<{ $ref: string }> }>;
}

export interface Endpoint {
  method: string;
  path: string;
  operation: Operation;
}

export const endpointsOf = ({ paths }: Pick<OpenAPIObject, 'paths'>): Endpoint[] =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods as Record<string, Operation>).map(([method, operation]) => ({
      method: method.toUpperCase(),
      path,
      operation,
    })),
  );

/** The name of the component that a `$ref` points to. */
export const nameIn = (reference = ''): string => reference.slice(reference.lastIndexOf('/') + 1);

// What one answer hands to the requests that follow, so that nobody has to copy an id or a token. The Postman
// collection and Swagger UI both work from these two tables.

/** By an answer's schema: the variables that it sets, each with the dotted path of its value in the body. */
const KEPT: Record<string, Record<string, string> | undefined> = {
  NewPlayer: { token: 'token', playerId: 'id' },
  Session: { token: 'token', playerId: 'player.id' },
  Token: { token: 'token' },
  NewToken: { tokenId: 'id' },
  Player: { playerId: 'id' },
  Game: { gameId: 'id' },
  GameUpdate: { gameId: 'game.id' },
  PictureLink: { pictureLinkId: 'id' },
  NewWebhook: { webhookId: 'id' },
  Webhook: { webhookId: 'id' },
  GameEventPage: { eventId: 'items.0.id' },
  DeliveryPage: { eventId: 'items.0.eventId' },
};

/** By the segment before it in a path: the variable that fills a parameter. */
const FILLED: Record<string, string | undefined> = {
  games: 'gameId',
  players: 'playerId',
  blocks: 'otherPlayerId',
  versus: 'otherPlayerId',
  tokens: 'tokenId',
  'picture-links': 'pictureLinkId',
  webhooks: 'webhookId',
  deliveries: 'eventId',
  rulesets: 'ruleset',
  ratings: 'ruleset',
};

export function variablesKeptBy({ responses }: Operation): Record<string, string> {
  const schema = (responses[201] ?? responses[200])?.content?.['application/json']?.schema;
  return KEPT[nameIn(schema?.$ref)] ?? {};
}

/** The variable that fills a parameter of this path, if any does. */
export function variableFor(path: string, parameter: Parameter): string | undefined {
  const segments = path.split('/');
  return parameter.in === 'path' ? FILLED[segments[segments.indexOf(`{${parameter.name}}`) - 1]] : undefined;
}
