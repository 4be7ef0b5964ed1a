import { randomUUID } from 'node:crypto';
import { bodyOf, codeOf, HOUNDS, playOut, RESIGN, THROW } from '../support/api';
import { beat, newBot, seatsFor, seek, tryJoin } from '../support/games';
import { ban, feedOf, operatorOf, WITH_OPERATOR } from '../support/operator';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';

let server, anyone, operator, amira, badr, pool;

beforeAll(async () => {
  server = await startServer({ env: WITH_OPERATOR });
  [anyone, operator] = [server.api, operatorOf(server)];
});
beforeEach(async () => {
  [amira, badr] = [await anyone.newPlayer(), await anyone.newPlayer('Badr')];
  pool = `guild:${randomUUID()}`;
});

const LEADERS = `/v1/rulesets/${HOUNDS}/leaderboard`;
const ids = async (client, path) => (await client.all(path, 2)).map(({ id }) => id);
const inPool = (player, request = {}) => seek(operator.actingAs(player), { pool, ...request });

describe('the fields that arrange a game', () => {
  it.each([
    ['/v1/games', { pool: 'class-7' }],
    ['/v1/games', { turnReminderSeconds: 0 }],
    ['/v1/matchmaking', { pool: 'class-7' }],
    ['/v1/matchmaking', { turnReminderSeconds: 0 }],
  ])('on %s, %j takes an admin key', async (path, fields) => {
    const body = { ruleset: 'hyena-1925', ...fields };
    expect((await amira.post(path, body)).body).toMatchObject({
      code: 'not-allowed',
      detail: `${Object.keys(fields)} takes an admin key`,
    });
    expect((await operator.actingAs(amira).post(path, body)).status).toBe(201);
  });

  it.each([
    [{ pool: '' }, /1 to 64/],
    [{ pool: 'chat server' }, /1 to 64/],
    [{ pool: 'a/bots' }, /1 to 64/],
    [{ pool: 'a'.repeat(65) }, /1 to 64/],
    [{ turnReminderSeconds: 604_801 }, /0 to 604800/],
    [{ expiresInSeconds: 0 }, /1 to 2592000/],
    [{ expiresInSeconds: 2_592_001 }, /1 to 2592000/],
  ])('%j is refused with what is allowed', async (fields, allowed) => {
    const { body } = await operator.actingAs(amira).post('/v1/games', { ruleset: 'hyena', ...fields });
    expect(body).toMatchObject({
      detail: expect.stringMatching(allowed),
      errors: [{ pointer: `/${Object.keys(fields)}` }],
    });
  });
});

