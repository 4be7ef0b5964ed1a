import { Api, bodyOf, HOUNDS, playRound, RESIGN } from './api';
import { seatsFor } from './seating';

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
