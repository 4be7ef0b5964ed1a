import { bodyOf, codeOf, HOUNDS, RESIGN, THROW } from '../support/api';
import { startServer } from '../support/server';
import { together } from '../support/waiting';

let anyone, amira, badr, carla;

beforeAll(async () => {
  anyone = (await startServer()).api;
});
beforeEach(async () => {
  [amira, badr, carla] = await Promise.all(['Amira', 'Badr', 'Carla'].map((name) => anyone.newPlayer(name)));
});

const tryJoin = (player, game, body?) => player.post(`/v1/games/${game.id}/players`, body);
const leave = (player, game) => player.delete(`/v1/games/${game.id}/players/me`);
const rematch = (player, game) => player.post(`/v1/games/${game.id}/rematch`);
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

  it('keeps the seat of one who offers it and steps away, rated or not', async () => {
    const old = await badr.join(await amira.createGame({ rated: true }));
    await badr.move(old, RESIGN);
    const offered = bodyOf(await rematch(amira, old), 201);
    await leave(amira, offered);
    expect(codeOf(await tryJoin(carla, offered))).toBe('409 game-full');
    await rematch(badr, old);
    expect((await rematch(amira, old)).body).toMatchObject({ id: offered.id, status: 'active', rated: true });
  });

  it('can be offered again after an offer is withdrawn', async () => {
    const old = await badr.join(await amira.createGame());
    await badr.move(old, RESIGN);
    await amira.move((await rematch(amira, old)).body, { type: 'abort' });
    const second = bodyOf(await rematch(badr, old), 201);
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
