import { bodyOf, codeOf, HOUNDS, RESIGN, THROW } from '../support/api';
import { leave, rematch, tryJoin } from '../support/games';
import { startServer } from '../support/server';
import { together } from '../support/waiting';

let anyone, amira, badr, carla;

beforeAll(async () => {
  anyone = (await startServer()).api;
});
beforeEach(async () => {
  [amira, badr, carla] = await Promise.all(['Amira', 'Badr', 'Carla'].map((name) => anyone.newPlayer(name)));
});

const ids = async (player, query) => (await player.all(`/v1/games?${query}`, 2)).map(({ id }) => id);

describe('creating a game', () => {
  it('needs only a ruleset', async () => {
    const { body, headers } = await amira.post('/v1/games', { ruleset: HOUNDS });
    expect(body).toMatchObject({
      status: 'waiting',
      seq: 1,
      visibility: 'public',
      rated: false,
      clock: null,
      createdBy: amira.id,
      options: { beads: 5, firstSeat: null },
      dice: { mode: 'fair', seed: null },
      seats: [
        { player: { id: amira.id, name: 'Amira' }, color: 'red' },
        { player: null, bot: null, color: null },
      ],
    });
    expect(await anyone.read(headers.location)).toEqual(body);
  });

  it('assigns colours around those chosen', async () => {
    const { seats } = await amira.createGame({
      seats: ['bot:random', 'me', 'me', 'me'],
      color: ['red', 'green'],
    });
    expect(seats.map(({ color }) => color)).toEqual(['blue', 'red', 'green', 'yellow']);
  });

  it.each([
    [{ ruleset: 'chess' }, '/ruleset'],
    [{ seats: ['me'] }, '/seats'],
    [{ seats: ['me', 'bot:genius'] }, '/seats'],
    [{ ruleset: HOUNDS, seats: ['me', 'me', 'me'] }, '/seats'],
    [{ seats: ['me', 'player:00000000-0000-4000-8000-000000000000'] }, '/seats/1'],
    [{ options: { beads: 2 } }, '/options/beads'],
    [{ options: { trackLength: 30 } }, '/options/trackLength'],
    [{ options: { hunt: null } }, '/options/hunt'],
    [{ options: { firstSeat: 2 } }, '/options/firstSeat'],
    [{ color: 'mauve' }, '/color'],
    [{ color: ['red', 'blue'] }, '/color'],
    [{ seats: ['me', 'me'], color: ['red', 'red'] }, '/color'],
    [{ dice: { mode: 'seeded' } }, '/dice/seed'],
    [{ dice: { seed: 'mine' } }, '/dice/seed'],
    [{ dice: { mood: 'fair' } }, '/dice/mood'],
    [{ dice: { mode: 'manual' }, seats: ['me', 'bot:random'] }, '/seats'],
    [{ dice: { mode: 'manual' }, clock: { turnSeconds: 5, onTimeout: 'auto' } }, '/clock/onTimeout'],
    [{ clock: { turnSeconds: 0 } }, '/clock/turnSeconds'],
    [{ clock: {} }, '/clock/turnSeconds'],
    [{ rated: true, seats: ['me', 'me'] }, '/seats'],
    [{ rated: true, seats: ['me', 'bot:random'] }, '/seats'],
    [{ rated: true, options: { trackLength: 20 } }, '/options'],
    [{ rated: true, dice: { mode: 'manual' } }, '/dice/mode'],
    [{ rated: true, clock: { turnSeconds: 5, onTimeout: 'auto' } }, '/clock'],
  ])('refuses %j, pointing at %s', async (request, pointer) => {
    const { body } = await amira.post('/v1/games', { ruleset: 'hyena', ...request });
    expect(body).toMatchObject({ code: 'validation-failed', errors: [{ pointer }] });
    expect(await ids(amira, 'mine=true')).toEqual([]);
  });
});

