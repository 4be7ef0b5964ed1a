// What an operator uses to see what is stored: the search for players, stats, and the exports.
import { hash } from 'node:crypto';
import { bodyOf, codeOf, HOUNDS, playRound, RESIGN } from '../support/api';
import {
  ban,
  exportedIds,
  exportedRecords,
  exportOf,
  NAMES,
  newUser,
  operatorOf,
  searchAll,
  SEARCHES,
  WITH_OPERATOR,
} from '../support/operator';
import { HOUR, startServer } from '../support/server';
import { sleep, together } from '../support/waiting';

const NIL = '00000000-0000-0000-0000-000000000000';
const DAY = 24 * HOUR;
const SOLO = { seats: ['me', 'me'] };

let server, anyone, operator;

const idsOf = (items) => items.map(({ id }) => id);
const recordOf = ({ id }) => operator.read(`/v1/games/${id}/record`);
const change = async ({ id }, body) => bodyOf(await operator.patch(`/v1/admin/players/${id}`, body), 200);
const importAs = async (player, record) => bodyOf(await player.post('/v1/games/import', record), 201);
const endedGame = async (player, request = {}) =>
  (await player.move(await player.createGame({ ...SOLO, ...request }), RESIGN)).game;
const timeIn = (ms) => new Date(server.now() + ms).toISOString();

beforeAll(async () => {
  server = await startServer({ env: WITH_OPERATOR });
  [anyone, operator] = [server.api, operatorOf(server)];
});

// First, while the database is empty.
it('stats count by status, ruleset and day, and are at most a minute old', async () => {
  await server.skip(DAY - (server.now() % DAY) + HOUR);
  const [amira, gone] = await together(2, () => anyone.newPlayer());
  const record = await recordOf(await endedGame(amira));
  await server.skip(DAY);
  await endedGame(amira, { ruleset: HOUNDS });
  const firstDay = timeIn(0).slice(0, 10);
  await server.skip(29 * DAY);

  await ban(operator, await anyone.newPlayer());
  await gone.delete('/v1/players/me');
  await importAs(amira, record);
  await amira.createGame({ ...SOLO, visibility: 'private' });
  await amira.createGame({ ruleset: HOUNDS });
  await operator.createGame({ seats: [`player:${amira.id}`, `player:${amira.id}`] });
  await operator.post(`/v1/admin/games/${(await amira.createGame()).id}/abort`);

  const stats = await operator.read('/v1/admin/stats');
  expect(stats).toMatchObject({
    players: 2,
    games: { total: 7, waiting: 2, active: 1, finished: 3, aborted: 1 },
    rulesets: {
      hyena: { total: 5, waiting: 1, active: 1, finished: 2, aborted: 1 },
      [HOUNDS]: { total: 2, waiting: 1, active: 0, finished: 1, aborted: 0 },
      'hyena-1925': { total: 0 },
    },
  });
  expect(stats.days).toHaveLength(30);
  expect(stats.days.filter(({ players, games }) => players + games > 0)).toEqual([
    { date: firstDay, players: 0, games: 1 },
    { date: timeIn(0).slice(0, 10), players: 1, games: 5 },
  ]);

  await anyone.newPlayer();
  expect(await operator.read('/v1/admin/stats')).toEqual(stats);
  await server.skip(60_000);
  expect((await operator.read('/v1/admin/stats')).players).toBe(3);
});

describe('the search for players', () => {
  const find = async (query, client = anyone) => idsOf(await client.all(`/v1/players?${query}`, 2));

  it('finds names by their start, in any case and script, with no special characters', async () => {
    await Promise.all(NAMES.map((name) => anyone.newPlayer(name)));
    expect(await searchAll(anyone)).toEqual(SEARCHES);
  });

  it('pages through equal names, also when the last player of a page has gone', async () => {
    const twins = (await together(5, () => anyone.newPlayer('Twin'))).sort((a, b) => (a.id < b.id ? -1 : 1));
    expect(await find('q=twin')).toEqual(idsOf(twins));
    const { nextCursor } = await anyone.read('/v1/players?q=tw&limit=2');
    await twins[1].delete('/v1/players/me');
    await twins[0].patch('/v1/players/me', { name: 'Only' });
    const { items } = await anyone.read(`/v1/players?q=tw&cursor=${nextCursor}`);
    expect([idsOf(items), await find('q=twin'), await find('q=ONL')]).toEqual([
      idsOf(twins.slice(2)),
      idsOf(twins.slice(2)),
      [twins[0].id],
    ]);

    const newest = (await anyone.read('/v1/players?limit=1')).nextCursor;
    for (const query of [
      `q=x&cursor=${nextCursor}`,
      `cursor=${nextCursor}`,
      `q=tw&cursor=${newest}`,
      'q=%00',
    ])
      expect(codeOf(await anyone.get(`/v1/players?${query}`))).toBe('400 validation-failed');
  });

  it('shows banned players only to the operator', async () => {
    const [good, bad] = [await anyone.newPlayer('Nour 1'), await anyone.newPlayer('Nour 2')];
    await ban(operator, bad);
    expect(await find('q=nour', good)).toEqual([good.id]);
    expect(await find('q=nour', operator)).toEqual([good.id, bad.id]);
    expect(await find('q=nour&banned=true', operator)).toEqual([bad.id]);
    expect(await find('q=nour&banned=false', operator)).toEqual([good.id]);
    expect(await find('banned=true', operator)).toEqual(
      idsOf((await operator.all('/v1/players')).filter(({ banned }) => banned)),
    );
    for (const client of [anyone, good, operator.actingAs(good)])
      expect(codeOf(await client.get('/v1/players?banned=true'))).toBe('403 not-allowed');
  });
});