describe('a pool', () => {
  it('has stats, ratings, a history and a leaderboard of its own, and leaves the others alone', async () => {
    await beat(operator, badr, amira);
    const before = await anyone.read(`/v1/players/${amira.id}`);
    const nextEvents = feedOf(operator);
    const game = await beat(operator, amira, badr, { pool });
    await beat(operator, badr, amira, { pool: `${pool}.other` });

    expect(await anyone.read(`/v1/players/${amira.id}`)).toEqual(before);
    expect(await amira.read(`/v1/players/me?pool=${pool}`)).toMatchObject({
      stats: { [HOUNDS]: { played: 1, won: 1, lost: 0 } },
      ratings: { [HOUNDS]: game.ratingChanges[0].after },
    });
    expect(await anyone.all(`/v1/players/${amira.id}/ratings/${HOUNDS}?pool=${pool}`)).toMatchObject([
      { gameId: game.id, before: { games: 0 } },
    ]);
    expect(await anyone.all(`${LEADERS}?pool=${pool}`)).toMatchObject([
      { rank: 1, player: { id: amira.id } },
      { rank: 2, player: { id: badr.id } },
    ]);
    expect(await ids(anyone, `/v1/games?pool=${pool}`)).toEqual([game.id]);
    expect((await (await fetch(`${server.url}/v1/records?pool=${pool}`)).json()).pool).toBe(pool);
    const events = (await nextEvents()).filter(({ data }) => data.gameId === game.id);
    expect([game.pool, ...new Set(events.map(({ data }) => data.pool))]).toEqual([pool, pool]);
  });

  it('gives its open seats only through an admin key, and lists them as joinable only then', async () => {
    const game = await operator.actingAs(amira).createGame({ pool });
    const joinable = (client) => ids(client, `/v1/games?joinable=true&pool=${pool}`);
    const acted = operator.actingAs(badr);
    expect([await joinable(anyone), await joinable(badr), await joinable(acted)]).toEqual([
      [],
      [],
      [game.id],
    ]);
    expect(codeOf(await tryJoin(badr, game))).toBe('403 not-allowed');
    expect((await acted.join(game)).status).toBe('active');
  });

  it('keeps a rematch, and neither a fork nor an import', async () => {
    const game = await badr.join(
      await operator.actingAs(amira).createGame({ pool, seats: ['me', ...seatsFor(badr)] }),
    );
    await badr.move(game, RESIGN);
    const made = [
      await badr.post(`/v1/games/${game.id}/rematch`),
      await badr.post(`/v1/games/${game.id}/fork`, { at: 2, seats: ['me', 'me'] }),
      await badr.post('/v1/games/import', await badr.read(`/v1/games/${game.id}/record`)),
    ];
    expect(made.map((answer) => bodyOf(answer, 201).pool)).toEqual([pool, null, null]);
  });

  it('pairs only its own seekers', async () => {
    const [carla, dalia] = await together(2, () => anyone.newPlayer());
    const waiting = await seek(operator.actingAs(amira), { pool });
    const others = [await seek(carla), await seek(operator.actingAs(dalia), { pool: `${pool}.other` })];
    expect(others.map(({ status }) => status)).toEqual(['waiting', 'waiting']);
    expect(await seek(operator.actingAs(badr), { pool })).toMatchObject({
      id: waiting.id,
      pool,
      status: 'active',
    });
    await carla.delete('/v1/players/me');
  });
});

describe('standing', () => {
  it('gives equal ratings one rank on every page, and finds the page around a player', async () => {
    const [winners, losers] = await together(2, () => together(5, () => anyone.newPlayer()));
    await together(5, (index) => beat(operator, winners[index], losers[index], { pool }));
    const board = `${LEADERS}?pool=${pool}`;
    const leaders = await anyone.all(board, 3);
    expect(leaders.map(({ rank }) => rank)).toEqual([1, 1, 1, 1, 1, 6, 6, 6, 6, 6]);

    for (const [index, { player }] of leaders.entries()) {
      const first = Math.max(0, index - 1);
      const page = await anyone.read(`${board}&around=${player.id}&limit=3`);
      const rest = page.nextCursor ? (await anyone.read(`${board}&cursor=${page.nextCursor}`)).items : [];
      expect([page.items, rest]).toEqual([leaders.slice(first, first + 3), leaders.slice(first + 3)]);
    }
    await ban(operator, leaders[0].player);
    expect((await anyone.read(`${board}&around=${losers[0].id}&limit=1`)).items).toMatchObject([{ rank: 5 }]);
    for (const { id } of [amira, leaders[0].player])
      expect(codeOf(await anyone.get(`${board}&around=${id}`))).toBe('404 not-found');
  });

  it('scores two players by places, in the finished games that the caller may see', async () => {
    const carla = await anyone.newPlayer();
    const arrange = (request, ...players) =>
      operator.createGame({ autoJoin: true, seats: seatsFor(...players), ...request });
    const lose = async (loser, request, ...players) =>
      (await loser.move(await arrange(request, ...players), RESIGN)).game;
    const won = await lose(badr, {}, amira, badr);
    await lose(badr, { pool, ruleset: HOUNDS }, badr, amira);
    await lose(amira, { visibility: 'private' }, amira, badr);
    await badr.move(await lose(amira, {}, carla, amira, badr), RESIGN);
    await lose(carla, {}, amira, carla);
    await arrange({}, amira, badr);
    await carla.post('/v1/games/import', await carla.read(`/v1/games/${won.id}/record`));
    const fork = await amira.post(`/v1/games/${won.id}/fork`, { at: 2, seats: ['me', `player:${badr.id}`] });
    await badr.move(await badr.join(bodyOf(fork, 201)), RESIGN);

    const score = (client, query = '') => client.read(`/v1/players/${amira.id}/versus/${badr.id}${query}`);
    expect(await score(carla)).toEqual({ games: 3, ahead: 2, behind: 1, level: 0 });
    for (const client of [badr, operator])
      expect(await score(client)).toEqual({ games: 4, ahead: 2, behind: 2, level: 0 });
    for (const query of [`?pool=${pool}`, `?ruleset=${HOUNDS}`])
      expect(await score(anyone, query)).toEqual({ games: 1, ahead: 1, behind: 0, level: 0 });
    expect(await ids(anyone, `/v1/games?playerId=${amira.id}&opponentId=${carla.id}`)).toHaveLength(2);
    expect(codeOf(await anyone.get(`/v1/players/${amira.id}/versus/${amira.id}`))).toBe(
      '400 validation-failed',
    );
    expect(codeOf(await anyone.get(`/v1/players/${amira.id}/versus/${won.id}`))).toBe('404 not-found');
  });
});