describe('joining and leaving', () => {
  it('gives each refusal its code', async () => {
    const game = await amira.createGame({ seats: ['me', 'open', 'open'] });
    expect(codeOf(await tryJoin(amira, game))).toBe('409 already-seated');
    expect(codeOf(await tryJoin(badr, game, { seat: 0 }))).toBe('409 seat-taken');
    expect(codeOf(await tryJoin(badr, game, { seat: 3 }))).toBe('400 validation-failed');
    expect((await tryJoin(badr, game, { color: 'red' })).body).toMatchObject({ code: 'color-taken', seq: 1 });
    expect((await tryJoin(badr, game, { seat: 2, color: 'white' })).body.seats[2]).toMatchObject({
      player: { id: badr.id },
      color: 'white',
    });
    expect((await carla.join(game)).status).toBe('active');
    expect(codeOf(await tryJoin(await anyone.newPlayer(), game))).toBe('409 game-full');
    expect(codeOf(await leave(badr, game))).toBe('403 not-allowed');
  });

  it('frees a seat, and logs it', async () => {
    const game = await amira.createGame({ seats: ['me', 'open', 'open'] });
    await badr.join(game);
    expect(bodyOf(await leave(badr, game), 200).seats[1].player).toBeNull();
    expect(codeOf(await leave(badr, game))).toBe('403 not-seated');
    expect((await anyone.log(game)).map(({ type }) => type)).toEqual(['join', 'join', 'leave']);
    expect((await anyone.game(game, '?at=2')).seats[1].player.name).toBe('Badr');
    expect(await ids(anyone, `playerId=${badr.id}`)).toEqual([]);
  });

  it('keeps a seat for the player named', async () => {
    const game = await amira.createGame({ seats: ['me', `player:${badr.id.toUpperCase()}`] });
    expect(game.seats[1].reservedFor).toBe(badr.id);
    expect(codeOf(await tryJoin(carla, game))).toBe('409 game-full');
    expect(codeOf(await tryJoin(carla, game, { seat: 1 }))).toBe('409 seat-taken');
    expect(await ids(badr, `playerId=${badr.id}&status=waiting`)).toEqual([game.id]);
    expect((await badr.join(game)).status).toBe('active');
  });

  it('lets a bot begin when a join starts the game', async () => {
    const game = await badr.join(
      await amira.createGame({ seats: ['bot:random', 'open'], options: { firstSeat: 0 } }),
    );
    expect([game.seq, game.turn.seat]).toEqual([4, 1]);
  });
});

describe('listing games', () => {
  it('is newest first, paged, and filtered', async () => {
    const waiting = await amira.createGame();
    const mine = await badr.join(await amira.createGame({ ruleset: HOUNDS, options: { firstSeat: 0 } }));
    const theirs = await badr.join(await amira.createGame({ options: { firstSeat: 1 } }));
    const watched = await amira.createGame({ seats: ['bot:random', 'bot:random'] });

    expect((await ids(anyone, '')).slice(0, 4)).toEqual([watched.id, theirs.id, mine.id, waiting.id]);
    expect((await ids(anyone, `status=active&ruleset=${HOUNDS}`))[0]).toBe(mine.id);
    expect(await ids(anyone, `playerId=${amira.id}`)).toEqual([theirs.id, mine.id, waiting.id]);
    expect(await ids(anyone, `playerId=${amira.id}&status=active&ruleset=hyena`)).toEqual([theirs.id]);
    expect(await ids(amira, 'mine=true&status=finished')).toEqual([watched.id]);
    expect(await ids(amira, `mine=true&playerId=${badr.id}`)).toEqual([theirs.id, mine.id]);
    expect(await ids(amira, 'myTurn=true')).toEqual([mine.id]);
    await badr.move(theirs, THROW);
    expect(await ids(amira, 'myTurn=true')).toEqual([theirs.id, mine.id]);
    expect(codeOf(await anyone.get('/v1/games?myTurn=true'))).toBe('401 unauthenticated');
  });
});

