import { RULESET_IDS } from '../../src/engine/rulesets/catalogue';
import { bodyOf, codeOf, HOUNDS, ONWARD, playOut, THROW } from '../support/api';
import { followGame, tap } from '../support/events';
import { gameFrom, plain } from '../support/games';
import { startServer } from '../support/server';
import { hyenaBead, mother, side } from '../support/engine';
import { range, until } from '../support/waiting';

const SEEDED = { mode: 'seeded', seed: 'nile' };
let server, amira;

beforeAll(async () => {
  server = await startServer();
  amira = await server.api.newPlayer();
});

const framesOf = (game, limit?) => amira.all(`/v1/games/${game.id}/frames`, limit);
const moveFramed = async (game, move, headers?) =>
  bodyOf(await amira.post(`/v1/games/${game.id}/moves?frames=true`, move, headers), 201);
const placesIn = ({ pieces }) => Object.fromEntries(pieces.map(({ id, space, yard }) => [id, space ?? yard]));

describe.each(RULESET_IDS)('the frames of a whole game of %s', (ruleset) => {
  let game, frames, described;
  beforeAll(async () => {
    described = await amira.read(`/v1/rulesets/${ruleset}`);
    const seats = Array(Math.min(described.seats.max, 4)).fill('bot:random');
    game = await amira.createGame({ ruleset, seats, dice: SEEDED });
    frames = await framesOf(game);
  });

  it('are one for each entry and the start, however they are paged, and agree with the replay', async () => {
    expect(frames.map(({ seq }) => seq)).toEqual(range(game.seq + 1));
    expect(await framesOf(game, 97)).toEqual(frames);
    for (const seq of [0, 5, 40, 41, game.seq]) {
      const { status, position, lastThrow, winner, result } = await amira.game(game, `?at=${seq}`);
      expect(frames[seq]).toMatchObject({ status, position, lastThrow, winner, result });
      expect((await amira.read(`/v1/games/${game.id}/frames?after=${seq}&limit=2`)).items).toEqual(
        frames.slice(seq + 1, seq + 3),
      );
    }
  });

  it('have motions that lead each piece, by its id, from one frame to the next', () => {
    const places = placesIn(frames[0]);
    expect(Object.keys(places)).toHaveLength(frames[0].pieces.length);
    for (const frame of frames) {
      for (const { pieceId, path } of frame.motions) {
        const [from, to] = [path[0], path.at(-1)].map(({ space, yard }) => space ?? yard);
        expect(places[pieceId]).toBe(from);
        places[pieceId] = to;
      }
      expect([frame.seq, places]).toEqual([frame.seq, placesIn(frame)]);
      for (const { pieceId, path } of frame.choices.flatMap(({ motions }) => motions))
        expect(places[pieceId]).toBe(path[0].space ?? path[0].yard);
    }
  });

  it('hold their entries', async () => {
    expect(frames.map(({ entry }) => entry)).toEqual([null, ...(await amira.log(game))]);
  });

  it('are drawn on scenery that says what it shows', () => {
    const roles = described.board.scenery.map(({ role }) => role);
    expect(roles).toEqual(expect.arrayContaining(['ground', 'track', 'foliage']));
  });

  it('give a listed reason for every forced pass, and for nothing else', async () => {
    const texts = new Map(described.reasons.map(({ code, text }) => [code, text]));
    const forced = (await amira.log(game)).filter(({ type, by }) => type === 'pass' && by === 'rules');
    const reasoned = frames.filter(({ reason }) => reason);
    expect(forced.length).toBeGreaterThan(0);
    expect(reasoned.map(({ seq }) => seq)).toEqual(forced.map(({ seq }) => seq));
    expect(reasoned.filter(({ text, reason }) => !text.includes(texts.get(reason)))).toEqual([]);
  });
});

