import { ordinal, rate, rating } from 'openskill';
import { codeOf, HOUNDS, playOut, playRound, RESIGN } from '../support/api';
import { seek } from '../support/games';
import { startServer } from '../support/server';
import { followGame, followPlayer } from '../support/events';
import { sleep, together, until } from '../support/waiting';

let server, anyone;

beforeAll(async () => {
  server = await startServer();
  anyone = server.api;
});

const players = (count) => together(count, (index) => anyone.newPlayer(`Player ${index}`));
const profile = (player) => player.read('/v1/players/me');

async function beat(winner, loser, request = {}) {
  const game = await winner.createGame({
    ruleset: HOUNDS,
    rated: true,
    seats: ['me', `player:${loser.id}`],
    ...request,
  });
  return (await loser.move(await playRound([winner, loser], await loser.join(game)), RESIGN)).game;
}

describe('ratings', () => {
  it('count only who won, as OpenSkill would, in that ruleset alone', async () => {
    const [first, second, winner] = await players(3);
    const game = await first.createGame({ rated: true, seats: ['me', 'open', 'open'] });
    expect(game.clock).toEqual({ turnSeconds: 60, onTimeout: 'forfeit' });
    for (const player of [second, winner]) await player.join(game);
    await playRound([first, second, winner], await anyone.game(game));
    for (const player of [first, second]) await player.move(game, RESIGN);

    const [[won], [lost]] = rate([[rating()], [rating()], [rating()]], { rank: [1, 2, 2] });
    const seen = (skill) => ({
      mu: expect.closeTo(skill.mu, 9),
      rating: expect.closeTo(ordinal(skill), 9),
      games: 1,
      provisional: true,
    });
    expect(await profile(winner)).toMatchObject({
      stats: { hyena: { played: 1, won: 1, lost: 0 } },
      ratings: { hyena: seen(won), [HOUNDS]: { games: 0 } },
    });
    for (const loser of [first, second])
      expect((await profile(loser)).ratings.hyena).toMatchObject(seen(lost));
  });

  it('fill a paged leaderboard, on which it takes ten games and five opponents to be established', async () => {
    const [champion, ...rivals] = await players(6);
    const leaders = (query = '') => anyone.all(`/v1/rulesets/${HOUNDS}/leaderboard${query}`, 1);
    for (let round = 0; round < 10; round++) await beat(champion, rivals[round % 4]);
    expect(await leaders('?provisional=false')).toEqual([]);
    await beat(champion, rivals[4]);
    for (const rival of rivals.slice(2)) await rival.delete('/v1/players/me');

    const board = await leaders();
    expect(board).toMatchObject([
      { rank: 1, player: { id: champion.id, name: 'Player 0' }, games: 11, provisional: false },
      { rank: 2, provisional: true },
      { rank: 3, provisional: true },
    ]);
    expect(board[1].rating).toBeGreaterThan(board[2].rating);
    expect([await leaders('?provisional=false'), (await leaders('?provisional=true')).length]).toEqual([
      [board[0]],
      2,
    ]);
  });

  it('ignore a spare account that resigns at once, and new players who join and delete themselves', async () => {
    const [farmer, spare] = await players(2);
    for (let round = 0; round < 20; round++)
      await spare.move(await spare.join(await farmer.createGame({ rated: true })), RESIGN);
    for (const player of await players(30)) {
      await player.join(await farmer.createGame({ rated: true }));
      await player.delete('/v1/players/me');
    }
    expect(await profile(farmer)).toMatchObject({
      stats: { hyena: { won: 50 } },
      ratings: { hyena: { games: 0, points: 1000 } },
    });
    expect((await anyone.all('/v1/rulesets/hyena/leaderboard')).map(({ player }) => player.id)).not.toContain(
      farmer.id,
    );
  });

  it.each([
    ['all but a seat that never threw', 2, [1, 2], [0, 1]],
    ['nobody if the winner never threw', 2, [0, 1], null],
    ['nobody if only the winner threw', 1, [1, 2], null],
  ])('rate %s', async (_what, throwers, resigning, rated) => {
    const table = await players(3);
    let game = await table[0].createGame({ rated: true, seats: ['me', 'open', 'open'] });
    for (const player of table.slice(1)) game = await player.join(game);
    ({ game } = await playOut(table, game, { stopAt: ({ turn }) => turn.phase !== 'opening' }));
    const seatAt = (place) => (game.turn.seat + place) % 3;
    for (let place = 0; place < throwers; place++) await table[seatAt(place)].move(game, { type: 'throw' });
    for (const place of resigning) await table[seatAt(place)].move(game, RESIGN);

    const { ratingChanges } = await anyone.game(game);
    expect(ratingChanges?.map(({ seat }) => seat) ?? null).toEqual(rated?.map(seatAt).sort() ?? null);
    expect((await profile(table[seatAt(2)])).ratings.hyena.games).toBe(0);
  });

  it('show what a game changed, in its last answer and in a history that keeps private games private', async () => {
    const [winner, loser] = await players(2);
    const fresh = (await profile(winner)).ratings[HOUNDS];
    const [open, secret] = [await beat(winner, loser), await beat(winner, loser, { visibility: 'private' })];
    const [won, lost] = open.ratingChanges;
    expect([won.before, lost.before, fresh.points]).toEqual([fresh, fresh, 1000]);
    expect([won.after.points > 1000, lost.after.points < 1000]).toEqual([true, true]);
    expect(secret.ratingChanges[0]).toEqual({
      seat: 0,
      before: won.after,
      after: (await profile(winner)).ratings[HOUNDS],
    });
    expect(await anyone.game(open)).toEqual(open);
    expect((await anyone.game(open, `?at=${open.seq - 1}`)).ratingChanges).toBeNull();

    const history = (viewer) => viewer.all(`/v1/players/${winner.id}/ratings/${HOUNDS}`, 1);
    const rows = [secret, open].map(({ id, updatedAt, ratingChanges: [{ before, after }] }) => ({
      gameId: id,
      at: updatedAt,
      before,
      after,
    }));
    expect([await history(loser), await history(anyone)]).toEqual([
      rows,
      [{ ...rows[0], gameId: null }, rows[1]],
    ]);
    expect(await anyone.all(`/v1/players/${winner.id}/ratings/hyena`)).toEqual([]);
    expect(codeOf(await anyone.get(`/v1/players/${open.id}/ratings/hyena`))).toBe('404 not-found');
  });
});

