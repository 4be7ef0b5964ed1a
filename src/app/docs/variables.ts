import { nameIn, type Operation, type Parameter } from './operations';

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
