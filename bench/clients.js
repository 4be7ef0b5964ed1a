// One table's worth of players for each server. Both are as lean as their protocols allow.
const { randomUUID } = require('node:crypto');
const { io } = require('socket.io-client');
const { Client } = require('undici');
const { percentile, sized } = require('./support');

/** JSON calls over one kept-alive connection. */
function connectTo(url) {
  const client = new Client(url);
  const call = async (path, body, headers) => {
    const answer = await client.request({
      path,
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      headers: { 'content-type': 'application/json', ...headers },
    });
    const json = await answer.body.json();
    if (answer.statusCode >= 300) throw new Error(`${path}: ${JSON.stringify(json)}`);
    return json;
  };
  return Object.assign(call, { close: () => client.close() });
}

async function newPlayer(call) {
  const { id, token } = await call('/v1/players', { name: 'Bench' });
  return { id, authorization: `Bearer ${token}` };
}

/**
 * Two players at game after game, with a fresh nonce on each throw, as real clients send. `timed` wraps each move request, and is false when time is up. With `asOperator`,
 * those headers act for both. `onGame` hears of each new game.
 */
async function playTaba(url, timed, { ruleset, withKeys, until, asOperator, onGame }) {
  const call = connectTo(url);
  const seats = [await newPlayer(call), await newPlayer(call)].map(({ id, authorization }) =>
    asOperator ? { ...asOperator, 'taba-player': id } : { authorization },
  );
  for (;;) {
    const { id } = await call('/v1/games', { ruleset }, seats[0]);
    let game = await call(`/v1/games/${id}/players`, {}, seats[1]);
    onGame?.(id);
    while (game.status === 'active') {
      const move = { ...game.legalMoves[game.seq % game.legalMoves.length], expectedSeq: game.seq, until };
      if (move.type === 'throw') move.nonce = randomUUID();
      const headers = withKeys
        ? { ...seats[game.turn.seat], 'idempotency-key': randomUUID() }
        : seats[game.turn.seat];
      const send = async () => (game = (await call(`/v1/games/${id}/moves`, move, headers)).game);
      if (!(await timed(send))) return call.close();
    }
  }
}

/** One socket serves both players, which spares the peer half of its broadcasts. */
async function playPeer(url, timed) {
  const call = connectTo(url);
  const socket = io(`${url}/race`, { transports: ['websocket'], forceNew: true });
  const next = (event) => new Promise((resolve) => socket.once(event, (_matchId, data) => resolve(data)));
  for (;;) {
    const { matchID } = await call('/games/race/create', { numPlayers: 2 });
    const credentials = [];
    for (const playerID of ['0', '1'])
      credentials.push(
        (await call(`/games/race/${matchID}/join`, { playerID, playerName: 'Bench' })).playerCredentials,
      );
    socket.emit('sync', matchID, '0', credentials[0], 2);
    let { state } = await next('sync');
    while (!state.ctx.gameover) {
      const playerID = state.ctx.currentPlayer;
      const action = {
        type: 'MAKE_MOVE',
        payload: { type: 'roll', args: [], playerID, credentials: credentials[playerID] },
      };
      const goesOn = await timed(async () => {
        socket.emit('update', action, state._stateID, matchID, playerID);
        state = await next('update');
      });
      if (!goesOn) return [socket.close(), await call.close()];
    }
  }
}

const playBothRulesets = (manner) => (url, timed, table) =>
  playTaba(url, timed, { ruleset: table % 2 ? 'hyena' : 'hounds-and-jackals', ...manner });

/** As many games as keep one instance busy. */
const GAMES = sized(32, 2);

/** Each game sends its next move when the last is acknowledged. Starting new games takes time but counts for nothing. */
async function playAtOnce(url, play, games, warmUpSeconds, seconds, counts = () => true) {
  const start = performance.now() + warmUpSeconds * 1000;
  const end = start + seconds * 1000;
  const latencies = [];
  const timed = async (request) => {
    const sent = performance.now();
    const answer = await request();
    const now = performance.now();
    if (now > start && now <= end && counts(answer)) latencies.push(now - sent);
    return now < end;
  };
  await Promise.all(Array.from({ length: games }, (_, table) => play(url, timed, table)));
  return {
    rate: latencies.length / seconds,
    p50: percentile(latencies, 0.5),
    p99: percentile(latencies, 0.99),
  };
}

/** A mother who never throws a 5 passes for ever, at two entries a throw. */
const ENDLESS = {
  ruleset: 'hyena',
  seats: ['me', 'me'],
  dice: { mode: 'manual' },
  options: { firstSeat: 0 },
};
const PASS = { type: 'throw', faces: [1] };

module.exports = {
  ENDLESS,
  GAMES,
  PASS,
  connectTo,
  newPlayer,
  playAtOnce,
  playBothRulesets,
  playPeer,
  playTaba,
};
