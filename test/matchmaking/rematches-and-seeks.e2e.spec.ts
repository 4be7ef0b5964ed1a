// What players run into between games: offers, seeks and invitations that outlast their welcome.
import { bodyOf, codeOf, HOUNDS, RESIGN } from '../support/api';
import { followPlayer } from '../support/events';
import { leave, newBot, rematch, seek } from '../support/games';
import { ban, feedOf, operatorOf, WITH_OPERATOR } from '../support/operator';
import { HOUR, startServer } from '../support/server';
import { together, until } from '../support/waiting';

let server, anyone, operator, amira, badr, carla;

beforeAll(async () => {
  server = await startServer({ env: WITH_OPERATOR });
  [anyone, operator] = [server.api, operatorOf(server)];
});
beforeEach(async () => {
  [amira, badr, carla] = await Promise.all(['Amira', 'Badr', 'Carla'].map((name) => anyone.newPlayer(name)));
});

const invite = (request = {}) => amira.createGame({ seats: ['me', `player:${badr.id}`], ...request });
const causeOf = async (game) => (await operator.game(game)).abortedBecause;

async function playedGame(request = {}) {
  return (await badr.move(await badr.join(await invite(request)), RESIGN)).game;
}

describe('a rematch', () => {
  it.each([
    [300, 'waiting', 'abandoned'],
    [301, 'active', null],
  ])(
    'with a clock of %i s, accepted after its offerer has gone, is %s',
    async (turnSeconds, status, cause) => {
      const old = await playedGame({ clock: { turnSeconds } });
      const offer = bodyOf(await rematch(amira, old), 201);
      await server.skip(60_000);
      const answer = bodyOf(await rematch(badr, old), 201);
      expect([answer.status, await causeOf(offer), (await anyone.game(old)).rematchId]).toEqual([
        status,
        cause,
        answer.id,
      ]);
    },
  );

  it('with a fast clock cannot be joined directly either, once its offerer has gone', async () => {
    const offer = bodyOf(await rematch(amira, await playedGame({ clock: { turnSeconds: 15 } })), 201);
    await server.skip(60_000);
    expect(codeOf(await badr.post(`/v1/games/${offer.id}/players`))).toBe('409 game-not-active');
    expect(
      (await anyone.post('/v1/records/verify', await amira.read(`/v1/games/${offer.id}/record`))).status,
    ).toBe(200);
  });

  it.each([
    ['has deleted their account', () => badr.delete('/v1/players/me')],
    ['cannot play any more', () => ban(operator, badr)],
  ])('is refused if the opponent %s', async (why, depart) => {
    const old = await playedGame({ rated: true });
    await depart();
    expect((await rematch(amira, old)).body).toMatchObject({
      code: 'not-allowed',
      detail: expect.stringContaining(why),
    });
  });

  it("can be watched, and not joined, with the old game's watch code", async () => {
    const old = await playedGame({ visibility: 'private' });
    await rematch(amira, old);
    const code = `?invite=${old.watchCode}`;
    const id = (await carla.game(old, code)).rematchId;
    const seen = await carla.game({ id }, code);
    expect([seen.status, seen.inviteCode]).toEqual(['waiting', undefined]);
    expect(codeOf(await carla.post(`/v1/games/${id}/players${code}`))).toBe('403 not-allowed');
  });
});

describe('several seeks', () => {
  const seekBoth = async (player) => [
    await seek(player, { rated: true }),
    await seek(player, { ruleset: HOUNDS, rated: true }),
  ];

  it("of a person's are withdrawn when the first starts", async () => {
    const [hyena, hounds] = await seekBoth(amira);
    expect(await seek(badr, { rated: true })).toMatchObject({ id: hyena.id, status: 'active' });
    expect(await causeOf(hounds)).toBe('abandoned');
    expect((await seek(carla, { ruleset: HOUNDS, rated: true })).status).toBe('waiting');
    await carla.delete('/v1/players/me');
  });

  it('are withdrawn for the one who fills the table too, and leave the others there waiting', async () => {
    const large = await seek(carla, { seatCount: 3 });
    await seek(badr, { seatCount: 3 });
    await seek(amira);
    await seek(badr);
    const { status, seats } = await anyone.game(large);
    expect([status, seats.flatMap(({ player }) => player?.id ?? [])]).toEqual(['waiting', [carla.id]]);
  });

  it("of a bot's all stay", async () => {
    const games = await seekBoth(await newBot(anyone));
    for (const { ruleset, id } of games)
      expect(await seek(await newBot(anyone), { ruleset, rated: true })).toMatchObject({
        id,
        status: 'active',
      });
  });
});

