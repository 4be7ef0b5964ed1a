import { randomUUID } from 'node:crypto';
import { RULESET_IDS } from '../../src/engine/rulesets/catalogue';
import { bodyOf, codeOf, HOUNDS, playOut, RESIGN, THROW } from '../support/api';
import { newDatabase } from '../support/database';
import { hyenaBead, mother } from '../support/engine';
import { beat, gameFrom, newBot, plain, seatsFor } from '../support/games';
import { operatorOf, WITH_OPERATOR } from '../support/operator';
import { neverDown, startServer } from '../support/server';
import { until } from '../support/waiting';

const INBOX = '/v1/players/me/games';
const dice = { mode: 'seeded', seed: 'nile' };
let server, operator, badr;

beforeAll(async () => {
  server = await startServer({ env: WITH_OPERATOR, database: await neverDown(await newDatabase()) });
  operator = operatorOf(server);
  badr = await server.api.newPlayer('بدر');
});

const idsOf = (games) => games.map(({ id }) => id);
const summary = (items) => items.map(({ state, game }) => [state, game.id]);
const started = (players, firstSeat, request = {}) =>
  operator.createGame({
    seats: seatsFor(...players),
    autoJoin: true,
    options: { firstSeat },
    dice,
    ...request,
  });

describe('the inbox', () => {
  it('has my games in order of state, however it is paged, and nobody else’s', async () => {
    const [me, third] = [await server.api.newPlayer(), await newBot(server.api)];
    const [endsLast, endsFirst] = [await started([me, badr], 0), await started([me, badr], 0)];
    await me.move(endsFirst, RESIGN);
    const out = await started([me, badr, third], 1);
    const oldInvitation = await badr.createGame({ seats: seatsFor(badr, me), visibility: 'private' });
    const [older, newer] = [await started([me, badr], 0), await started([me, badr], 0)];
    const slow = await started([me, badr], 0, { clock: { turnSeconds: 7200 } });
    const fast = await started([me, badr], 0, { clock: { turnSeconds: 3600 } });
    const theirs = await started([me, badr], 1);
    const waiting = await me.createGame({ ruleset: HOUNDS });
    const newInvitation = await badr.createGame({ seats: ['open', ...seatsFor(me)] });
    await third.join(await badr.createGame());
    await me.createGame({ seats: ['open', 'open'] });
    await badr.move(endsLast, RESIGN);
    await me.move(out, RESIGN);

    const expected = [
      ...[fast, slow, older, newer].map(({ id }) => ['your-turn', id]),
      ...[newInvitation, oldInvitation].map(({ id }) => ['invited', id]),
      ['out', out.id],
      ['waiting', waiting.id],
      ['their-turn', theirs.id],
      ...[endsLast, endsFirst].map(({ id }) => ['ended', id]),
    ];
    for (const limit of [1, 3, 50]) expect(summary(await me.all(INBOX, limit))).toEqual(expected);
    expect(summary(await me.all(`${INBOX}?ruleset=${HOUNDS}`))).toEqual([['waiting', waiting.id]]);
    const items = await me.all(INBOX);
    expect(await me.all('/v1/games?playerId=me')).toEqual(
      expect.arrayContaining(items.map(({ game }) => game)),
    );
    expect(items[6].players.map(({ id, isBot }) => [id, isBot])).toEqual([
      [me.id, false],
      [badr.id, false],
      [third.id, true],
    ]);
  });

  it("shows who is online, and points in each game's ruleset and pool", async () => {
    const [me, other] = [await server.api.newPlayer(), await server.api.newPlayer('Dalia')];
    const pooled = await beat(operator, me, other, { pool: 'club' });
    await beat(operator, other, me);
    await started([me, other], 0);
    await server.skip(60_000);
    const items = await me.all(INBOX);
    for (const { game, players } of items) {
      const profiles = await me.all(`/v1/players?ids=me,${other.id}&pool=${game.pool ?? ''}`);
      expect(players).toHaveLength(2);
      for (const { id, name, isBot, ratings } of profiles)
        expect(players).toContainEqual({
          id,
          name,
          isBot,
          online: id === me.id,
          points: ratings[game.ruleset].points,
        });
    }
    expect(new Set(items.map(({ players }) => players.find(({ id }) => id === me.id).points)).size).toBe(3);
    expect(summary(await me.all(`${INBOX}?pool=club`))).toEqual([['ended', pooled.id]]);
  });

  it('keeps its ETag until a game changes, and refuses a foreign cursor', async () => {
    const me = await server.api.newPlayer();
    const [game] = [await started([me, me], 0), await started([me, me], 0)];
    const known = { 'If-None-Match': (await me.get(`${INBOX}?limit=1`)).headers.etag };
    expect((await me.get(`${INBOX}?limit=1`, known)).status).toBe(304);
    await me.move(game, THROW);
    expect((await me.get(`${INBOX}?limit=1`, known)).status).toBe(200);
    const { nextCursor } = await me.read('/v1/games?limit=1');
    expect(bodyOf(await me.get(`${INBOX}?cursor=${nextCursor}`), 400).detail).toContain('nextCursor');
  });

  it('comes to an end for a client that moves in each game as it pages', async () => {
    const me = await server.api.newPlayer();
    const games = [];
    for (const clock of [null, null, { turnSeconds: 3600 }, { turnSeconds: 3600 }])
      games.push(await me.createGame({ seats: ['me', 'me'], clock, dice }));
    const seen = [];
    for (let cursor = ''; cursor !== null && seen.length < 10;) {
      const { items, nextCursor } = await me.read(`${INBOX}?limit=1&cursor=${cursor}`);
      seen.push(items[0].game.id);
      await me.move(items[0].game, THROW);
      cursor = nextCursor;
    }
    expect(seen.sort()).toEqual(idsOf(games).sort());
  });
});

