import { codeOf, RESIGN, THROW } from '../support/api';
import { HOUR, startServer } from '../support/server';
import { together, until } from '../support/waiting';

let anyone, amira, badr;

beforeAll(async () => {
  anyone = (await startServer()).api;
});
beforeEach(async () => {
  [amira, badr] = await together(2, () => anyone.newPlayer());
});

const key = (text) => ({ 'Idempotency-Key': text });
const TWO_SEATS = { seats: ['me', 'me'] };

describe('an Idempotency-Key', () => {
  it('gives the first answer, byte for byte, however far the game has gone since', async () => {
    const game = await amira.createGame(TWO_SEATS);
    const first = await amira.tryMove(game, { type: 'throw', expectedSeq: 2 }, key('"k"'));
    await amira.move(game, RESIGN);
    const again = await amira.post(
      `/v1/games/${game.id.toUpperCase()}/moves/`,
      { expectedSeq: 2, type: 'throw' },
      key('k'),
    );
    expect([again.status, again.text, again.headers.location]).toEqual([
      201,
      first.text,
      first.headers.location,
    ]);
    expect(await anyone.log(game)).toHaveLength(4);
  });

  it('lets one of twenty simultaneous copies through', async () => {
    const game = await amira.createGame(TWO_SEATS);
    const answers = await together(20, () => amira.tryMove(game, THROW, key('k')));
    expect(new Set(answers.map(({ status, text }) => status + text)).size).toBe(1);
    expect(await anyone.log(game)).toHaveLength(3);
  });

  it('covers creating, joining, matchmaking and rematches', async () => {
    const twice = async (player, path, body?) => {
      const [first, second] = await together(2, () => player.post(path, body, key(path)));
      expect([first.status, first.text]).toEqual([201, second.text]);
      return first.body;
    };
    const game = await twice(amira, '/v1/games', { ruleset: 'hyena' });
    await twice(badr, `/v1/games/${game.id}/players`);
    await badr.move(game, RESIGN);
    await twice(amira, `/v1/games/${game.id}/rematch`);
    await twice(amira, '/v1/matchmaking', { ruleset: 'hyena' });
    expect(await amira.all('/v1/games?mine=true')).toHaveLength(3);
  });

  it('answers many retries of long games at once, each of which must replay its log', async () => {
    const players = await together(12, () => anyone.newPlayer());
    const botGame = {
      ruleset: 'hyena',
      seats: Array(8).fill('bot:random'),
      dice: { mode: 'seeded', seed: 'nile' },
    };
    const createAll = () => Promise.all(players.map((player) => player.post('/v1/games', botGame, key('k'))));
    const first = await createAll();
    expect(first[0].body.seq).toBeGreaterThan(400);
    expect((await createAll()).map(({ text }) => text)).toEqual(first.map(({ text }) => text));
  });

  it('belongs to one request of one player', async () => {
    const games = await together(6, () => amira.createGame(TWO_SEATS));
    const answers = await Promise.all(games.map((game) => amira.tryMove(game, THROW, key('k'))));
    expect(answers.map(({ body }) => body.code ?? 'stored').sort()).toEqual([
      ...Array(5).fill('idempotency-key-reused'),
      'stored',
    ]);
    expect(codeOf(await amira.tryMove(games[0], RESIGN, key('k')))).toBe('422 idempotency-key-reused');
    expect((await badr.post('/v1/games', { ruleset: 'hyena' }, key('k'))).status).toBe(201);
  });

  it('covers the query too, but for a code or a cache buster', async () => {
    const record = await amira.read(`/v1/games/${(await amira.createGame()).id}/record`);
    const send = (query) => amira.post(`/v1/games/import${query}`, record, key('k'));
    const first = await send('');
    expect(codeOf(await send('?visibility=private'))).toBe('422 idempotency-key-reused');
    expect((await send('?_=1')).text).toBe(first.text);

    const game = await amira.createGame({ visibility: 'private' });
    const join = (query) => badr.post(`/v1/games/${game.id}/players${query}`, {}, key('k'));
    expect((await join(`?invite=${game.inviteCode}`)).text).toBe((await join('')).text);
  });

  it('is not used up by a refusal, and has a length limit', async () => {
    const game = await amira.createGame();
    expect(codeOf(await amira.tryMove(game, THROW, key('k'.repeat(255))))).toBe('409 game-not-active');
    await badr.join(game);
    expect((await amira.tryMove(game, THROW, key('k'.repeat(255)))).status).toBe(201);
    expect(codeOf(await badr.tryMove(game, THROW, key('k'.repeat(256))))).toBe('400 validation-failed');
  });

  it('is kept for 24 hours, and then cleared', async () => {
    let server = await startServer();
    const player = await server.api.newPlayer();
    const create = async () =>
      (await player.at(server).post('/v1/games', { ruleset: 'hyena', ...TWO_SEATS }, key('k'))).body.id;
    const travel = async (hours) => {
      await server.stop();
      server = await startServer({ database: server.database, shiftMs: hours * HOUR });
    };
    const first = await create();
    await travel(23.9);
    expect(await create()).toBe(first);
    await server.skip(0.2 * HOUR);
    await until(async () => (await create()) !== first);
  });
});