describe('turnReminderSeconds', () => {
  const waitedFor = (events, game) =>
    events
      .filter(({ type, data }) => type === 'turn.waiting' && data.gameId === game.id)
      .map(({ data }) => data.playerId);

  it('0 brings one event for each decision of a person, with the write that led to it', async () => {
    const nextEvents = feedOf(operator);
    const first = await operator.createGame({
      autoJoin: true,
      turnReminderSeconds: 0,
      seats: [...seatsFor(amira, badr), 'bot:random'],
      options: { trackLength: 20 },
    });
    const { answers } = await playOut([amira, badr], first, { stopAt: ({ seq }) => seq > 60 });
    const games = [first, ...answers.map(({ game }) => game)].filter(({ turn }) => turn);
    const expected = games.map(({ seats, turn }) => seats[turn.seat].player.id);
    expect(waitedFor(await nextEvents(), first)).toEqual(expected);
  });

  it('0 brings one when the clock passes the turn, and none when someone out of turn resigns', async () => {
    const carla = await anyone.newPlayer();
    const nextEvents = feedOf(operator);
    const game = await operator.createGame({
      autoJoin: true,
      turnReminderSeconds: 0,
      seats: seatsFor(amira, badr, carla, await anyone.newPlayer()),
      options: { firstSeat: 0 },
      clock: { turnSeconds: 3600 },
    });
    await carla.move(game, RESIGN);
    expect(waitedFor(await nextEvents(), game)).toEqual([amira.id]);
    // A jump in time looks like an outage, which gives the clock back, so this one really runs out.
    const quick = await operator.createGame({
      autoJoin: true,
      turnReminderSeconds: 0,
      seats: seatsFor(amira, badr, carla),
      options: { firstSeat: 0 },
      clock: { turnSeconds: 1 },
    });
    await until(async () => (await anyone.game(quick)).status === 'finished');
    expect(waitedFor(await nextEvents(), quick)).toEqual([amira.id, badr.id]);
  });

  it("replaces the server's delay for one game", async () => {
    const nextEvents = feedOf(operator);
    const [usual, soon] = await together(2, (index) =>
      operator.actingAs(amira).createGame({ seats: ['me', 'me'], ...(index && { turnReminderSeconds: 1 }) }),
    );
    await amira.move(usual, THROW);
    const events = [];
    await until(async () => events.push(...(await nextEvents())) && waitedFor(events, soon).length > 0);
    expect([waitedFor(events, soon), waitedFor(events, usual)]).toEqual([[amira.id], []]);
  });
});

