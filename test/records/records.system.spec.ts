import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { bodyOf, codeOf, HOUNDS, playOut, RESIGN, THROW } from '../support/api';
import { scratchFolder } from '../support/database';
import { taba } from '../support/process';
import { anyGame } from '../support/engine';
import { startServer } from '../support/server';
import { together } from '../support/waiting';

let anyone, amira, badr, finished, record;

const recordOf = (game) => amira.read(`/v1/games/${game.id}/record`);
const verify = (body) => anyone.post('/v1/records/verify', body);
const importAs = async (player, body, query = '') =>
  bodyOf(await player.post(`/v1/games/import${query}`, body), 201);
const fork = (game, body, player = amira) => player.post(`/v1/games/${game.id}/fork`, body);
const playOf = ({ position, turn, lastThrow, legalMoves, winner }) => ({
  position,
  turn,
  lastThrow,
  legalMoves,
  winner,
});
const stateOf = (game) => ({
  ...playOf(game),
  status: game.status,
  seats: game.seats,
  result: game.result,
  options: game.options,
});

beforeAll(async () => {
  anyone = (await startServer()).api;
  [amira, badr] = await together(2, () => anyone.newPlayer('Zoë'));
  finished = (
    await playOut(
      amira,
      await amira.createGame({ ruleset: HOUNDS, seats: ['me', 'bot:random'], options: { beads: 2 } }),
    )
  ).game;
  record = await recordOf(finished);
});

describe('any game', () => {
  it.each([HOUNDS, 'hyena'])('of %s exports, verifies and imports to the same states', async (ruleset) => {
    const property = fc.asyncProperty(
      anyGame(ruleset),
      fc.boolean(),
      async ({ seatCount, seed, options }, hasPerson) => {
        const seats = Array(seatCount)
          .fill('bot:random')
          .with(0, hasPerson ? 'me' : 'bot:random');
        const start = await amira.createGame({ ruleset, seats, options, dice: { mode: 'seeded', seed } });
        const { game } = await playOut(amira, start, { stopAt: ({ seq }) => seq > 60 });
        const exported = await recordOf(game);
        expect((await verify(exported)).body).toMatchObject({
          valid: true,
          diceVerified: true,
          seq: game.seq,
          result: game.result,
        });

        const copy = await importAs(badr, exported);
        expect(copy).toMatchObject({
          imported: true,
          createdBy: badr.id,
          status: game.result ? 'finished' : 'aborted',
        });
        for (const at of [0, 1, seatCount, game.seq >> 1, game.seq]) {
          expect(stateOf(await anyone.game(copy, `?at=${at}`))).toEqual(
            stateOf(await anyone.game(game, `?at=${at}`)),
          );
        }
        const again = await recordOf(copy);
        expect([again.moves.slice(0, game.seq), (await verify(again)).status]).toEqual([exported.moves, 200]);
      },
    );
    await fc.assert(property, { seed: 80, numRuns: 8, endOnFailure: true });
  });
});

describe('verifying', () => {
  it('checks fair dice once the seed is shown, and never manual ones', async () => {
    const live = await amira.createGame({ seats: ['me', 'me'] });
    const manual = await amira.createGame({ seats: ['me', 'me'], dice: { mode: 'manual' } });
    await amira.move(live, { ...THROW, nonce: 'mine' });
    await amira.move(manual, { ...THROW, faces: [3] });
    const verified = async (game) => bodyOf(await verify(await recordOf(game)), 200).diceVerified;
    expect([await verified(live), await verified(manual)]).toEqual([false, false]);
    await amira.move(live, RESIGN);
    expect(await verified(live)).toBe(true);
  });

  const reversed = (_key, value) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).reverse())
      : value;
  const indented = () => JSON.stringify(record, reversed, 4).replaceAll('\n', '\r\n');

  async function bothWays(bytes) {
    const file = join(scratchFolder(), 'my game.json');
    writeFileSync(file, bytes);
    const [{ body }, { status, stdout, stderr }] = await Promise.all([
      verify(Buffer.from(bytes)),
      taba(['verify', file], { DATABASE_URL: 'unused' }),
    ]);
    return { body, status, said: stdout + stderr };
  }

  it.each([
    ['re-indented and reordered, with CRLF and a mark', () => `\ufeff${indented()}`],
    ['as UTF-16', () => Buffer.from(`\ufeff${indented()}`, 'utf16le')],
  ])('a record %s gives the same verdict, over HTTP and from the command', async (_how, bytes) => {
    const { body, status, said } = await bothWays(bytes());
    expect(body).toEqual((await verify(record)).body);
    expect([status, said]).toEqual([
      0,
      `Valid: ${HOUNDS}, ${finished.seq} entries, finished, won by seat ${finished.winner}. All ${body.throws} throws follow from the seed.\n`,
    ]);
  });

  it.each([
    ['cut off', () => indented().slice(0, 5000), 'malformed-request'],
    ['cut off', () => Buffer.from(indented(), 'utf16le').subarray(0, 5001), 'malformed-request'],
    ['too large', () => indented().replace('{', '{'.padEnd(4 * 1024 * 1024)), 'too-large'],
    ['newer', () => JSON.stringify({ ...record, formatVersion: 2 }), 'invalid-record'],
    ['entry 9', () => JSON.stringify({ ...record, moves: record.moves.toSpliced(8, 1) }), 'invalid-record'],
  ])('a bad record is told to be "%s" (%#)', async (words, bytes, code) => {
    const { body, status, said } = await bothWays(bytes());
    expect([body.code, body.detail, status, said]).toEqual([
      code,
      expect.stringContaining(words),
      1,
      expect.stringContaining(words),
    ]);
  });
});

