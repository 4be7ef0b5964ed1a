import { codeOf, playOut, RESIGN, THROW } from '../support/api';
import { followGame, followPlayer, tap } from '../support/events';
import { HOUR, startServer } from '../support/server';
import { together, until } from '../support/waiting';

let anyone, amira, badr;

beforeAll(async () => {
  anyone = (await startServer({ env: { HEARTBEAT_SECONDS: '1' } })).api;
});
beforeEach(async () => {
  [amira, badr] = await together(2, () => anyone.newPlayer());
});

const SOLO = { seats: ['me', 'me'], options: { trackLength: 20 } };
const eventsOf = (game, query = '') => `/v1/games/${game.id}/events${query}`;
const heldCount = async (api) =>
  Number(/^taba_open_streams (\d+)/m.exec((await api.get('/metrics')).text)[1]);

describe("a game's stream", () => {
  it.each([
    ['play', {}, (game) => playOut(amira, game), 'finished'],
    ['resignation', {}, (game) => amira.move(game, RESIGN), 'finished'],
    ['timeout', { clock: { turnSeconds: 2 } }, () => {}, 'finished'],
    ['abort', {}, (game) => amira.move(game, { type: 'abort' }), 'aborted'],
  ])(
    'equals the replay at every event of a game that ends by %s, then closes',
    async (_how, settings, end, status) => {
      const game = await amira.createGame({ ...SOLO, ...settings });
      const stream = await followGame(anyone, game);
      await end(game);
      await until(() => stream.isClosed);

      expect(stream.moves).toEqual(await anyone.log(game));
      expect(stream.ids).toEqual(stream.events.map((event) => String(event.game.seq)));
      for (const event of stream.events)
        expect(event.game).toEqual(await anyone.game(game, `?at=${event.game.seq}`));
      expect(stream.events.at(-1).game.status).toBe(status);
      expect(stream.opens).toBe(1);
    },
  );

  it('starts with the current game and no moves, and beats with comments that carry no id', async () => {
    const game = await amira.createGame(SOLO);
    const raw = await tap(anyone.url + eventsOf(game));
    await until(() => raw.text.includes(': heartbeat'));
    expect(raw.text).toMatch(/^retry: 1000\n\nid: 2\ndata: {"moves":\[\],"game":.*}\n\n(: heartbeat\n\n)+$/);
  });

  it('resumes after Last-Event-ID rather than after', async () => {
    const game = await amira.createGame(SOLO);
    await amira.move(game, THROW);
    await amira.move(game, RESIGN);
    const raw = await tap(anyone.url + eventsOf(game, '?after=1'), { 'Last-Event-ID': '3' });
    await until(() => raw.isEnded);
    expect(JSON.parse(/data: (.*)/.exec(raw.text)[1]).moves).toMatchObject([{ seq: 4 }]);
    expect((await anyone.get(eventsOf(game), { 'Last-Event-ID': '4' })).status).toBe(204);
  });

  it('is refused with a real problem', async () => {
    const game = await amira.createGame(SOLO);
    expect(codeOf(await anyone.get(eventsOf({ id: amira.id })))).toBe('404 not-found');
    expect(codeOf(await anyone.get(eventsOf(game), { Authorization: 'Bearer wrong' }))).toBe(
      '401 unauthenticated',
    );
    expect(codeOf(await anyone.get(eventsOf(game, '?ticket=wrong')))).toBe('401 unauthenticated');
    expect(codeOf(await anyone.get(eventsOf(game, '?after=3')))).toBe('400 validation-failed');
    expect(codeOf(await anyone.get(eventsOf(game), { 'Last-Event-ID': 'abc' }))).toBe(
      '400 validation-failed',
    );
  });
});

describe("a player's stream", () => {
  it('tells of live games, then of each that is offered, starts, waits for me or ends', async () => {
    const waiting = await amira.createGame();
    await amira.move(await amira.createGame(SOLO), RESIGN);
    const stream = await followPlayer(amira);
    const expected = [];
    const hear = async ({ id, seq, status }, myTurn) => {
      expected.push({ gameId: id, seq, status, myTurn, isMine: true });
      await until(() => stream.events.length >= expected.length);
    };
    await hear(waiting, false);
    const game = await badr.createGame({ seats: ['me', `player:${amira.id}`], options: { firstSeat: 0 } });
    await hear(game, false);
    await hear(await amira.join(game), false);
    await hear((await badr.move(game, THROW)).game, true);
    await amira.move(game, THROW);
    await hear((await badr.move(game, RESIGN)).game, false);
    expect(stream.events).toEqual(expected);
  });

  it('on resuming tells of the games that ended in between, once', async () => {
    const [first, second] = await together(2, () => amira.createGame(SOLO));
    const before = await followPlayer(amira);
    await until(() => before.events.length === 2);
    await amira.move(first, RESIGN);
    await until(() => before.events.length === 3);
    before.close();
    await amira.move(second, RESIGN);
    const third = await amira.createGame();

    const after = await followPlayer(amira, `&after=${before.ids.at(-1)}`);
    await until(() => after.events.some(({ gameId }) => gameId === third.id));
    expect(after.events).toMatchObject([{ gameId: second.id, status: 'finished' }, { gameId: third.id }]);
  });

  it('takes a ticket that is good for streams only, and not for long', async () => {
    const first = await startServer();
    const { ticket } = (await (await first.api.newPlayer()).post('/v1/players/me/tickets')).body;
    expect((await tap(`${first.url}/v1/players/me/events?ticket=${ticket}`)).response.status).toBe(200);
    expect((await first.api.get(`/v1/players/me?ticket=${ticket}`)).status).toBe(401);
    expect((await first.api.get(`/v1/players/me/events?ticket=${ticket.replace(/\.1/, '.2')}`)).status).toBe(
      401,
    );
    await first.skip(HOUR);
    expect((await first.api.get(`/v1/players/me/events?ticket=${ticket}`)).status).toBe(401);
  });
});

describe('polling', () => {
  it('with wait holds an empty answer until an entry comes', async () => {
    const { api } = await startServer({ env: { DATABASE_POOL_SIZE: '1' } });
    const player = await api.newPlayer();
    const game = await player.createGame(SOLO);
    // More than the pool, so none of them can be holding a connection.
    const polls = together(5, () => api.read(`/v1/games/${game.id}/moves?after=2&wait=60`));
    await until(async () => (await heldCount(api)) === 5);
    const { moves } = await player.move(game, THROW);
    expect(await polls).toEqual(Array(5).fill({ items: moves, nextCursor: null }));
    await until(async () => (await heldCount(api)) === 0);
  });

  it('with wait gives up when the time is over, or the game is', async () => {
    const game = await amira.createGame(SOLO);
    expect((await anyone.read(`/v1/games/${game.id}/moves?after=2&wait=1`)).items).toEqual([]);
    await amira.move(game, RESIGN);
    expect((await anyone.read(`/v1/games/${game.id}/moves?after=3&wait=60`)).items).toEqual([]);
  });

  it('with an ETag gives 304 until the body changes, even by a new name', async () => {
    const game = await amira.createGame(SOLO);
    const url = `${anyone.url}/v1/games/${game.id}`;
    const tag = (await fetch(url)).headers.get('etag');
    const statusWith = async (known) => (await fetch(url, { headers: { 'If-None-Match': known } })).status;
    expect([
      await statusWith(tag),
      await statusWith(`"other", W/${tag}`),
      await statusWith('"other"'),
    ]).toEqual([304, 304, 200]);
    await amira.send('patch', '/v1/players/me', { name: 'Renamed' });
    expect(await statusWith(tag)).toBe(200);
  });
});