it('a player is online for 30 seconds after a request, and all through a long poll', async () => {
  const [amira, badr] = await players(2);
  const isOnline = async ({ id }) => (await anyone.read(`/v1/players/${id}`)).online;
  const game = await badr.createGame();
  const poll = badr.get(`/v1/games/${game.id}/moves?after=1&wait=60`);
  await until(async () => (await anyone.get('/metrics')).text.includes('taba_open_streams 1'));
  await server.skip(20_000);
  expect(await isOnline(amira)).toBe(true);
  await server.skip(11_000);
  await sleep(600);
  expect([await isOnline(amira), await isOnline(badr)]).toEqual([false, true]);
  await amira.join(game);
  await poll;
  await server.skip(31_000);
  expect(await isOnline(badr)).toBe(false);
});

describe('stats', () => {
  it('count finished games with fair dice and one seat, rated or not', async () => {
    const [player] = await players(1);
    const versusBot = { seats: ['me', 'bot:random'] };
    for (const request of [
      versusBot,
      { seats: ['me', 'me'] },
      { ...versusBot, dice: { mode: 'seeded', seed: 'a' } },
    ]) {
      await player.move(await player.createGame(request), RESIGN);
    }
    await player.move(await player.createGame(), { type: 'abort' });
    expect(await profile(player)).toMatchObject({
      stats: { hyena: { played: 1, won: 0, lost: 1, drawn: 0 } },
      ratings: { hyena: { games: 0 } },
    });
  });
});