describe('a frame', () => {
  it('tells a crossing, with its path', async () => {
    const game = await gameFrom(
      amira,
      HOUNDS,
      { sides: [side([4, 15]), side([], 5)] },
      { value: 2, seats: ['me', 'bot:random'] },
    );
    const [frame] = (await moveFramed(game, { type: 'advance', from: 4 })).frames;
    expect(plain(frame.text)).toBe('Amira moves 4 to 6, and crosses the bridge to 20.');
    expect(frame.motions).toEqual([
      { seat: 0, pieceId: 'A2', path: [4, 5, 6, 20].map((space) => ({ space })) },
    ]);
  });

  it('says when another throw follows, even a pass', async () => {
    const game = await amira.createGame({
      ruleset: 'hyena-1925',
      seats: ['me', 'me'],
      dice: { mode: 'manual' },
      options: { firstSeat: 0 },
    });
    const textAfter = async (faces) =>
      plain((await moveFramed(game, { type: 'throw', faces })).frames[1].text);
    const pass = 'Amira (A) has to pass. A mother enters only on a 1.';
    expect([await textAfter([0, 0, 0]), await textAfter([1, 1, 0])]).toEqual([
      `${pass} Another throw follows.`,
      pass,
    ]);
  });

  it('moves the eaten too', async () => {
    const beads = [hyenaBead('outward', 8), mother('homeward', 9), mother('outward', 70)];
    const game = await gameFrom(amira, 'hyena', { beads }, { home: [0], seats: ['me', 'me', 'me'] });
    const { frames } = await moveFramed(game, THROW);
    expect(plain(frames[1].text)).toBe('Amira (A) moves 8 to 12, and eats Amira (B).');
    expect(frames[1].motions[1]).toEqual({ seat: 1, pieceId: 'B1', path: [{ space: 9 }, { yard: 'out' }] });
  });

  it('says that the clock acted, even on a page that begins after its throw', async () => {
    const game = await amira.createGame({
      seats: ['me', 'me'],
      options: { firstSeat: 0 },
      dice: SEEDED,
      clock: { turnSeconds: 1, onTimeout: 'auto' },
    });
    const { text } = await until(
      async () => (await amira.read(`/v1/games/${game.id}/frames?after=3`)).items[0],
    );
    expect(plain(text)).toBe('The clock plays for Amira (A), who has to pass. A mother enters only on a 5.');
  });

  it('is as private as its game', async () => {
    const game = await amira.createGame({ visibility: 'private' });
    expect(codeOf(await server.api.get(`/v1/games/${game.id}/frames`))).toBe('404 not-found');
    expect(
      (await server.api.read(`/v1/games/${game.id}/frames?invite=${game.watchCode}`)).items,
    ).toHaveLength(2);
  });
});

describe('?frames=true', () => {
  it('adds them to a move, and to its retry whether or not the first asked for them', async () => {
    const game = await amira.createGame({ seats: ['me', 'bot:random'], dice: SEEDED });
    const key = { 'Idempotency-Key': 'once' };
    const { body } = await amira.tryMove(game, ONWARD, key);
    expect(await moveFramed(game, ONWARD, key)).toEqual({ ...body, frames: (await framesOf(game)).slice(3) });
    expect(body).not.toHaveProperty('frames');
  });

  it('adds them to a stream, through a long backlog and then live', async () => {
    const created = await amira.createGame({ seats: ['me', ...Array(5).fill('bot:random')], dice: SEEDED });
    const { game } = await playOut(amira, created, { stopAt: ({ seq }) => seq > 450 });
    const stream = await followGame(server, game, '?after=0&frames=true');
    await stream.reached(game.seq);
    await stream.reached((await amira.move(game, game.legalMoves[0])).game.seq);

    expect(stream.events.flatMap(({ frames }) => frames)).toEqual((await framesOf(game)).slice(1));
    for (const { frames, moves, game } of stream.events)
      expect([frames.length, frames.at(-1).position]).toEqual([moves.length, game.position]);
  });
});

it('an illegal move gives the code of its rule', async () => {
  const game = await gameFrom(amira, HOUNDS, { sides: [side([2, 9, 10]), side([], 5)] }, { value: 3 });
  const attempts = [
    { type: 'advance', from: 9 },
    { type: 'advance', from: 5 },
    { type: 'enter' },
    { type: 'pass' },
    THROW,
  ];
  const reasons = await Promise.all(
    attempts.map(async (move) => (await amira.tryMove(game, move)).body.reason),
  );
  expect(reasons).toEqual(['guard', 'no-such-piece', 'needs-entering-throw', 'must-move', 'must-choose']);
});

it('a stream has a heartbeat that EventSource can see, if asked', async () => {
  const stream = await tap(`${server.url}/v1/games/${(await amira.createGame()).id}/events?heartbeat=1`);
  await until(() => stream.text.includes('event: heartbeat'));
  expect(stream.text).toMatch(/\n\nevent: heartbeat\ndata: .+\n\n/);
});