describe('filtering games', () => {
  it('by joinable lists exactly those that accept a join', async () => {
    const since = new Date().toISOString();
    const [forBadr, forCarla] = [badr, carla].map(({ id }) => `player:${id}`);
    const games = [];
    for (const visibility of ['public', 'private']) {
      for (const seats of [
        ['me', 'open'],
        ['me', 'me'],
        ['me', forBadr],
        ['me', forCarla],
        ['open', forCarla],
        ['me', forBadr, 'open'],
      ])
        games.push(await amira.createGame({ seats, visibility }));
      games.push(
        await badr.createGame({ visibility }),
        await badr.createGame({ seats: ['open', 'open'], visibility }),
      );
    }
    const listed = await ids(badr, `joinable=true&since=${since}`);
    expect(await ids(anyone, `joinable=true&since=${since}`)).toEqual(
      [7, 6, 5, 4, 0].map((index) => games[index].id),
    );

    const accepted = [];
    for (const game of games) if ((await tryJoin(badr, game)).ok) accepted.unshift(game.id);
    expect([listed, listed.length]).toEqual([accepted, 8]);
    expect(await ids(badr, `joinable=true&since=${since}`)).toEqual([]);
  });

  it('by invited, rated and time', async () => {
    const invitation = await amira.createGame({ seats: ['me', `player:${badr.id}`], visibility: 'private' });
    const accepted = await badr.join(await amira.createGame({ seats: ['me', `player:${badr.id}`, 'open'] }));
    const rated = await amira.createGame({ rated: true });
    expect(await ids(badr, 'invited=true')).toEqual([invitation.id]);
    expect(await ids(amira, 'invited=true')).toEqual([]);
    expect(await ids(amira, 'mine=true&rated=true')).toEqual([rated.id]);
    expect(await ids(amira, 'mine=true&rated=false')).toEqual([accepted.id, invitation.id]);
    expect(await ids(anyone, `since=${accepted.createdAt}&until=${rated.createdAt}`)).toEqual([accepted.id]);
    const inCairo = new Date(Date.parse(rated.createdAt) + 7_200_000).toISOString().replace('Z', '+02:00');
    expect(await ids(amira, `mine=true&since=${inCairo}`)).toEqual([rated.id]);
    expect(await ids(amira, 'mine=true&until=2020-01-01')).toEqual([]);
    expect(codeOf(await anyone.get('/v1/games?invited=true'))).toBe('401 unauthenticated');
    for (const time of ['yesterday', '2030-02-30', '2030-01-01T25:00Z', '1798156800000'])
      expect((await anyone.get(`/v1/games?since=${time}`)).body.errors).toMatchObject([
        { parameter: 'since' },
      ]);
  });

  it('gives 304 until the list changes', async () => {
    const { etag } = (await amira.get('/v1/games?mine=true')).headers;
    const status = async () => (await amira.get('/v1/games?mine=true', { 'If-None-Match': etag })).status;
    expect(await status()).toBe(304);
    await amira.createGame();
    expect(await status()).toBe(200);
  });
});

describe('an invitation', () => {
  const invite = (from, to, request = {}) =>
    from.post('/v1/games', { ruleset: 'hyena', seats: ['me', `player:${to.id}`], ...request });
  const blockPath = ({ id }) => `/v1/players/me/blocks/${id}`;

  it('is declined by leaving, which aborts the game and leaves a sound record', async () => {
    const game = (await invite(amira, badr, { visibility: 'private', rated: true })).body;
    expect(bodyOf(await leave(badr, game), 200).status).toBe('aborted');
    expect(codeOf(await leave(badr, game))).toBe('409 game-not-active');
    expect(
      (await anyone.post('/v1/records/verify', await amira.read(`/v1/games/${game.id}/record`))).status,
    ).toBe(200);
  });

  it("is declined by its player's deletion, taken up or not", async () => {
    const open = (await invite(amira, badr)).body;
    const taken = await badr.join(
      (await invite(amira, badr, { seats: ['me', `player:${badr.id}`, 'open'] })).body,
    );
    await badr.delete('/v1/players/me');
    expect(await ids(amira, 'mine=true&status=aborted')).toEqual([taken.id, open.id]);
  });

  it('and a hundred like it go with a block, which spares the rest and refuses more until it is lifted', async () => {
    const own = await badr.join((await invite(amira, badr)).body);
    const welcome = (await invite(carla, badr)).body;
    await together(100, () => invite(amira, badr));
    expect((await badr.put(blockPath(amira))).status).toBe(204);
    expect([await ids(badr, 'invited=true'), await ids(badr, 'mine=true&status=active')]).toEqual([
      [welcome.id],
      [own.id],
    ]);
    expect((await badr.put(blockPath(amira))).status).toBe(204);
    await badr.put(blockPath(carla));
    expect(await badr.all('/v1/players/me/blocks', 1)).toMatchObject([
      { id: carla.id },
      { id: amira.id, name: 'Amira' },
    ]);

    await amira.move(own, RESIGN);
    const fork = amira.post(`/v1/games/${own.id}/fork`, { at: 2, seats: ['me', `player:${badr.id}`] });
    expect([await invite(amira, badr), await rematch(amira, own), await fork].map(codeOf)).toEqual(
      Array(3).fill('403 not-allowed'),
    );
    expect([(await anyone.game(own)).rematchId, (await invite(badr, amira)).status]).toEqual([null, 201]);
    expect((await badr.delete(blockPath(amira))).status).toBe(204);

    await rematch(amira, own);
    await badr.put(blockPath(amira));
    expect((await anyone.game(own)).rematchId).toBeNull();
  });

  it('cannot slip past a block or a deletion by racing it', async () => {
    for (const end of [() => badr.put(blockPath(amira)), () => carla.delete('/v1/players/me')]) {
      await together(24, (index) => (index === 8 ? end() : invite(amira, index % 2 ? badr : carla)));
    }
    expect(await ids(amira, 'mine=true&status=waiting')).toEqual([]);
  });

  it('cannot be blocked from myself, or from nobody', async () => {
    expect(codeOf(await badr.put(blockPath(badr)))).toBe('400 validation-failed');
    expect(codeOf(await badr.put(blockPath(await badr.createGame())))).toBe('404 not-found');
  });
});