it('a locked name is changed only by the operator, until it is unlocked', async () => {
  const player = await newUser(operator);
  const rename = (client = player) => client.patch('/v1/players/me', { name: 'Rude' });
  expect(await change(player, { name: 'Polite', nameLocked: true })).toMatchObject({ nameLocked: true });
  for (const client of [player, operator.actingAs(player)])
    expect(codeOf(await rename(client))).toBe('403 not-allowed');
  const synced = await operator.put(`/v1/admin/identities/${player.externalId}`, { name: 'Rude' });
  expect([synced.status, synced.body.name]).toEqual([200, 'Polite']);
  expect(await player.read('/v1/players/me')).toMatchObject({ name: 'Polite', nameLocked: true });
  expect(await anyone.read(`/v1/players/${player.id}`)).not.toHaveProperty('nameLocked');

  expect(await change(player, { name: 'Kind' })).toMatchObject({ name: 'Kind', nameLocked: true });
  expect(await change(player, { nameLocked: false })).toMatchObject({ name: 'Kind', nameLocked: false });
  expect(bodyOf(await rename(), 200).name).toBe('Rude');
});

describe("a player's export", () => {
  const ofType = (lines, type) => lines.filter((line) => line.type === type);

  it('has their profile, tokens, blocks, ratings and games, and no secret', async () => {
    const [amira, badr, pest] = await together(3, () => newUser(operator));
    const phone = bodyOf(await amira.post('/v1/players/me/tokens', { label: 'Phone' }), 201);
    await amira.put(`/v1/players/me/blocks/${pest.id}`);
    await pest.put(`/v1/players/me/blocks/${badr.id}`);
    const rated = await playRound([amira, badr], await amira.join(await badr.createGame({ rated: true })));
    const { ratingChanges } = (await badr.move(rated, RESIGN)).game;
    const live = await amira.createGame({ ...SOLO, visibility: 'private', metadata: { note: 'mine' } });
    const organised = await amira.createGame({ seats: ['open', 'open'] });
    const imported = await importAs(amira, await recordOf(rated));
    await importAs(pest, await recordOf(rated));
    await endedGame(badr);

    const lines = await exportOf(amira);
    const games = [rated, live, organised, imported];
    expect(lines).toEqual([
      { type: 'profile', player: await amira.read('/v1/players/me'), seenAt: lines[0].seenAt },
      { type: 'token', id: phone.id, label: 'Phone', createdAt: expect.any(String), expiresAt: null },
      expect.objectContaining({ type: 'token', label: null }),
      { type: 'block', player: { id: pest.id, name: 'Player', isBot: false }, blockedAt: expect.any(String) },
      expect.objectContaining({ type: 'rating', gameId: rated.id, after: ratingChanges[1].after }),
      ...(await Promise.all(
        games.map(async ({ id, createdBy, visibility }) => ({
          type: 'game',
          createdBy,
          visibility,
          record: await recordOf({ id }),
        })),
      )),
    ]);

    await operator.post(`/v1/admin/games/${live.id}/abort`);
    const { seed } = (await operator.game(live)).dice;
    const tokens = [amira.token, phone.token].flatMap((token) => [token, hash('sha256', token)]);
    for (const secret of [seed, live.inviteCode, live.watchCode, amira.externalId, ...tokens])
      expect(JSON.stringify(lines)).not.toContain(secret);
  });

  it('is there for the operator while they are banned, and once they are erased', async () => {
    const player = await newUser(operator);
    const path = `/v1/admin/players/${player.id}/export`;
    await endedGame(player, { visibility: 'private' });
    const [, ...own] = await exportOf(player);
    const profile = { type: 'profile', player: await ban(operator, player) };
    expect(profile.player).toMatchObject({ banned: true, externalId: player.externalId });
    expect(await exportOf(operator, path)).toEqual([expect.objectContaining(profile), ...own]);

    await operator.delete(`/v1/admin/players/${player.id}`);
    expect(await exportOf(operator, path)).toMatchObject([{ player: { name: null } }, { type: 'game' }]);
    for (const id of [NIL, own[0].id])
      expect(codeOf(await operator.get(`/v1/admin/players/${id}/export`))).toBe('404 not-found');
  });

  it('and a window of endings are whole when they take several pages', async () => {
    const player = await anyone.newPlayer();
    const endedSince = timeIn(-HOUR);
    const record = await recordOf(await player.createGame());
    await together(3, async () => {
      for (let count = 0; count < 67; count++) {
        await importAs(player, record);
        await player.post('/v1/players/me/tokens');
      }
    });
    const [lines, games] = [await exportOf(player), idsOf(await player.all('/v1/games?mine=true')).reverse()];
    expect(new Set(idsOf(ofType(lines, 'token'))).size).toBe(202);
    expect(ofType(lines, 'game').map(({ record }) => record.gameId)).toEqual(games);
    expect(await exportedIds(player, { endedSince, mine: true })).toEqual(games.slice(1));
  });
});

