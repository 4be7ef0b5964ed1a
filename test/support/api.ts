import { Agent } from 'node:http';
import { checkAnswer } from './contract';
import { defer } from './deferred';

const supertest = globalThis.requireShared('supertest');

let agent;

function sharedAgent() {
  if (!agent) defer(() => agent.destroy());
  return (agent ??= new Agent({ keepAlive: true }));
}

/** A client that checks every answer against openapi.yaml. */
export class Api {
  constructor(
    readonly url,
    readonly token?,
    readonly id?,
    readonly headers = {},
  ) {}

  /** With an admin key: the operator, acting as a player. */
  actingAs({ id }) {
    return new Api(this.url, this.token, id, { 'Taba-Player': id });
  }

  /** The same player, talking to another server. */
  at({ url }) {
    return new Api(url, this.token, this.id, this.headers);
  }

  async send(method, path, body?, headers = {}) {
    const request = supertest(this.url)[method](path).agent(sharedAgent());
    if (this.token) request.set('Authorization', `Bearer ${this.token}`);
    if (Buffer.isBuffer(body)) request.type('json').serialize((bytes) => bytes);
    const response = await request.set({ ...this.headers, ...headers }).send(body);
    checkAnswer(method, path, response);
    return response;
  }

  get(path, headers?) {
    return this.send('get', path, undefined, headers);
  }

  post(path, body?, headers?) {
    return this.send('post', path, body, headers);
  }

  put(path, body?) {
    return this.send('put', path, body);
  }

  patch(path, body) {
    return this.send('patch', path, body);
  }

  delete(path) {
    return this.send('delete', path);
  }

  async read(path) {
    return bodyOf(await this.get(path), 200);
  }

  async newPlayer(name = 'Amira') {
    const { id, token } = bodyOf(await this.post('/v1/players', { name }), 201);
    return new Api(this.url, token, id);
  }

  async createGame(request = {}) {
    return bodyOf(await this.post('/v1/games', { ruleset: 'hyena', ...request }), 201);
  }

  async join(game, query = '') {
    return bodyOf(await this.post(`/v1/games/${game.id}/players${query}`), 201);
  }

  game({ id }, query = '') {
    return this.read(`/v1/games/${id}${query}`);
  }

  tryMove({ id }, move, headers?) {
    return this.post(`/v1/games/${id}/moves`, move, headers);
  }

  async move(game, move) {
    return bodyOf(await this.tryMove(game, move), 201);
  }

  async all(path, limit = 1000) {
    const items = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await this.read(
        `${path}${path.includes('?') ? '&' : '?'}limit=${limit}${cursor && `&cursor=${cursor}`}`,
      );
      items.push(...page.items);
      cursor = page.nextCursor;
    }
    return items;
  }

  log({ id }) {
    return this.all(`/v1/games/${id}/moves`);
  }
}

export function bodyOf(response, status) {
  if (response.status !== status)
    throw new Error(`Expected ${status}, got ${response.status}: ${response.text}`);
  return response.body;
}

/** Plays a game on, each player in turn sending one of `legalMoves`, with `until` if that is given. Returns the game and every answer. */
export async function playOut(players, game, { stopAt = (_game) => false, until = undefined } = {}) {
  const answers = [];
  while (game.status === 'active' && !stopAt(game)) {
    const player = [players].flat().find(({ id }) => id === game.seats[game.turn.seat].player.id);
    answers.push(
      await player.move(game, {
        ...game.legalMoves[game.seq % game.legalMoves.length],
        expectedSeq: game.seq,
        until,
      }),
    );
    game = answers.at(-1).game;
  }
  return { game, answers };
}

/** Plays until every seat has thrown after the opening, which is what a rating takes. */
export async function playRound(players, game) {
  const raced = new Set();
  const hasEveryoneRaced = ({ turn, seats }) =>
    raced.size === seats.length || void (turn.phase === 'throw' && raced.add(turn.seat));
  return (await playOut(players, game, { stopAt: hasEveryoneRaced })).game;
}

export const codeOf = ({ status, body }) => `${status} ${body.code}`;

export const THROW = { type: 'throw' };
export const ONWARD = { type: 'throw', until: 'choice' };
export const RESIGN = { type: 'resign' };
export const HOUNDS = 'hounds-and-jackals';
