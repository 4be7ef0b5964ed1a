import { randomUUID } from 'node:crypto';
import { Api, bodyOf, HOUNDS, playRound, RESIGN } from './api';

// Ways to keep, take, give up or offer a seat. A request returns its whole answer, which may be a refusal.
export const seatsFor = (...players) => players.map(({ id }) => `player:${id}`);

export const tryJoin = (player, { id }, body?) => player.post(`/v1/games/${id}/players`, body);

export const leave = (player, { id }, headers?) =>
  player.send('delete', `/v1/games/${id}/players/me`, undefined, headers);

export const rematch = (player, { id }) => player.post(`/v1/games/${id}/rematch`);

export const seek = async (player, request = {}) =>
  bodyOf(await player.post('/v1/matchmaking', { ruleset: 'hyena', ...request }), 201);

export const newBot = async (anyone, name = 'expert bot') => {
  const { id, token } = bodyOf(await anyone.post('/v1/players', { name, isBot: true }), 201);
  return new Api(anyone.url, token, id);
};

/** A rated game that the operator arranges, and the loser resigns. */
export async function beat(operator, winner, loser, request = {}) {
  const game = await operator.createGame({
    ruleset: HOUNDS,
    rated: true,
    autoJoin: true,
    seats: seatsFor(winner, loser),
    ...request,
  });
  return (await loser.move(await playRound([winner, loser], game), RESIGN)).game;
}

/** A live game from any position: a record that starts there is imported, and then forked. */
export async function gameFrom(
  player,
  ruleset,
  position,
  { value = undefined, home = [], options = {}, seats = ['me', 'me'], ...fork } = {},
) {
  const described = await player.read(`/v1/rulesets/${ruleset}?seatCount=${seats.length}`);
  const record = {
    formatVersion: 1,
    gameId: randomUUID(),
    ruleset,
    rulesVersion: described.rulesVersion,
    options: { ...described.options, ...options },
    seatCount: seats.length,
    players: [],
    dice: { mode: 'manual', commitment: null, seed: null },
    clock: null,
    start: {
      position,
      turn: { seat: 0, phase: value === undefined ? 'throw' : 'choose' },
      lastThrow: value === undefined ? null : { seat: 0, faces: facesFor(described.throw, value), value },
      opening: [],
      home,
      fallen: [],
    },
    status: 'waiting',
    result: null,
    createdAt: new Date().toISOString(),
    moves: [],
  };
  const { id } = bodyOf(await player.post('/v1/games/import', record), 201);
  return bodyOf(
    await player.post(`/v1/games/${id}/fork`, {
      at: 0,
      seats,
      dice: { mode: 'seeded', seed: 'nile' },
      ...fork,
    }),
    201,
  );
}

export function facesFor({ kind, count, values }, value) {
  const index = values.indexOf(value);
  return kind === 'die' ? [index + 1] : Array.from({ length: count }, (_, stick) => Number(stick < index));
}

/** Text without the marks that keep a name's direction to itself. */
export const plain = (text) => text.replace(/[\u2068\u2069]/g, '');