describe('the last move', () => {
  const SHARED = ['join', 'leave', 'throw', 'resign', 'timeout', 'abort'];

  /** Checks it against the frames after `after`, and returns its text. */
  async function check(player, { id }, lang = 'en', after = 0) {
    const { lastMove } = (await player.all(`${INBOX}?lang=${lang}`)).find(({ game }) => game.id === id);
    const frames = await player.all(`/v1/games/${id}/frames?lang=${lang}&after=${after}`);
    const frame = frames.findLast(({ type }) => !SHARED.includes(type));
    expect(lastMove).toEqual(
      frame ? { seq: frame.seq, seat: frame.seat, at: frame.entry.at, text: frame.text } : null,
    );
    return plain(lastMove?.text ?? '');
  }

  it.each(RULESET_IDS)('is as its frame says all through a game of %s, and a fork of it', async (ruleset) => {
    const me = await server.api.newPlayer('أميرة');
    const isHyena = ruleset.startsWith('hyena');
    let game = await me.createGame({
      ruleset,
      dice,
      seats: isHyena ? ['me', 'bot:random', 'me'] : ['bot:random', 'me'],
      options: isHyena ? { trackLength: 20 } : { beads: 1 },
    });
    await check(me, game);
    while (game.status === 'active') {
      const after = Math.max(game.seq - 20, 0);
      ({ game } = await me.move(game, game.legalMoves[game.seq % game.legalMoves.length]));
      await check(me, game, ['en', 'fr', 'ar'][game.seq % 3], after);
    }

    // The fork begins between a throw and its move, and nobody looks until it is over.
    const at = (await me.log(game)).findLast(({ type, seq }) => type === 'throw' && seq < game.seq / 2).seq;
    const fork = bodyOf(await me.post(`/v1/games/${game.id}/fork`, { at, dice }), 201);
    await playOut(me, fork, { until: 'choice' });
    expect(await check(me, fork)).not.toBe('');
  });

  it('names the eaten, outlasts a resignation, and follows a new name', async () => {
    const me = await server.api.newPlayer();
    const beads = [
      hyenaBead('homeward', 10),
      mother('outward', 9),
      mother('outward', 2),
      mother('outward', 3),
    ];
    const game = await gameFrom(me, 'hyena', { beads }, { value: 1, home: [0], seats: Array(4).fill('me') });
    expect(await check(me, game)).toMatch(/Amira \(A\).*Amira \(B\)/);
    await me.move(game, RESIGN);
    await me.patch('/v1/players/me', { name: 'Dalia' });
    expect(await check(me, game)).toMatch(/Dalia \(A\).*Dalia \(B\)/);
  });

  it('says why a seat passed after it has resigned, and when the clock played', async () => {
    const me = await server.api.newPlayer();
    const manual = await started([me, badr], 0, { dice: { mode: 'manual' } });
    await me.move(manual, { ...THROW, faces: [1] });
    await me.move(manual, RESIGN);
    const byPlayer = await check(me, manual);
    const timed = await started([me, badr], 0, { clock: { turnSeconds: 600, onTimeout: 'auto' } });
    await server.skip(601_000);
    await until(async () => (await me.game(timed)).seq > timed.seq);
    expect(await check(me, timed)).not.toBe(byPlayer);
  });

  it('is found from the bookmark that the last look left', async () => {
    const me = await server.api.newPlayer();
    let game = await me.createGame({ seats: ['me', 'me'], options: { firstSeat: 0 }, dice });
    for (let looks = 0; looks < 2; looks++) {
      ({ game } = await me.move(game, THROW));
      await check(me, game);
      expect(await server.database.query(`SELECT seq FROM bookmarks WHERE game_id = '${game.id}'`)).toEqual([
        { seq: game.seq },
      ]);
    }
  });
});

