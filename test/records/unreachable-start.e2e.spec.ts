import { bodyOf, codeOf, playOut } from '../support/api';
import { newDatabase } from '../support/database';
import { HOUR, neverDown, startServer } from '../support/server';
import { mother } from '../support/engine';
import { until } from '../support/waiting';

const ruleset = 'hyena-1925';
const options = { trackLength: 20, firstSeat: 0 };
// Mothers go out on odd spaces only, so the solver's table has no mother on 4.
const UNREACHABLE = { beads: [mother('outward', 3), mother('outward', 4)] };
const REACHABLE = { beads: [mother('outward', 3), mother('outward', 5)] };
const REFUSED = '422 invalid-position';

let server, amira, imported;

async function importFrom(position) {
  const { id } = await amira.createGame({ ruleset, options, seats: ['me', 'me'] });
  const record = await amira.read(`/v1/games/${id}/record`);
  const turn = { seat: 0, phase: 'throw' };
  const start = { position, turn, lastThrow: null, opening: [], home: [], fallen: [] };
  return bodyOf(await amira.post('/v1/games/import', { ...record, start }), 201);
}

const fork = ({ id }, seats) => amira.post(`/v1/games/${id}/fork`, { at: 0, seats });

beforeAll(async () => {
  server = await startServer({ database: await neverDown(await newDatabase()), preload: 'lax-ruleset.js' });
  amira = await server.api.newPlayer();
  imported = await importFrom(UNREACHABLE);
});

describe('a position that the ruleset lets through, but that no play leads to', () => {
  it('is refused by the analysis of a position', async () => {
    const request = { options, position: UNREACHABLE, seat: 0 };
    expect(codeOf(await amira.post(`/v1/rulesets/${ruleset}/analysis`, request))).toBe(REFUSED);
  });

  it.each(['analysis', 'review', 'review.svg'])(
    'is refused by the %s of a game that starts there',
    async (path) => {
      expect(codeOf(await amira.get(`/v1/games/${imported.id}/${path}`))).toBe(REFUSED);
    },
  );

  it.each([
    ['me', 'bot:expert'],
    ['me', 'bot:casual'],
    ['open', 'bot:expert'],
    ['bot:expert', 'bot:expert'],
  ])('is refused by a fork for %s and %s, even before the bot has a move', async (...seats) => {
    expect(codeOf(await fork(imported, seats))).toBe(REFUSED);
  });

  it('does not stop a fork that needs no solver, nor its rematch', async () => {
    const { game } = await playOut(amira, bodyOf(await fork(imported, ['me', 'bot:random']), 201));
    expect(game.status).toBe('finished');
    expect(codeOf(await amira.get(`/v1/games/${game.id}/review`))).toBe(REFUSED);
    expect((await amira.post(`/v1/games/${game.id}/rematch`, {})).status).toBe(201);
  });

  it('does not stop the clock from aborting an idle fork', async () => {
    const idle = bodyOf(await fork(imported, ['me', 'bot:random']), 201);
    await server.skip(31 * 24 * HOUR);
    await until(async () => (await amira.game(idle)).status === 'aborted');
    expect((await amira.log(idle)).at(-1)).toMatchObject({ type: 'abort', by: 'clock' });
  });
});

it('an imported start that play does lead to is reviewed, and played by the expert', async () => {
  const game = await importFrom(REACHABLE);
  expect((await amira.get(`/v1/games/${game.id}/review`)).status).toBe(200);
  expect(bodyOf(await fork(game, ['bot:expert', 'bot:expert']), 201).status).toBe('finished');
});
