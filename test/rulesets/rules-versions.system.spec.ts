import { playOut } from '../support/api';
import { callerOn } from '../support/operations';
import { MAIN, preloading, run } from '../support/process';
import { startServer } from '../support/server';

const PRELOAD = 'second-version.js';
const SHORT = { ruleset: 'hyena', seats: ['me', 'bot:expert'], options: { trackLength: 20 } };
const WAITING = { leg: 'waiting', space: null };

let server, amira, ended, live, call;

async function finish(game) {
  while (game.status === 'active') ({ game } = await call(`/v1/games/${game.id}/moves`, game.legalMoves[0]));
  return call('/v1/records/verify', await call(`/v1/games/${game.id}/record`));
}

beforeAll(async () => {
  const first = await startServer();
  amira = await first.api.newPlayer();
  ended = (await playOut(amira, await amira.createGame(SHORT))).game;
  live = (await playOut(amira, await amira.createGame(SHORT), { stopAt: ({ seq }) => seq > 12 })).game;
  await first.stop();

  server = await startServer({ database: first.database, preload: PRELOAD });
  call = await callerOn(server, amira);
});

describe('once a ruleset has a second version', () => {
  it('the catalogue lists it once, and new games are played under it', async () => {
    const { items } = await call('/v1/rulesets');
    expect(items.filter(({ id }) => id === 'hyena')).toMatchObject([
      { rulesVersion: 2, options: { dowry: 3 } },
    ]);
    const game = await call('/v1/games', { ...SHORT, options: { trackLength: 20, firstSeat: 0 } });
    expect(game).toMatchObject({ rulesVersion: 2, position: { beads: [{ space: 0, tabas: 3 }, {}] } });
    expect(await finish(game)).toMatchObject({ status: 'finished' });
    expect(await call('/v1/matchmaking', { ruleset: 'hyena' })).toMatchObject({ rulesVersion: 2 });
  });

  it('an old game replays, is reviewed, verifies and imports under the first', async () => {
    expect(await call(`/v1/games/${ended.id}?at=${ended.seq}`)).toEqual(ended);
    expect((await call(`/v1/games/${ended.id}?at=0`)).position.beads).toMatchObject([WAITING, WAITING]);
    expect((await call(`/v1/games/${ended.id}/review`)).moves).toHaveLength(ended.seq);
    const record = await call(`/v1/games/${ended.id}/record`);
    expect(await call('/v1/records/verify', record)).toMatchObject({ valid: true, result: ended.result });
    expect(await call('/v1/games/import', record)).toMatchObject({
      rulesVersion: 1,
      position: ended.position,
    });

    const relabelled = { ...record, rulesVersion: 2, options: { ...record.options, dowry: 0 } };
    expect((await amira.at(server).post('/v1/records/verify', relabelled)).body.code).toBe('invalid-record');
  });

  it('an old game plays on, forks and is rematched under the first', async () => {
    const [fork, rematch] = [
      await call(`/v1/games/${ended.id}/fork`, { at: 2 }),
      await call(`/v1/games/${ended.id}/rematch`, {}),
    ];
    for (const game of [live, fork, rematch]) {
      expect([game.rulesVersion, game.options]).toEqual([1, ended.options]);
      expect(await finish(game)).toMatchObject({ status: 'finished', diceVerified: true });
    }
    expect((await call(`/v1/games/${rematch.id}?at=0`)).position.beads).toMatchObject([WAITING, WAITING]);
  });

  it('the audit passes games of both', async () => {
    await server.stop();
    expect(
      await run(process.execPath, [...preloading(PRELOAD), MAIN, 'audit'], { env: server.database.env }),
    ).toMatchObject({
      status: 0,
      stdout: 'Games audited: 7. With a difference: 0.\n',
    });
  });
});
