// What to tell a caller whose path or method no route takes. The API has no aliases, so the answer names the right request.
import type { Request } from 'express';
import { distance } from 'fastest-levenshtein';
import { Problem } from '../errors/problem';

/** The part of an Express route's layer that we read. The contract is written from the same routes. */
interface Layer {
  route?: { path: string; methods: Record<string, boolean> };
  /** A router has layers of its own. */
  handle: { stack?: Layer[] };
  match(path: string): boolean;
}

const MOVES = 'POST /v1/games/{id}/moves';

/** By the last word of a path: guesses that look nothing like the request that does the job. */
const HINTS: [words: RegExp, hint: string][] = [
  [/^(join|sit|seats?|accept)$/, 'to take a seat, send POST /v1/games/{id}/players'],
  [/^(leave|decline)$/, 'to leave or decline a waiting game, send DELETE /v1/games/{id}/players/me'],
  [/^(roll|throw|dice)$/, `to throw, send ${MOVES} with {"type":"throw"}`],
  [/^(play|pass|actions?)$/, `to move, send ${MOVES} with one of the game's legalMoves`],
  [/^(resign|forfeit|surrender|quit)$/, `to resign, send ${MOVES} with {"type":"resign"}`],
  [/^(abort|cancel)$/, `to abort, send ${MOVES} with {"type":"abort"}`],
  [/^start$/, 'a game starts by itself when POST /v1/games/{id}/players fills its last seat'],
  [
    /^(state|status|turn|winner|result|legal-?moves)$/,
    'GET /v1/games/{id} has the status, turn, position, legalMoves and winner',
  ],
  [
    /^(log|history|replay)$/,
    'GET /v1/games/{id}/moves reads the log, and GET /v1/games/{id}/frames replays it',
  ],
  [/^(rules|bots)$/, 'GET /v1/rulesets has the rules and the bots of each game'],
  [/^(users?|register|sign-?up|log-?in|auth)$/, 'POST /v1/players creates a player, and gives their token'],
];

/** More than any route has, and little enough to compare with them all at no cost. */
const [LONGEST_PATH, MOST_PARTS] = [200, 7];
const ID = '*';

/** The parts of a path after any `/api` and version, with one sign for anything that may be an id. */
const partsOf = (path: string): string[] =>
  path
    .slice(0, LONGEST_PATH)
    .toLowerCase()
    .replace(/^(\/+api\b)?(\/+v\d+\b)?/, '')
    .split('/')
    .filter(Boolean)
    .slice(0, MOST_PARTS)
    .map((part) => (/^:|[\d%]|^id$/.test(part) ? ID : part));

const methodsOf = ({ route }: Layer): string[] =>
  Object.keys(route?.methods ?? {}).map((method) => method.toUpperCase());

const lastWordOf = (parts: string[]): string => parts.findLast((part) => part !== ID) ?? '';

/**
 * The route with the fewest changed letters, among those that are a slip away, and those that have every word of the guess.
 * Failing those, the way to read what the path lies under.
 */
function nearestRoute(layers: Layer[], method: string, parts: string[]): string | undefined {
  if (parts.length === 0) return undefined;
  const routes = layers.flatMap((layer) => {
    const path = layer.route?.path ?? '';
    const own = partsOf(path);
    const changes = distance(parts.join('/'), own.join('/'));
    const words = own.map((part) => part.split('.')[0]);
    const hasWords = parts.every((part) => words.includes(part) || words.includes(`${part}s`));
    if (!hasWords && changes > lastWordOf(parts).length / 3) return [];
    return methodsOf(layer).map((each) => ({
      name: `${each} ${path.replace(/:(\w+)/g, '{$1}')}`,
      rank: changes + (each === method ? 0 : 0.5),
    }));
  });
  return routes.sort((a, b) => a.rank - b.rank)[0]?.name ?? nearestRoute(layers, 'GET', parts.slice(0, -1));
}

export function noRoute({ app, method, path, res }: Request): Problem {
  const layers = (app.router.stack as unknown as Layer[])
    .flatMap((layer) => layer.handle.stack ?? layer)
    .filter(({ route }) => route);
  const parts = partsOf(path);
  const [, hint] = HINTS.find(([words]) => words.test(lastWordOf(parts))) ?? [];

  const methods = layers.filter((layer) => layer.match(path)).flatMap(methodsOf);
  if (methods.length > 0) {
    const allowed = [...new Set(methods.includes('GET') ? [...methods, 'HEAD'] : methods)].sort().join(', ');
    res?.setHeader('Allow', allowed);
    return new Problem(
      'method-not-allowed',
      `${path} takes ${allowed}, not ${method}${hint ? `: ${hint}` : ''}`,
    );
  }
  const nearest = nearestRoute(layers, method, parts);
  const advice = hint ?? (nearest ? `the nearest is ${nearest}` : 'see /docs');
  return new Problem('not-found', `there is no route ${method} ${path}: ${advice}`);
}
