import { bodyOf, codeOf, playRound, RESIGN, THROW } from '../support/api';
import { feedOf, newUser, operatorOf, WITH_OPERATOR } from '../support/operator';
import { newReceiver } from '../support/events';
import { HOUR, startServer } from '../support/server';
import { sleep, together, until } from '../support/waiting';

const BOTS = { seats: ['bot:random', 'bot:random'], options: { trackLength: 20 } };
const FINISHED = ['game.finished'];

let server, operator, amira, badr, news;

beforeAll(async () => {
  server = await startServer({ env: { ...WITH_OPERATOR, TURN_REMINDER_SECONDS: '100', LOG_LEVEL: 'trace' } });
  operator = operatorOf(server);
  news = feedOf(operator);
});
beforeEach(async () => {
  [amira, badr] = await together(2, () => newUser(operator));
  await news();
});
afterEach(async () => {
  for (const { id } of await operator.all('/v1/admin/webhooks'))
    await operator.delete(`/v1/admin/webhooks/${id}`);
});

const typesOf = (events) => events.map(({ type }) => type);
const metric = async (name) =>
  Number(new RegExp(`^${name} (.*)`, 'm').exec((await server.api.get('/metrics')).text)[1]);

describe('the feed', () => {
  it("tells a game's story in order, with its players, metadata, result and ratings", async () => {
    const game = await amira.createGame({
      rated: true,
      seats: ['me', `player:${badr.id}`],
      metadata: { round: '2' },
      visibility: 'private',
    });
    const { game: ended } = await badr.move(await playRound([amira, badr], await badr.join(game)), RESIGN);
    const players = [amira, badr].map(({ id, externalId }, seat) => ({ seat, id, externalId, isBot: false }));
    const data = {
      pool: null,
      abortedBecause: null,
      gameId: game.id,
      ruleset: 'hyena',
      createdBy: amira.id,
      metadata: { round: '2' },
      players,
      playerId: null,
      result: null,
      ratingChanges: null,
      deadline: null,
      isNewTurn: null,
    };
    expect((await news()).map((event) => [event.type, event.data])).toEqual([
      ['game.created', { ...data, seq: 1 }],
      ['invitation.created', { ...data, seq: 1, playerId: badr.id }],
      ['game.started', { ...data, seq: 2 }],
      [
        'game.finished',
        { ...data, seq: ended.seq, result: ended.result, ratingChanges: ended.ratingChanges },
      ],
    ]);
  });

  it('has a whole game of bots, an abort and no invitation under autoJoin, and nothing of an import or a refusal', async () => {
    const played = await amira.createGame(BOTS);
    await amira.post('/v1/games/import', await amira.read(`/v1/games/${played.id}/record`));
    await badr.put(`/v1/players/me/blocks/${amira.id}`);
    const request = { ruleset: 'hyena', seats: [`player:${badr.id}`, 'open'] };
    expect(codeOf(await amira.post('/v1/games', request))).toBe('403 not-allowed');
    await operator.post(
      `/v1/admin/games/${(await operator.createGame({ ...request, autoJoin: true })).id}/abort`,
    );
    expect(typesOf(await news())).toEqual([
      'game.created',
      'game.started',
      'game.finished',
      'game.created',
      'game.aborted',
    ]);
  });

  it('holds an empty answer until an event comes, and refuses a cursor from elsewhere', async () => {
    expect(await news('&wait=1')).toEqual([]);
    const waiting = news('&wait=60');
    await until(async () => (await metric('taba_open_streams')) === 1);
    await amira.createGame();
    expect(typesOf(await waiting)).toEqual(['game.created']);
    for (const place of ['event 99999 0', 'event 1', 'seq 1'])
      expect(
        (await operator.get(`/v1/admin/events?cursor=${Buffer.from(place).toString('base64url')}`)).body
          .errors,
      ).toMatchObject([{ parameter: 'cursor' }]);
  });

  it("forgets an erased player's identity", async () => {
    await amira.createGame();
    const everything = async () => JSON.stringify(await feedOf(operator)());
    expect(await everything()).toContain(amira.externalId);
    await operator.delete(`/v1/admin/players/${amira.id}`);
    expect(await everything()).not.toContain(amira.externalId);
  });

  it('tells once of each decision that is left waiting, and of none that is made in time', async () => {
    const game = await badr.join(
      await amira.createGame({ seats: ['me', 'open', 'me'], options: { firstSeat: 0 } }),
    );
    const waitedFor = async (ms) => {
      await server.skip(ms);
      await sleep(700);
      return (await news()).filter(({ type }) => type === 'turn.waiting').map(({ data }) => data.playerId);
    };
    expect(await waitedFor(60_000)).toEqual([]);
    await amira.move(game, THROW);
    expect(await waitedFor(60_000)).toEqual([]);
    await server.skip(41_000);
    expect(await news('&wait=60')).toMatchObject([
      { type: 'turn.waiting', data: { playerId: badr.id, seq: 5 } },
    ]);
    await amira.move(game, { ...RESIGN, seat: 2 });
    expect(await waitedFor(101_000)).toEqual([]);
    await badr.move(game, THROW);
    await server.skip(101_000);
    expect(await news('&wait=60')).toMatchObject([{ type: 'turn.waiting', data: { playerId: amira.id } }]);
    await amira.move(game, RESIGN);
  });
});