describe('lists', () => {
  it('take several statuses, as does the export', async () => {
    const me = await server.api.newPlayer();
    const [waiting, active, finished, aborted] = [
      await me.createGame(),
      await started([me, badr], 0),
      await started([me, badr], 0),
      await me.createGame(),
    ];
    await me.move(finished, RESIGN);
    await me.move(aborted, { type: 'abort' });
    const listed = async (status) => idsOf(await me.all(`/v1/games?playerId=me&status=${status}`, 1));
    expect(await listed('waiting,active')).toEqual(idsOf([active, waiting]));
    expect(await listed('finished, waiting')).toEqual(idsOf([finished, waiting]));
    expect(await listed('waiting,active&myTurn=true')).toEqual([active.id]);
    for (const window of ['', '&endedSince=2000-01-01']) {
      const exported = async (status) => {
        const url = `${server.url}/v1/records?playerId=me&status=${status}${window}`;
        const text = await (await fetch(url, { headers: { authorization: `Bearer ${me.token}` } })).text();
        return text.match(/(?<="gameId":")[^"]+/g);
      };
      expect(await exported('finished,aborted')).toEqual(idsOf([finished, aborted]));
      expect(await exported('active,aborted')).toEqual([aborted.id]);
    }
  });

  it('take online=true', async () => {
    const [here, away] = [await server.api.newPlayer(), await server.api.newPlayer()];
    const metadata = { room: 'online' };
    const mine = await here.createGame({ metadata, seats: ['me', 'bot:random', ...seatsFor(away)] });
    const shared = await away.join(await here.createGame({ metadata }));
    const path = '/v1/games?metadata=room:online&online=true';
    expect(idsOf(await server.api.all(path, 1))).toEqual(idsOf([shared, mine]));
    await server.skip(60_000);
    expect(await server.api.all(path)).toEqual([]);
    expect(idsOf(await here.all(path))).toEqual([mine.id]);
    await until(
      async () =>
        (
          await server.database.query(
            `SELECT FROM presence WHERE id = '${here.id}' AND seen_at > '${new Date(server.now() - 20_000).toISOString()}'`,
          )
        ).length,
    );
    expect(idsOf(await server.api.all(path))).toEqual([mine.id]);
  });

  it('of players take up to 100 ids, and give them in one page', async () => {
    const ids = [];
    while (ids.length < 60) ids.push((await server.api.newPlayer()).id);
    const path = `/v1/players?ids=${[...ids, randomUUID()].join().toUpperCase()}`;
    expect(idsOf((await badr.read(path)).items).sort()).toEqual(ids.sort());
    expect((await badr.read(`${path}&limit=7`)).items).toHaveLength(7);
    expect((await badr.read('/v1/players')).items).toHaveLength(50);
  });

  it.each([
    ['/v1/games?status=waiting,over', 'each one of waiting, active, finished, aborted'],
    ['/v1/games?status=waiting,', 'with commas between them'],
    ['/v1/games?playerId=you', "playerId must be a player's UUID, or me"],
    ['/v1/players?ids=me,you', "each a player's UUID, or me"],
    [`/v1/players?ids=${Array(101).fill('me')}`, 'ids must be 1 to 100 values'],
    ['/v1/players?ids=me&ids=me', 'is repeated'],
    ['/v1/games/me', 'id must be a UUID'],
  ])('name the fault in a bad value (%#)', async (path, detail) => {
    expect(bodyOf(await badr.get(path), 400).detail).toContain(detail);
  });
});

describe('me', () => {
  it.each([
    `/v1/players/me/ratings/${HOUNDS}`,
    '/v1/players/me/versus/OTHER',
    '/v1/players/OTHER/versus/me',
    '/v1/players?ids=me',
    '/v1/games?playerId=me',
    '/v1/games?playerId=OTHER&opponentId=me',
    '/v1/games?createdBy=me',
    `/v1/rulesets/${HOUNDS}/leaderboard?limit=1&around=me`,
  ])('stands for the caller in %s, and is refused without one', async (template) => {
    const me = await server.api.newPlayer();
    await beat(operator, me, badr);
    await me.createGame();
    const path = template.replace('OTHER', badr.id);
    const expected = await me.read(path.replace(/\bme\b/, me.id));
    expect([await me.read(path), await operator.actingAs(me).read(path)]).toEqual([expected, expected]);
    expect(await me.read(path.replace(/\bme\b/, 'ME'))).toEqual(expected);
    expect(codeOf(await server.api.get(path))).toBe('401 unauthenticated');
    expect(bodyOf(await operator.get(path), 400).detail).toContain('the operator is no player');
  });

  it("is refused on the operator's routes, and as someone to block", async () => {
    expect(bodyOf(await operator.post('/v1/admin/players/me/tokens'), 400).detail).toContain(
      'the operator is no player',
    );
    const [byWord, byId] = [
      await badr.put('/v1/players/me/blocks/me'),
      await badr.put(`/v1/players/me/blocks/${badr.id}`),
    ];
    expect([byWord.status >= 400, byWord.body.detail]).toEqual([true, byId.body.detail]);
  });
});