describe('a rematch', () => {
  it('is the same table and settings, which the second to ask joins', async () => {
    const settings = {
      options: { trackLength: 20, hunt: false },
      clock: { turnSeconds: 500, onTimeout: 'auto' },
      visibility: 'private',
    };
    const old = await amira.createGame({
      ...settings,
      seats: ['me', `player:${badr.id}`, 'bot:random'],
      color: 'white',
    });
    await tryJoin(badr, old, { color: 'black' });
    expect(codeOf(await rematch(amira, old))).toBe('403 not-allowed');
    await amira.move(old, { type: 'abort' });

    const offered = bodyOf(await rematch(badr, old), 201);
    expect(offered).toMatchObject({
      ...settings,
      status: 'waiting',
      seats: [{ reservedFor: amira.id }, { color: 'black' }, { bot: 'random' }],
    });
    expect(offered.dice.commitment).not.toBe(old.dice.commitment);
    expect((await amira.game(old)).rematchId).toBe(offered.id);
    expect((await rematch(badr, old)).body).toEqual(offered);
    expect((await rematch(amira, old)).body).toMatchObject({
      id: offered.id,
      status: 'active',
      seats: [{ color: 'white' }, {}, {}],
    });
  });

  it('keeps the seat of one who accepts it and steps away, rated or not', async () => {
    const old = await amira.createGame({ rated: true, seats: ['me', 'open', 'open'] });
    for (const player of [badr, carla]) await player.join(old);
    for (const player of [badr, carla]) await player.move(old, RESIGN);
    const offered = bodyOf(await rematch(amira, old), 201);
    await rematch(badr, old);
    await leave(badr, offered);
    expect(codeOf(await tryJoin(await anyone.newPlayer(), offered))).toBe('409 game-full');
    await rematch(carla, old);
    expect((await rematch(badr, old)).body).toMatchObject({ id: offered.id, status: 'active', rated: true });
  });

  it.each([
    ['aborted', (offer) => amira.move(offer, { type: 'abort' })],
    ['aborted after it starts', async (offer) => badr.move(await badr.join(offer), { type: 'abort' })],
    ['left by its offerer', (offer) => leave(amira, offer)],
    ['declined', (offer) => leave(badr, offer)],
  ])('that is %s is forgotten, and can be offered again', async (_how, withdraw) => {
    const old = await badr.join(await amira.createGame());
    await badr.move(old, RESIGN);
    const first = bodyOf(await rematch(amira, old), 201);
    await withdraw(first);
    expect([(await anyone.game(first)).status, (await anyone.game(old)).rematchId]).toEqual([
      'aborted',
      null,
    ]);
    const second = bodyOf(await rematch(badr, old), 201);
    expect([second.status, (await anyone.game(old)).rematchId]).toEqual(['waiting', second.id]);
    expect((await rematch(amira, old)).body).toMatchObject({ id: second.id, status: 'active' });
  });

  it('is one game when both ask at once, and for the players only', async () => {
    const old = await badr.join(await amira.createGame());
    await badr.move(old, RESIGN);
    expect(codeOf(await rematch(carla, old))).toBe('403 not-seated');
    const answers = await together(6, (index) => rematch([amira, badr][index % 2], old));
    expect(new Set(answers.map(({ body }) => body.id))).toEqual(
      new Set([(await anyone.game(old)).rematchId]),
    );
    expect(await ids(amira, 'mine=true&status=active')).toHaveLength(1);
  });
});
