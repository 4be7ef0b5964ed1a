// What to tell a caller whose path or method no route takes. The API has no aliases, so the answer names the right request.
import type { Request } from 'express';
import { distance } from 'fastest-levenshtein';
import { Problem } from '../errors/problem';

/** The part of an Express route's layer that we read. The contract is written from the same routes. */
interface Layer {
  route?: { path: string; methods: Record<string, boolean> };
  match(path: string): boolean;
}

const MOVES = 'POST /v1/games/{id}/moves';

/** By the last word of a path: guesses that look nothing like the request that does the job. */
const HINTS: [words: RegExp, hint: string][] = [
  [/^(join|sit|seats?|accept)$/, 'to take a seat, send POST /v1/games/{id}/players'],
  [/^(leave|decline)$/, 'to leave or decline a waiting game, send DELETE /v1/games/{id}/players/me'],
  [/^(roll|throw|dice)$/, `to throw, send ${MOVES} with {"type":"throw"}`],
  [/^(play|turn|pass|actions?)$/, `to move, send ${MOVES} with one of the game's legalMoves`],
  [/^(resign|forfeit|surrender|quit)$/, `to resign, send ${MOVES} with {"type":"resign"}`],
  [/^(abort|cancel)$/, `to abort, send ${MOVES} with {"type":"abort"}`],
  [/^start$/, 'a game starts by itself when POST /v1/games/{id}/players fills its last seat'],
  [/^(state|status|legal-?moves)$/, 'GET /v1/games/{id} has the status, the position and the legalMoves'],
  [
    /^(log|history|replay)$/,
    'GET /v1/games/{id}/moves reads the log, and GET /v1/games/{id}/frames replays it',
  ],
  [/^(users?|register|sign-?up|log-?in|auth)$/, 'POST /v1/players creates a player, and gives their token'],
];

/** Longer than any route, and short enough to compare with them all at no cost. */
const LONGEST_PATH = 200;
const ID = '*';

/** The parts of a path after any `/api` and version, with one sign for anything that may be an id. */
const partsOf = (path: string): string[] =>
  path
    .slice(0, LONGEST_PATH)
    .toLowerCase()
    .replace(/^(\/+api\b)?(\/+v\d+\b)?/, '')
    .split('/')
    .filter(Boolean)
    .map((part) => (/^:|[\d%]|^id$/.test(part) ? ID : part));

const methodsOf = ({ route }: Layer): string[] =>
  Object.keys(route?.methods ?? {}).map((method) => method.toUpperCase());

/** A route that has the guess's last word comes first. Then the fewest changed letters decide, and then the method. */
function nearestRoute(layers: Layer[], method: string, parts: string[], word: string): string | undefined {
  const guess = parts.join('/');
  const routes = layers.flatMap((layer) => {
    const path = layer.route?.path ?? '';
    const own = partsOf(path);
    const changes = distance(guess, own.join('/'));
    const hasWord = own.some((part) => [word, `${word}s`].includes(part.split('.')[0]));
    if (!hasWord && changes > guess.length / 3) return [];
    return methodsOf(layer).map((each) => ({
      name: `${each} ${path.replace(/:(\w+)/g, '{$1}')}`,
      rank: (hasWord ? 0 : LONGEST_PATH) + changes + (each === method ? 0 : 0.5),
    }));
  });
  return routes.sort((a, b) => a.rank - b.rank)[0]?.name;
}

export function noRoute({ app, method, path, res }: Request): Problem {
  const layers = (app.router.stack as unknown as Layer[]).filter(({ route }) => route);
  const parts = partsOf(path);
  const word = parts.findLast((part) => part !== ID) ?? '';
  const [, hint] = HINTS.find(([words]) => words.test(word)) ?? [];

  const methods = layers.filter((layer) => layer.match(path)).flatMap(methodsOf);
  if (methods.length > 0) {
    const allowed = [...new Set(methods.includes('GET') ? [...methods, 'HEAD'] : methods)].sort().join(', ');
    res?.setHeader('Allow', allowed);
    return new Problem(
      'method-not-allowed',
      `${path} takes ${allowed}, not ${method}${hint ? `: ${hint}` : ''}`,
    );
  }
  const nearest = nearestRoute(layers, method, parts, word);
  const advice = hint ?? (nearest ? `the nearest is ${nearest}` : 'see /docs');
  return new Problem('not-found', `there is no route ${method} ${path}: ${advice}`);
}
