import { ordinal, rate, rating } from 'openskill';
import { bodyOf, HOUNDS, RESIGN } from '../support/api';
import { startServer } from '../support/server';
import { together } from '../support/waiting';

let anyone;

beforeAll(async () => {
  anyone = (await startServer()).api;
});

const players = (count) => together(count, (index) => anyone.newPlayer(`Player ${index}`));
const profile = (player) => player.read('/v1/players/me');
const match = async (player, request = {}) =>
  bodyOf(await player.post('/v1/matchmaking', { ruleset: 'hyena', ...request }), 201);

describe('ratings', () => {
  it('count only who won, as OpenSkill would, in that ruleset alone', async () => {
    const [first, second, winner] = await players(3);
    const game = await first.createGame({ rated: true, seats: ['me', 'open', 'open'] });
    expect(game.clock).toEqual({ turnSeconds: 60, onTimeout: 'forfeit' });
    for (const player of [second, winner]) await player.join(game);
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

  it('fill a paged leaderboard, on which ten games end being provisional', async () => {
    const [champion, ...rivals] = await players(4);
    for (let round = 0; round < 10; round++) {
      const rival = rivals[round % 3];
      await rival.move(await rival.join(await champion.createGame({ ruleset: HOUNDS, rated: true })), RESIGN);
    }
    await rivals[2].delete('/v1/players/me');
    const board = await anyone.all(`/v1/rulesets/${HOUNDS}/leaderboard`, 1);
    expect(board).toMatchObject([
      { rank: 1, player: { id: champion.id, name: 'Player 0' }, games: 10, provisional: false },
      { rank: 2, provisional: true },
      { rank: 3, provisional: true },
    ]);
    expect(board[1].rating).toBeGreaterThan(board[2].rating);
  });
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
      (await Promise.all((await players(20)).map((player) => match(player)))).map(({ id }) => id),
    );
    const games = await Promise.all([...ids].map((id) => anyone.game({ id })));
    expect(games).toHaveLength(10);
    for (const game of games)
      expect(game).toMatchObject({ status: 'active', dice: { mode: 'fair' }, clock: { turnSeconds: 60 } });
  });

  it('does not seat anyone in a game that everyone has left', async () => {
    const [amira, badr] = await players(2);
    const left = await match(amira, { seatCount: 5 });
    await amira.delete(`/v1/games/${left.id}/players/me`);
    expect(await match(badr, { seatCount: 5 })).toMatchObject({ createdBy: badr.id, seq: 1 });
    expect((await anyone.game(left)).status).toBe('aborted');
  });

  it('matches only like with like, never a player with themselves, and never an ordinary game', async () => {
    const [amira, badr] = await players(2);
    const ordinary = await amira.createGame({ seats: ['me', 'open', 'open'] });
    const waiting = await match(amira, { seatCount: 3 });
    expect(await match(amira, { seatCount: 3 })).toEqual(waiting);
    const others = [await match(badr, { seatCount: 3, rated: true }), await match(badr, { seatCount: 4 })];
    expect(new Set([ordinary, waiting, ...others].map(({ id }) => id)).size).toBe(4);
    expect((await match(badr, { seatCount: 3 })).id).toBe(waiting.id);
    expect((await badr.post('/v1/matchmaking', { ruleset: HOUNDS, seatCount: 3 })).status).toBe(400);
  });
});