describe('matchmaking', () => {
  it('puts 20 players who ask at once into 10 games', async () => {
    const ids = new Set(
      (await Promise.all((await players(20)).map((player) => seek(player)))).map(({ id }) => id),
    );
    const games = await Promise.all([...ids].map((id) => anyone.game({ id })));
    expect(games).toHaveLength(10);
    for (const game of games)
      expect(game).toMatchObject({ status: 'active', dice: { mode: 'fair' }, clock: { turnSeconds: 60 } });
  });

  it('does not seat anyone in a game that everyone has left', async () => {
    const [amira, badr] = await players(2);
    const left = await seek(amira, { seatCount: 5 });
    await amira.delete(`/v1/games/${left.id}/players/me`);
    expect(await seek(badr, { seatCount: 5 })).toMatchObject({ createdBy: badr.id, seq: 1 });
    expect((await anyone.game(left)).status).toBe('aborted');
  });

  it('lets nobody abort a game in which another waits, seated or not', async () => {
    const [amira, badr] = await players(2);
    const game = await seek(amira, { seatCount: 6 });
    await seek(badr, { seatCount: 6 });
    const abort = (player) => player.tryMove(game, { type: 'abort' });
    expect([await abort(amira), await abort(badr)].map(codeOf)).toEqual(Array(2).fill('403 not-allowed'));
    await amira.delete(`/v1/games/${game.id}/players/me`);
    expect(codeOf(await abort(amira))).toBe('403 not-allowed');
    expect((await abort(badr)).body.game.status).toBe('aborted');
  });

  it('pairs nobody with a seeker who has gone, whose game ends with a sound record', async () => {
    const [amira, badr] = await players(2);
    const left = await seek(amira, { rated: true });
    await server.skip(31_000);
    expect(await seek(badr, { rated: true })).toMatchObject({ status: 'waiting', createdBy: badr.id });
    expect((await anyone.log(left)).map(({ type, by }) => `${type} ${by}`)).toEqual([
      'join player',
      'leave rules',
      'abort rules',
    ]);
    expect(
      (await anyone.post('/v1/records/verify', await anyone.read(`/v1/games/${left.id}/record`))).status,
    ).toBe(200);
    expect((await seek(amira, { rated: true })).status).toBe('active');
  });

  it('gives up only the seats of those who have gone', async () => {
    const [amira, badr, carla] = await players(3);
    await seek(amira, { seatCount: 7 });
    const { id } = await seek(badr, { seatCount: 7 });
    await server.skip(31_000);
    await badr.game({ id });
    const game = await seek(carla, { seatCount: 7 });
    expect([game.id, game.seats.flatMap(({ player }) => player?.id ?? [])]).toEqual([
      id,
      [carla.id, badr.id],
    ]);
  });

  it.each([
    ['holds their own stream', (seeker) => followPlayer(seeker), () => {}],
    ['has their game streamed without a token', (_seeker, game) => followGame(anyone, game), () => {}],
    ['has their game read without a token', () => {}, (game) => anyone.game(game)],
  ])('keeps the seat of a seeker who %s', async (_how, before, after) => {
    const [amira, badr] = await players(2);
    const game = await seek(amira, { ruleset: HOUNDS });
    await before(amira, game);
    await server.skip(600_000);
    await sleep(600);
    await after(game);
    expect(await seek(badr, { ruleset: HOUNDS })).toMatchObject({ id: game.id, status: 'active' });
  });

  it('matches only like with like, never a player with themselves, and never an ordinary game', async () => {
    const [amira, badr] = await players(2);
    const ordinary = await amira.createGame({ seats: ['me', 'open', 'open'] });
    const waiting = await seek(amira, { seatCount: 3 });
    expect(await seek(amira, { seatCount: 3 })).toEqual(waiting);
    const others = [await seek(badr, { seatCount: 3, rated: true }), await seek(badr, { seatCount: 4 })];
    expect(new Set([ordinary, waiting, ...others].map(({ id }) => id)).size).toBe(4);
    expect((await seek(badr, { seatCount: 3 })).id).toBe(waiting.id);
    expect((await badr.post('/v1/matchmaking', { ruleset: HOUNDS, seatCount: 3 })).status).toBe(400);
  });
});