describe("a bot of one's own", () => {
  it('is marked for good, by sign-up, by an identity or by a change', async () => {
    const identity = (body) => operator.put(`/v1/admin/identities/${pool}`, body);
    const marked = [
      await newBot(anyone),
      bodyOf(await identity({ isBot: true }), 201),
      bodyOf(await amira.patch('/v1/players/me', { isBot: true }), 200),
      bodyOf(await operator.patch(`/v1/admin/players/${badr.id}`, { isBot: true }), 200),
    ].map(({ id }) => id);
    const refusals = [
      await identity({ isBot: false }),
      await amira.patch('/v1/players/me', { isBot: false }),
      await operator.patch(`/v1/admin/players/${badr.id}`, { isBot: false }),
    ];
    expect(refusals.map(codeOf)).toEqual(Array(3).fill('403 not-allowed'));
    const among = async (isBot) =>
      (await anyone.all(`/v1/players?isBot=${isBot}`)).filter(({ id }) => marked.includes(id));
    expect([(await among(true)).length, await among(false)]).toEqual([4, []]);
  });

  it('shows as one wherever it shows, and never as a built-in bot', async () => {
    const bot = await newBot(anyone, 'Expert bot');
    const nextEvents = feedOf(operator);
    const game = await beat(operator, bot, amira, { pool });
    const asBot = { id: bot.id, isBot: true };
    const read = (path) => anyone.read(`/v1/games/${game.id}/${path}`);
    expect(game.seats[0]).toMatchObject({ bot: null, player: asBot });
    expect((await read('record')).players[0]).toMatchObject(asBot);
    expect((await nextEvents()).at(-1).data.players[0]).toMatchObject(asBot);
    expect((await read('frames')).items.at(-1).names).toEqual(['[BOT] Expert bot', 'Amira']);
    for (const picture of ['board.txt', 'board.svg'])
      expect(await (await fetch(`${server.url}/v1/games/${game.id}/${picture}`)).text()).toContain(
        '[BOT] Expert bot',
      );

    const leaders = (isBot) => anyone.all(`${LEADERS}?pool=${pool}&isBot=${isBot}`);
    expect(await leaders(true)).toMatchObject([{ rank: 1, player: asBot }]);
    expect(await leaders(false)).toMatchObject([{ rank: 1, player: { id: amira.id, isBot: false } }]);
  });

  it('is paired only with bots, and with people who accept them', async () => {
    const [first, second, third] = await together(3, () => newBot(anyone));
    const forPeople = await inPool(amira);
    const forBots = await inPool(first);
    expect(codeOf(await tryJoin(operator.actingAs(second), forPeople))).toBe('403 not-allowed');
    expect(await inPool(second)).toMatchObject({ id: forBots.id, status: 'active' });
    expect(await inPool(badr, { acceptBots: true })).toMatchObject({ id: forPeople.id, status: 'active' });

    const waiting = await inPool(third);
    const declining = await inPool(amira);
    expect([waiting.status, declining.status]).toEqual(['waiting', 'waiting']);
    expect(await inPool(badr, { acceptBots: true })).toMatchObject({ id: waiting.id, status: 'active' });
  });

  it('no longer meets someone who asks again without acceptBots', async () => {
    const first = await inPool(amira, { acceptBots: true });
    expect(await inPool(amira)).toEqual(first);
    expect((await inPool(await newBot(anyone))).status).toBe('waiting');
    expect(await inPool(badr)).toMatchObject({ id: first.id, status: 'active' });
  });

  it('waits as a bot in a seat that it took before it was marked', async () => {
    const { id } = await inPool(amira);
    await amira.patch('/v1/players/me', { isBot: true });
    expect((await inPool(badr)).status).toBe('waiting');
    expect(await inPool(await newBot(anyone))).toMatchObject({ id, status: 'active' });
  });
});
