import { randomUUID } from 'node:crypto';
import { Api, RESIGN } from '../support/api';
import { serverDatabase } from '../support/database';
import { startOldRelease } from '../support/old-release';
import { ADMIN_KEY, feedOf, operatorOf, WITH_OPERATOR } from '../support/operator';
import { taba } from '../support/process';
import { startServer } from '../support/server';
import { sleep, together, until } from '../support/waiting';

const TABLES = 6;
const ENTRIES_BEFORE_RESIGNING = 16;

/** Not through `Api`, which would check an old release's answers against today's contract. */
async function call({ url }, token, path, body?, key?) {
  const response = await fetch(url + path, {
    method: body ? 'POST' : 'GET',
    body: JSON.stringify(body),
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...(key && { 'Idempotency-Key': key }) },
  });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

const signUp = async (server) => (await call(server, null, '/v1/players', { name: 'Amira' })).body;

it('players lose and double nothing while an instance of f794a91 runs through the upgrade', async () => {
  const database = await serverDatabase();
  const old = await startOldRelease('f794a91', { ...database.env, ...WITH_OPERATOR });
  const instances = [old];
  const written = [0, 0];
  const refusals = new Set();

  /** Tries the old instance first, and then each in rotation, with one key. */
  async function write({ token }, path, body) {
    const key = randomUUID();
    for (let attempt = 0; ; attempt++) {
      const index = attempt % instances.length;
      const answer = await call(instances[index], token, path, body, key);
      if (answer.status === 201) return (written[index]++, answer.body);
      if (answer.status < 500) throw new Error(JSON.stringify(answer.body));
      refusals.add(`${answer.status} ${answer.body.code}, Retry-After: ${answer.headers.has('Retry-After')}`);
      if (index === instances.length - 1) await sleep(100);
    }
  }

  // For each game, the entries that its moves' answers held.
  const acknowledged = new Map();
  let isPlaying = true;
  async function playGames(player) {
    while (isPlaying) {
      let game = await write(player, '/v1/games', { ruleset: 'hyena', seats: ['me', 'bot:random'] });
      const { seq, entries } = acknowledged.set(game.id, { seq: game.seq, entries: [] }).get(game.id);
      while (game.status === 'active' && isPlaying) {
        // With no expectedSeq, nothing but the key keeps a retried move from being played twice.
        const move = game.seq < seq + ENTRIES_BEFORE_RESIGNING ? game.legalMoves[0] : RESIGN;
        const answer = await write(player, `/v1/games/${game.id}/moves`, move);
        entries.push(...answer.moves);
        game = answer.game;
      }
    }
  }

  const players = await together(TABLES, () => signUp(old));
  const playing = Promise.all(players.map(playGames));
  const untilPlayed = (check) => Promise.race([playing, until(check)]);
  await untilPlayed(() => acknowledged.size > 2 * TABLES);
  const { body: firstEvents } = await call(old, ADMIN_KEY, '/v1/admin/events?limit=10');

  const current = await startServer({ database, env: WITH_OPERATOR });
  instances.push(current);
  const [writtenByOld, gamesSoFar] = [written[0], acknowledged.size];
  await untilPlayed(() => acknowledged.size > gamesSoFar + 2 * TABLES);
  isPlaying = false;
  await playing;

  expect([written[0], [...refusals]]).toEqual([writtenByOld, ['503 unavailable, Retry-After: true']]);
  expect((await call(old, null, '/health/ready')).status).toBe(503);
  expect((await call(old, null, '/v1/players', { name: 'Late' })).status).toBe(503);

  const operator = operatorOf(current);
  const games = await operator.all('/v1/games');
  const idsOf = (list) => list.map(({ id }) => id).sort();
  expect(idsOf(games)).toEqual([...acknowledged.keys()].sort());
  for (const [id, { seq, entries }] of acknowledged)
    expect((await operator.log({ id })).slice(seq)).toEqual(entries);
  for (const status of ['active', 'finished'])
    expect(idsOf(await operator.all(`/v1/games?status=${status}`))).toEqual(
      idsOf(games.filter((game) => game.status === status)),
    );
  for (const { id, token } of players)
    expect(idsOf(await new Api(current.url, token).all('/v1/games?mine=true'))).toEqual(
      idsOf(games.filter(({ seats }) => seats[0].player.id === id)),
    );

  const events = (await feedOf(operator)()).filter(({ type }) => type !== 'turn.waiting');
  for (const { id, status } of games)
    expect(events.filter(({ data }) => data.gameId === id).map(({ type }) => type)).toEqual(
      ['game.created', 'game.started', 'game.finished'].slice(0, status === 'finished' ? 3 : 2),
    );
  const { items } = await operator.read(`/v1/admin/events?limit=10&cursor=${firstEvents.nextCursor}`);
  expect(events.slice(0, 20)).toMatchObject([...firstEvents.items, ...items]);
  expect((await taba(['audit'], database.env)).status).toBe(0);
});
