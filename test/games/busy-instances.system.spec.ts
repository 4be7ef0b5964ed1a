import { Client } from 'pg';
import { codeOf, HOUNDS, playRound, RESIGN, THROW } from '../support/api';
import { serverDatabase } from '../support/database';
import { ban, newUser, operatorOf, WITH_OPERATOR } from '../support/operator';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';

let database, first, second;

// Every test here runs under the least helpful defaults that a host may set.
beforeAll(async () => {
  database = await serverDatabase();
  const defaults = {
    extra_float_digits: '-10',
    default_transaction_isolation: 'serializable',
    DateStyle: 'SQL, DMY',
    IntervalStyle: 'sql_standard',
    TimeZone: 'Asia/Kathmandu',
    bytea_output: 'escape',
  };
  for (const [name, value] of Object.entries(defaults))
    await database.query(
      `ALTER DATABASE ${new URL(database.url).pathname.slice(1)} SET ${name} = '${value}'`,
    );
  [first, second] = await together(2, () => startServer({ database, env: WITH_OPERATOR }));
});

const hotSeat = (player) =>
  player.createGame({ seats: ['me', 'me'], dice: { mode: 'manual' }, options: { firstSeat: 0 } });
const PASS = { ...THROW, faces: [1] };

describe("the server's defaults", () => {
  it('change no time and no page of a list', async () => {
    const amira = await first.api.newPlayer();
    const games = await together(5, () => hotSeat(amira));
    const listed = await amira.at(second).all('/v1/games?mine=true', 2);
    const times = (some) => some.map(({ id, createdAt }) => id + createdAt).sort();
    expect(times(listed)).toEqual(times(games));
  });

  it('let games end at once, and the leaderboard show each player once', async () => {
    const operator = operatorOf(first);
    const players = await together(4, () => newUser(operator));
    const games = await together(12, async (index) => {
      const [host, guest] = [players[index % 4], players[(index + 1) % 4]];
      return playRound(
        [host, guest],
        await guest.join(await host.createGame({ ruleset: HOUNDS, rated: true })),
      );
    });
    await together(12, (index) =>
      players[index % 4].at(index % 3 ? first : second).move(games[index], RESIGN),
    );
    const path = `/v1/rulesets/${HOUNDS}/leaderboard`;
    const whole = (await first.api.read(path)).items;
    expect(whole).toHaveLength(4);
    expect(await second.api.all(path, 1)).toEqual(whole);
  });

  it('lose no racing move', async () => {
    const amira = await first.api.newPlayer();
    const game = await hotSeat(amira);
    await together(30, (index) => amira.at(index % 2 ? first : second).move(game, PASS));
    expect((await amira.log(game)).filter(({ type }) => type === 'throw')).toHaveLength(30);
  });
});

describe('an instance that remembers a game and its player', () => {
  it("plays on from another instance's move", async () => {
    const amira = await first.api.newPlayer();
    const { game } = await amira.move(await hotSeat(amira), PASS);
    const elsewhere = await amira.at(second).move(game, PASS);
    expect(codeOf(await amira.tryMove(game, { ...PASS, expectedSeq: game.seq }))).toMatch(/^409/);
    const next = await amira.move(game, { ...PASS, expectedSeq: elsewhere.game.seq });
    expect(next.game).toEqual(await amira.at(second).game(game));
  });

  it('shows a name that was changed elsewhere', async () => {
    const amira = await first.api.newPlayer();
    const { game } = await amira.move(await hotSeat(amira), PASS);
    await amira.at(second).patch('/v1/players/me', { name: 'Nadia' });
    expect((await amira.move(game, PASS)).game.seats[0].player.name).toBe('Nadia');
  });

  it.each([
    ['a ban', (user) => ban(operatorOf(second), user), '403 banned'],
    ['a deletion', (user) => user.at(second).delete('/v1/players/me'), '401 unauthenticated'],
  ])('obeys %s at once, for good moves and bad', async (_name, shutOut, refusal) => {
    for (const move of [PASS, { type: 'nonsense' }]) {
      const user = await newUser(operatorOf(first));
      const { game } = await user.move(await hotSeat(user), PASS);
      await shutOut(user);
      expect(codeOf(await user.tryMove(game, move))).toBe(refusal);
    }
  });
});

it('a locked game holds up no other', async () => {
  const amira = await first.api.newPlayer();
  const [locked, ...others] = await together(17, () => hotSeat(amira));
  const holder = new Client(database.url);
  await holder.connect();
  await holder.query('BEGIN');
  await holder.query('SELECT FROM games WHERE id = $1 FOR UPDATE', [locked.id]);
  let isAnswered = false;
  const stuck = together(20, () => amira.tryMove(locked, PASS)).finally(() => (isAnswered = true));
  await until(async () => {
    await Promise.all(others.map((game) => amira.move(game, PASS)));
    return isAnswered;
  });
  await holder.end();
  expect(new Set((await stuck).map(codeOf))).toEqual(new Set(['503 unavailable']));
  await amira.move(locked, PASS);
});
