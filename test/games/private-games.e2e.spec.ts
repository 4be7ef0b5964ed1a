import { codeOf, RESIGN, THROW } from '../support/api';
import { callOperation } from '../support/operations';
import { operations } from '../support/contract';
import { followGame, followPlayer } from '../support/events';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';

let server, anyone, amira, badr, stranger;

beforeAll(async () => {
  server = await startServer({ env: { LOG_LEVEL: 'trace' } });
  anyone = server.api;
  [amira, badr, stranger] = await together(3, () => anyone.newPlayer());
});

const privateGame = (request = {}) => amira.createGame({ visibility: 'private', ...request });
const gameRoutes = operations.filter(({ path }) => path.startsWith('/v1/games/{id}'));
const otherReads = operations.filter(
  (operation) => operation.method === 'get' && !gameRoutes.includes(operation),
);
const call = (client, operation, id, query?) => callOperation(client, operation, { id }, query);

describe('a private game', () => {
  it.each(gameRoutes.map((operation) => [operation.operationId, operation]))(
    'looks like no game to a stranger on %s',
    async (_id, operation) => {
      const ended = await privateGame({ seats: ['me', 'me'] });
      await amira.move(ended, RESIGN);
      const wrongCode = `?invite=${(await privateGame()).inviteCode}`;
      const seen = async (client, id, query) => {
        const { status, text } = await call(client, operation, id, query);
        return [status, text.replaceAll(id, 'ID').replace(/"requestId":"[^"]+"/, '')];
      };
      for (const game of [await privateGame(), await privateGame({ seats: ['me', 'me'] }), ended]) {
        for (const [client, query] of [[anyone], [stranger], [stranger, wrongCode]]) {
          const answer = await seen(client, game.id, query);
          expect(answer).toEqual(await seen(client, amira.id, query));
          const needsToken = operation.security.every((way) => Object.keys(way).length > 0);
          expect(answer[0]).toBe(client === anyone && needsToken ? 401 : 404);
        }
      }
    },
  );

  it.each(
    gameRoutes
      .filter(({ method }) => method === 'get')
      .map((operation) => [operation.operationId, operation]),
  )(
    'opens to its watch code on %s, which shows neither the invite code nor the live seed',
    async (_id, operation) => {
      const game = await privateGame({ seats: ['me', 'me'] });
      await amira.move(game, THROW);
      const { status, text } = await call(stranger, operation, game.id, `?invite=${game.watchCode}`);
      const own = await call(amira, operation, game.id);
      const { seed } = (await amira.move(game, RESIGN)).game.dice;
      expect([status, own.status]).toEqual([200, 200]);
      expect(text).not.toContain(game.inviteCode);
      expect(text + own.text).not.toContain(seed);
    },
  );

  it("is in no list or stream of anyone else's", async () => {
    const game = await privateGame({ seats: ['me', 'me'] });
    const ended = await privateGame({ seats: ['bot:random', 'bot:random'] });
    await stranger.createGame();
    for (const operation of otherReads) {
      const id = operation.path.includes('rulesets') ? 'hyena' : amira.id;
      for (const client of [anyone, stranger])
        expect((await call(client, operation, id)).text).not.toMatch(new RegExp(`${game.id}|${ended.id}`));
    }
    for (const query of [
      'status=active',
      'ruleset=hyena',
      `playerId=${amira.id}`,
      `playerId=${amira.id}&mine=true`,
      `playerId=${amira.id}&myTurn=true`,
    ]) {
      expect((await stranger.get(`/v1/games?${query}`)).text).not.toContain(game.id);
      expect((await amira.get(`/v1/games?${query}`)).text).toContain(game.id);
    }
  });

  it('is joined with its invite code, but not its watch code', async () => {
    const game = await privateGame();
    expect(codeOf(await badr.post(`/v1/games/${game.id}/players?invite=${game.watchCode}`))).toBe(
      '403 not-allowed',
    );
    expect(await badr.join(game, `?invite=${game.inviteCode}`)).toMatchObject({
      status: 'active',
      watchCode: game.watchCode,
    });
    expect((await badr.game(game)).inviteCode).toBe(game.inviteCode);
  });

  it('is open to a player for whom a seat is kept', async () => {
    const game = await privateGame({ seats: ['me', `player:${badr.id}`] });
    expect((await badr.join(game)).status).toBe('active');
  });

  it('closes to a player who leaves it', async () => {
    const game = await privateGame({ seats: ['me', 'open', 'open'] });
    await badr.join(game, `?invite=${game.inviteCode}`);
    const stream = await followGame(
      anyone,
      game,
      `?after=0&ticket=${(await badr.post('/v1/players/me/tickets')).body.ticket}`,
    );
    await badr.delete(`/v1/games/${game.id}/players/me`);
    await until(() => stream.isClosed);
    expect(stream.moves).toHaveLength(2);
    expect((await badr.get(`/v1/games/${game.id}`)).status).toBe(404);
  });
});

describe("the server's log", () => {
  it('holds no token, ticket, code or seed', async () => {
    const game = await privateGame();
    const { ticket } = (await amira.post('/v1/players/me/tickets')).body;
    (await followPlayer(amira)).close();
    (await followGame(anyone, game, `?ticket=${ticket}&invite=${game.watchCode}`)).close();
    await badr.join(game, `?invite=${game.inviteCode}`);
    await anyone.get(`/v1/games/${amira.token}`);
    await anyone.get(`/${game.inviteCode}`);
    const last = await badr.tryMove(game, RESIGN);
    await until(() => server.output.stdout.includes(last.headers['x-request-id']));

    const log = server.output.stdout + server.output.stderr;
    for (const secret of [
      amira.token,
      badr.token,
      ticket,
      game.inviteCode,
      game.watchCode,
      last.body.game.dice.seed,
    ])
      expect(log).not.toContain(secret);
    const lines = server.output.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
    expect(lines).toContainEqual(
      expect.objectContaining({
        requestId: last.headers['x-request-id'],
        gameId: game.id,
        playerId: badr.id,
      }),
    );
  });
});
