import { Api, bodyOf, THROW } from '../support/api';
import { serverDatabase } from '../support/database';
import { feedOf, newUser, operatorOf, WITH_OPERATOR } from '../support/operator';
import { newReceiver } from '../support/events';
import { HOUR, startServer } from '../support/server';
import { until } from '../support/waiting';

const SOLO = { seats: ['me', 'me'] };
const WARNING = /clock differs from the database's/;

let database, right, amira;

beforeAll(async () => {
  database = await serverDatabase();
  right = await startServer({ database, env: WITH_OPERATOR });
  amira = await newUser(operatorOf(right));
});

/** Has an instance end a game on time, which shows that it has swept since this call. */
async function untilSwept(server) {
  const game = await amira.at(server).createGame({ ...SOLO, clock: { turnSeconds: 1 } });
  await until(async () => (await amira.at(server).game(game)).status === 'finished');
}

/** Every time that an instance gives or stores lies between two readings of the true clock. */
async function expectTrueTimes(server) {
  const player = amira.at(server);
  const before = Date.now();
  const game = await player.createGame({ ...SOLO, clock: { turnSeconds: 600 } });
  const { body, headers } = await player.tryMove(game, THROW);
  const times = [game.createdAt, body.moves[0].at, headers.date].map(Date.parse);
  times.push(Date.parse(body.game.turn.deadline) - 600_000);
  // The Date header has only whole seconds.
  expect(times.filter((time) => time < before - 2000 || time > Date.now() + 1000)).toEqual([]);
}

it('a clock that jumps an hour ahead and back ends no game and stops no clock', async () => {
  const game = await amira.createGame({ ...SOLO, clock: { turnSeconds: 600 } });
  expect(right.output.stdout).not.toMatch(WARNING);
  await right.skew(HOUR);
  await expectTrueTimes(right);
  await until(() => WARNING.test(right.output.stdout));
  await right.skew(0);

  await untilSwept(right);
  expect(await amira.game(game)).toEqual(game);
});

it.each([
  ['20 seconds behind', -20_000],
  ['40 days ahead', 40 * 24 * HOUR],
])('an instance that starts %s goes by the time of the database', async (_name, skewMs) => {
  await right.stop();
  const wrong = await startServer({ database, env: WITH_OPERATOR, skewMs });
  const [player, operator] = [amira.at(wrong), operatorOf(wrong)];
  const receiver = await newReceiver(operator, { types: ['game.finished'] });
  const kept = [await player.createGame(), await player.createGame({ ...SOLO, clock: { turnSeconds: 600 } })];
  const { token } = bodyOf(await player.post('/v1/players/me/tokens', { expiresInSeconds: 600 }), 201);
  await expectTrueTimes(wrong);
  await untilSwept(wrong);
  // The receiver refuses a signature whose time is more than five minutes off.
  await until(() => receiver.events.length > 0);
  expect(wrong.output.stdout).toMatch(WARNING);
  await wrong.stop();

  right = await startServer({ database, env: WITH_OPERATOR });
  for (const game of kept) expect(await new Api(right.url, token).game(game)).toEqual(game);
  const [first] = await feedOf(operatorOf(right))();
  expect([first.type, await database.query('SELECT FROM events WHERE position = 1')]).toEqual([
    'game.created',
    [{}],
  ]);
});

it('an outage that a wrong clock has put in the future is forgotten', async () => {
  await database.query(`UPDATE uptime SET alive_at = now() + '1 hour', resumed_at = now() + '1 hour'`);
  await right.stop();
  await untilSwept(await startServer({ database }));
  expect(await database.query('SELECT FROM uptime WHERE resumed_at > now()')).toEqual([]);
});