describe('a webhook', () => {
  // The library refuses a timestamp that is more than five minutes off.
  beforeAll(() => server.skip(Date.now() - server.now()));

  it('gets the events that it asked for, as the feed has them, signed for a Standard Webhooks library', async () => {
    await amira.createGame(BOTS);
    await news();
    const [all, some] = [await newReceiver(operator), await newReceiver(operator, { types: FINISHED })];
    await together(20, () => amira.createGame(BOTS));
    const events = await news();
    await until(() => all.requests.length >= 60 && some.requests.length >= 20);
    const byId = (list) => list.toSorted((a, b) => a.id.localeCompare(b.id));
    expect([byId(all.events), byId(some.events)]).toEqual([
      byId(events),
      byId(events.filter(({ type }) => type === 'game.finished')),
    ]);
    expect(all.requests.map(({ headers }) => headers['webhook-id'])).toEqual(all.events.map(({ id }) => id));
    expect(await operator.read(some.path)).toEqual({
      id: some.id,
      url: some.url,
      types: FINISHED,
      enabled: true,
      pausedUntil: null,
      createdAt: some.createdAt,
    });
    expect(server.output.stdout).not.toMatch(/hush|whsec_/);

    await until(async () => (await some.deliveries()).every(({ status }) => status === 'delivered'));
    const [{ eventId }] = await some.deliveries();
    expect(bodyOf(await operator.post(`${some.path}/deliveries/${eventId}/retry`), 202).status).toBe(
      'pending',
    );
    await until(async () => (await some.deliveries())[0].attempts.length === 2);
    expect(some.events.at(-1).id).toBe(eventId);
    expect(codeOf(await operator.post(`${some.path}/deliveries/${amira.id}/retry`))).toBe('404 not-found');
  });

  it('that hangs or fails holds up neither moves nor other webhooks, and gets the events once it mends', async () => {
    const [hanging, failing, healthy] = await Promise.all(
      [null, 500, 204].map((status) => newReceiver(operator, { answer: () => status, types: FINISHED })),
    );
    await amira.createGame(BOTS);
    await until(() => hanging.requests.length > 0);
    await together(20, async () => amira.move(await amira.createGame({ seats: ['me', 'me'] }), RESIGN));
    await until(() => healthy.events.length === 21);
    await until(async () => (await metric('taba_webhook_backlog')) === 42);

    hanging.answer = failing.answer = () => 204;
    await server.skip(20_000);
    await until(async () => (await hanging.deliveries()).every(({ attempts }) => attempts.length > 0));
    // To the second retry, in case the first has already failed.
    await server.skip(37_000);
    await until(() =>
      [hanging, failing].every(({ events }) => new Set(events.map(({ id }) => id)).size === 21),
    );
    await until(async () => (await metric('taba_webhook_backlog')) === 0);
    expect((await hanging.deliveries()).at(-1)).toMatchObject({
      status: 'delivered',
      attempts: [{ status: null, error: 'no answer in 20 s' }, { status: 204 }],
    });
    expect(await metric('taba_outbox_backlog')).toBe(0);
  });

  it('is turned off by a 410, and on again by the operator, who can send what it missed', async () => {
    const receiver = await newReceiver(operator, { answer: () => 410, types: FINISHED });
    await amira.createGame(BOTS);
    await until(async () => !(await operator.read(receiver.path)).enabled);
    await amira.createGame(BOTS);
    const missed = (await news()).at(-1);
    const retry = () => operator.post(`${receiver.path}/deliveries/${missed.id}/retry`);
    expect([(await receiver.deliveries()).length, codeOf(await retry())]).toEqual([1, '403 not-allowed']);
    receiver.answer = () => 204;
    await operator.patch(receiver.path, { enabled: true });
    await retry();
    await until(() => receiver.events.some(({ id }) => id === missed.id));
  });

  it.each([
    { url: 'ftp://example.org' },
    { url: 'http://' },
    { url: 'http://u:%zz@127.0.0.1/' },
    { url: 'example.org/hook' },
    { types: [] },
    { types: ['game.won'] },
  ])('is refused for %j', async (fault) => {
    expect(
      (await operator.post('/v1/admin/webhooks', { url: server.url, ...fault })).body.errors,
    ).toMatchObject([{ pointer: `/${Object.keys(fault)}` }]);
  });

  it('follows no redirect, and is tried after 5 seconds and then at growing gaps for over a day', async () => {
    const receiver = await newReceiver(operator, { answer: () => 307, types: FINISHED });
    await amira.createGame(BOTS);
    const gaps = [];
    for (let tries = 1; ; tries++) {
      const { status, attempts, nextAttemptAt } = await until(async () =>
        (await receiver.deliveries()).find(({ attempts }) => attempts.length === tries),
      );
      if (status === 'failed') break;
      gaps.push(Date.parse(nextAttemptAt) - Date.parse(attempts.at(-1).at) - attempts.at(-1).ms);
      await server.skip(gaps.at(-1));
    }
    expect([gaps[0] >= 5000, gaps[0] < 6500, gaps]).toEqual([true, true, gaps.toSorted((a, b) => a - b)]);
    expect(gaps.reduce((sum, gap) => sum + gap)).toBeGreaterThan(24 * HOUR);
    expect(new Set(receiver.requests.map(({ url, body }) => url + body)).size).toBe(1);
  });
});

it('events are kept for 30 days, and a cursor that would skip some is refused', async () => {
  await server.stop();
  server = await startServer({ database: server.database, env: WITH_OPERATOR, shiftMs: 29 * 24 * HOUR });
  operator = operator.at(server);
  const { items, nextCursor } = await operator.read('/v1/admin/events?limit=1');
  expect(items).toHaveLength(1);
  await server.stop();
  server = await startServer({ database: server.database, env: WITH_OPERATOR, shiftMs: 62 * 24 * HOUR });
  operator = operator.at(server);
  await until(async () => !typesOf(await feedOf(operator)()).includes('game.created'));
  const stale = await operator.get(`/v1/admin/events?cursor=${nextCursor}`);
  expect([codeOf(stale), stale.body.detail]).toEqual([
    '400 validation-failed',
    expect.stringContaining('30 days'),
  ]);
  const fresh = await operator.read('/v1/admin/events?limit=1000');
  const game = await amira.at(server).createGame();
  expect((await operator.read(`/v1/admin/events?cursor=${fresh.nextCursor}`)).items.at(-1).data.gameId).toBe(
    game.id,
  );
});
