import { Controller, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Static, Type } from '@sinclair/typebox';
import type { Response } from 'express';
import { proxyPrefix } from '../platform/http/proxies';
import { Route } from '../platform/routing/route';
import { object, text } from '../platform/schema/shorthands';
import { VERSION } from '../platform/settings/package';

const PATHS = {
  docs: '/docs',
  contract: '/openapi.json',
  postman: '/postman.json',
  play: '/play',
  rulesets: '/v1/rulesets',
  players: '/v1/players',
  games: '/v1/games',
  matchmaking: '/v1/matchmaking',
  records: '/v1/records',
};

const JSON_BODY = { 'Content-Type': 'application/json' };
const AS_PLAYER = { ...JSON_BODY, Authorization: 'Bearer {token}' };

const FIRST_GAME = [
  {
    description:
      'Create a player, if this server lets anyone sign up. Use the token in the answer as {token}.',
    method: 'POST',
    path: PATHS.players,
    headers: JSON_BODY,
    body: { name: 'Amira' },
  },
  {
    description:
      'Start a game of Hyena against a bot. The seed makes it the same every time: leave dice out for fair ones. Use the id in the answer as {id}.',
    method: 'POST',
    path: PATHS.games,
    headers: AS_PLAYER,
    body: { ruleset: 'hyena', seats: ['me', 'bot:expert'], dice: { mode: 'seeded', seed: 'sand' } },
  },
  {
    description:
      'Throw until you have a choice. While game.status is active, send one of game.legalMoves to the same path.',
    method: 'POST',
    path: `${PATHS.games}/{id}/moves`,
    headers: AS_PLAYER,
    body: { type: 'throw', until: 'choice' },
  },
];

const textsByName = (description: string): ReturnType<typeof Type.Unsafe<Record<string, string>>> =>
  Type.Unsafe({ type: 'object', additionalProperties: text(), description });

const requestSchema = object(
  {
    description: text(),
    method: text(),
    path: text(),
    headers: textsByName('The headers to send.'),
    body: Type.Unknown(),
  },
  { title: 'FirstGameStep' },
);

const apiIndexSchema = object(
  {
    version: text("This server's release."),
    paths: textsByName(
      "The docs, the contract and the main resources, under a proxy's prefix if there is one.",
    ),
    firstGame: Type.Array(requestSchema, { description: 'Requests to send in order.' }),
  },
  { title: 'ApiIndex' },
);
export type ApiIndex = Static<typeof apiIndexSchema>;

const apiIndex = (prefix: string): ApiIndex => ({
  version: VERSION,
  paths: Object.fromEntries(Object.entries(PATHS).map(([name, path]) => [name, prefix + path])),
  firstGame: FIRST_GAME.map((request) => ({ ...request, path: prefix + request.path })),
});

@ApiTags('Operations')
@Controller('v1')
export class IndexController {
  @Route('GET', '', {
    id: 'getIndex',
    summary: 'Find your way around the API',
    description: 'It needs no token, even on a server that is closed to anonymous callers.',
    auth: 'open',
    answer: {
      description: 'The version, the main paths, and the three requests of a first game.',
      schema: apiIndexSchema,
    },
  })
  read(@Res({ passthrough: true }) response: Response): ApiIndex {
    return apiIndex(proxyPrefix(response.req));
  }
}