describe("a record's labels", () => {
  const LIES = { metadata: { round: 'final' }, rated: true, pool: 'league', imported: false };

  it('tell a made-up import from the game of its real players', async () => {
    const [amira, badr, forger] = await together(3, () => anyone.newPlayer());
    const game = await badr.join(await amira.createGame({ rated: true, metadata: { round: '1' } }));
    await badr.move(game, RESIGN);
    const real = await recordOf(game);
    expect(real).toMatchObject({ metadata: { round: '1' }, rated: true, pool: null, imported: false });

    const forged = await importAs(forger, { ...real, ...LIES });
    const labels = { metadata: {}, rated: false, imported: true };
    expect(forged).toMatchObject(labels);
    expect(await exportedRecords(operator, { createdBy: forger.id })).toEqual([
      { ...real, ...labels, gameId: forged.id },
    ]);
    const endedSince = game.createdAt;
    expect(await exportedIds(operator, { endedSince, imported: false })).toEqual([game.id]);
    expect(await exportedIds(operator, { endedSince, imported: true })).toEqual([forged.id]);
    expect(await exportedIds(operator, { metadata: 'round:final' })).toEqual([]);
  });

  it('make no difference to verifying, though an unknown field does', async () => {
    const record = await recordOf(await endedGame(await anyone.newPlayer()));
    const verify = (changes) => anyone.post('/v1/records/verify', { ...record, ...changes });
    const verdict = bodyOf(await verify({}), 200);
    const all = (value) => Object.fromEntries(Object.keys(LIES).map((name) => [name, value]));
    for (const changes of [LIES, all(undefined), all([7])])
      expect((await verify(changes)).body).toEqual(verdict);
    expect(codeOf(await verify({ ranked: true }))).toBe('422 invalid-record');
  });
});

describe('an export by ending', () => {
  it('puts a slow game in the night after it began, and an import in the night it arrived', async () => {
    const player = await anyone.newPlayer();
    const night = (window) => exportedIds(player, { mine: true, ...window });
    const [slow, slower] = [await player.createGame(SOLO), await player.createGame(SOLO)];
    const quick = await endedGame(player);
    await server.skip(1000);
    const midnight = timeIn(-500);
    expect(await night({ endedUntil: midnight })).toEqual([quick.id]);

    const { updatedAt } = (await player.move(slower, RESIGN)).game;
    await sleep(2);
    const imported = await importAs(player, await recordOf(quick));
    await sleep(2);
    await player.move(slow, RESIGN);
    expect(await night({ endedSince: midnight })).toEqual(idsOf([slower, imported, slow]));
    expect(await night({ endedSince: updatedAt })).toEqual(idsOf([slower, imported, slow]));
    expect(await night({ endedUntil: updatedAt })).toEqual([quick.id]);
  });

  it('waits for a window that is nearly over, and refuses one that ends later', async () => {
    const player = await anyone.newPlayer();
    const game = await player.createGame(SOLO);
    const endedUntil = timeIn(1000);
    const exporting = exportedIds(player, { mine: true, endedUntil });
    await sleep(100);
    await player.move(game, RESIGN);
    const ids = await exporting;
    expect(timeIn(100) > endedUntil).toBe(true);
    expect([...ids, ...(await exportedIds(player, { mine: true, endedSince: endedUntil }))]).toEqual([
      game.id,
    ]);

    for (const [query, words] of [
      [`endedUntil=${timeIn(HOUR)}`, 'endedUntil is in the future'],
      ['endedSince=2020-01-02&endedUntil=2020-01-02', 'give the next day as endedUntil'],
    ])
      expect(bodyOf(await anyone.get(`/v1/records?${query}`), 400).detail).toContain(words);
  });
});