it('my stream says that a game is no longer mine when I leave it elsewhere', async () => {
  const game = await badr.join(await amira.createGame({ seats: ['me', 'open', 'open'] }));
  const stream = await followPlayer(badr);
  await until(() => stream.events.length === 1);
  await leave(badr, game);
  await until(() => stream.events.length === 2);
  expect(stream.events).toMatchObject(
    [true, false].map((isMine) => ({ gameId: game.id, status: 'waiting', isMine })),
  );
  stream.close();
});

it('my stream tells of a kept seat that I give up elsewhere, which is still mine to take', async () => {
  const game = await badr.join(await invite({ seats: ['me', `player:${badr.id}`, 'open'] }));
  const stream = await followPlayer(badr);
  await until(() => stream.events.length === 1);
  const { seq } = bodyOf(await leave(badr, game), 200);
  expect(await until(() => stream.events[1])).toMatchObject({ seq, isMine: true });
  stream.close();
});

it.each([
  ['table', () => amira.createGame()],
  ['matchmaking game', () => seek(amira, { ruleset: 'hyena-1925' })],
])('someone whom I have blocked can neither find nor take the open seat at my %s', async (_kind, create) => {
  const game = await create();
  await amira.put(`/v1/players/me/blocks/${badr.id}`);
  const joinable = async (player) =>
    (await player.all(`/v1/games?joinable=true&createdBy=${amira.id}`)).length;
  expect([await joinable(badr), await joinable(carla)]).toEqual([0, 1]);
  expect(codeOf(await badr.post(`/v1/games/${game.id}/players`))).toBe('403 not-allowed');
  expect((await carla.join(game)).status).toBe('active');
});

it('an invitation says for whom it waits and until when, and expires then', async () => {
  const [usual, long] = [await invite(), await invite({ expiresInSeconds: 7 * 86_400 })];
  const hoursOf = ({ createdAt, expiresAt }) => (Date.parse(expiresAt) - Date.parse(createdAt)) / HOUR;
  expect([usual, long].map(hoursOf)).toEqual([24, 168]);
  expect(usual.seats.map(({ reservedName }) => reservedName)).toEqual([null, 'Badr']);
  await server.skip(25 * HOUR);
  await until(() => causeOf(usual));
  expect(await anyone.game(usual)).toMatchObject({ abortedBecause: 'expired', expiresAt: null });
  expect((await anyone.game(long)).status).toBe('waiting');
  await server.skip(144 * HOUR);
  expect(await until(() => causeOf(long))).toBe('expired');
  expect(
    (await anyone.post('/v1/records/verify', await amira.read(`/v1/games/${long.id}/record`))).status,
  ).toBe(200);
});

it('an aborted game and its event say why', async () => {
  const nextEvents = feedOf(operator);
  const [declined, player, byOperator] = await together(3, () => invite());
  const [banned, erased] = await Promise.all(
    [badr, carla].map((creator) => creator.createGame({ seats: ['open', 'open'] })),
  );
  await leave(badr, declined);
  await amira.move(player, { type: 'abort' });
  await operator.post(`/v1/admin/games/${byOperator.id}/abort`);
  await ban(operator, badr);
  await carla.delete('/v1/players/me');

  const games = [declined, player, byOperator, banned, erased];
  const causes = ['declined', 'player', 'operator', 'abandoned', 'abandoned'];
  expect(await Promise.all(games.map(causeOf))).toEqual(causes);
  const events = (await nextEvents()).filter(({ type }) => type === 'game.aborted');
  expect(games.map(({ id }) => events.find(({ data }) => data.gameId === id).data.abortedBecause)).toEqual(
    causes,
  );
  expect((await anyone.game(declined, '?at=1')).abortedBecause).toBeNull();
});