describe('an imported game', () => {
  it("is read-only, and counts for no one, even the record's real players", async () => {
    const before = await amira.read('/v1/players/me');
    const live = await recordOf(await amira.createGame({ seats: ['me', 'me'] }));
    const [ended, stopped] = [
      await importAs(badr, record),
      await importAs(badr, live, '?visibility=private'),
    ];
    expect(await amira.read('/v1/players/me')).toEqual(before);
    expect((await anyone.all(`/v1/games?playerId=${amira.id}`)).filter((game) => game.imported)).toEqual([]);
    expect((await badr.read('/v1/games?mine=true&limit=2')).items.map(({ id }) => id)).toEqual([
      stopped.id,
      ended.id,
    ]);
    expect(codeOf(await amira.tryMove(ended, THROW))).toBe('409 game-not-active');
    expect(codeOf(await amira.post(`/v1/games/${ended.id}/rematch`))).toBe('403 not-seated');
    expect(codeOf(await amira.get(`/v1/games/${stopped.id}`))).toBe('404 not-found');
  });

  it('is private if its record says so, whoever imports it, unless they ask otherwise', async () => {
    const game = await amira.createGame({ visibility: 'private', seats: ['me', 'me'] });
    await amira.move(game, RESIGN);
    const secret = await amira.read(`/v1/games/${game.id}/record`);
    const { visibility, ...earlier } = secret;
    expect([visibility, record.visibility]).toEqual(['private', undefined]);
    const copy = await importAs(badr, secret);
    expect(codeOf(await anyone.get(`/v1/games/${copy.id}`))).toBe('404 not-found');
    expect((await badr.read(`/v1/games/${copy.id}/record`)).visibility).toBe('private');
    const imports = [
      await importAs(badr, { ...secret, visibility: 'Private' }),
      await importAs(amira, earlier),
      await importAs(badr, secret, '?visibility=public'),
      await importAs(badr, earlier),
    ];
    expect(imports.map((each) => each.visibility)).toEqual(['private', 'private', 'public', 'public']);
  });

  it("forgets a deleted player's name, and keeps a stranger's", async () => {
    const player = await anyone.newPlayer('Secret');
    const own = await recordOf(await player.createGame());
    const withId = (id) => JSON.parse(JSON.stringify(own).replaceAll(player.id, id));
    const [copy, foreign] = [await importAs(badr, own), await importAs(badr, withId(finished.id))];
    await player.delete('/v1/players/me');
    expect((await anyone.game(copy)).seats[0].player).toEqual({ id: player.id, name: null, isBot: false });
    expect((await anyone.game(foreign)).seats[0].player.name).toBe('Secret');
    expect(codeOf(await badr.post('/v1/games/import', withId(`urn:uuid:${player.id}`)))).toBe(
      '422 invalid-record',
    );
  });

  it('is not stored if its record is bad', async () => {
    const player = await anyone.newPlayer();
    expect(
      (await player.post('/v1/games/import', { ...record, moves: record.moves.with(4, null) })).body,
    ).toMatchObject({ code: 'invalid-record', seq: 5 });
    expect(await player.all('/v1/games?mine=true')).toEqual([]);
  });
});

describe('a fork', () => {
  it('starts from the state after an entry, with new dice and a fresh log, and its record verifies', async () => {
    const at = record.moves.findLast(
      ({ seat, type, seq }) => seat === 1 && type === 'advance' && seq < finished.seq - 4,
    ).seq;
    const then = await anyone.game(finished, `?at=${at}`);
    const game = bodyOf(await fork(finished, { at }, badr), 201);
    expect(game).toMatchObject({
      ...playOf(then),
      seq: 2,
      rated: false,
      forkedFrom: { gameId: finished.id, at },
      start: { position: then.position },
    });
    expect(game.seats).toMatchObject([{ player: { id: badr.id } }, { bot: 'random' }]);
    expect(game.dice.commitment).not.toBe(finished.dice.commitment);

    await playOut(badr, game);
    expect((await verify(await recordOf(game))).body).toMatchObject({
      status: 'finished',
      diceVerified: true,
    });
    expect((await badr.read('/v1/players/me')).stats[HOUNDS].played).toBe(0);
  });

  it('can be made at every entry of a hunt, and plays out', async () => {
    const source = await amira.createGame({
      seats: Array(4).fill('bot:random'),
      options: { trackLength: 20 },
      dice: { mode: 'seeded', seed: 'hunt' },
    });
    for (const at of [0, 5, 6, 7, 9, 10, ...Array.from({ length: 30 }, (_, back) => source.seq - 1 - back)]) {
      const game = bodyOf(await fork(source, { at }), 201);
      expect([game.status, (await verify(await recordOf(game))).status]).toEqual(['finished', 200]);
    }
  });

  it('is private if its source is, and is refused where it makes no sense', async () => {
    const secret = await amira.createGame({ visibility: 'private' });
    expect((await fork(secret, { at: 1 })).body.visibility).toBe('private');
    expect(codeOf(await fork(finished, { at: finished.seq }))).toBe('409 game-not-active');
    expect((await fork(finished, { at: finished.seq + 1 })).body.errors).toMatchObject([{ pointer: '/at' }]);
    expect((await fork(secret, { at: 1, seats: ['me', 'me', 'me'] })).body.errors).toMatchObject([
      { pointer: '/seats' },
    ]);
    expect(codeOf(await fork(await badr.join(await amira.createGame({ rated: true })), { at: 2 }))).toBe(
      '403 not-allowed',
    );
  });
});
