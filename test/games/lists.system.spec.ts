import { hash } from 'node:crypto';
import fc from 'fast-check';
import { ListingKeys1798230000000 } from '../../migrations/1798230000000-listing-keys';
import { CreatorListings1798241001000 } from '../../migrations/1798241001000-creator-listings';
import { bodyOf, HOUNDS, RESIGN } from '../support/api';
import { operatorOf, WITH_OPERATOR } from '../support/operator';
import { startServer } from '../support/server';
import { range } from '../support/waiting';

const OPERATOR_ID = '00000000-0000-0000-0000-000000000000';
const TAGS = [{}, { round: '1' }, { round: '2', club: 'Giza' }, { round: '1', club: 'Giza' }];

const randomNumbers = fc.sample(fc.noBias(fc.nat()), { seed: 7, numRuns: 50_000 });
const pick = (items) => items[randomNumbers.pop() % items.length];
const subsetsOf = (names) =>
  range(2 ** names.length).map((bits) => names.filter((_, bit) => (bits >> bit) & 1));
const idsOf = (games) => games.map(({ id }) => id);
const kept = ({ id }) => `player:${id}`;

let server, operator, amira, badr, dalia, stranger, games;

const takeSeat = async (player, game, seat?) =>
  bodyOf(
    await player.post(`/v1/games/${game.id}/players?invite=${game.inviteCode ?? 'none'}`, { seat }),
    201,
  );

async function leave(player, game) {
  expect((await player.delete(`/v1/games/${game.id}/players/me`)).status).toBeLessThan(300);
}

/** Each makes a game in one kind of state. `create` takes what differs from a game of two seats. */
const SCENES = [
  (create) => create(),
  (create) => create({ rated: true }),
  (create) => create({ seats: ['open', 'open'] }),
  (create, _host, guest) => create({ seats: ['me', kept(guest)] }),
  (create, _host, guest) => create({ seats: [kept(guest), 'open'] }),
  (create) => create({ seats: ['me', 'me'] }),
  (create) => create({ seats: ['bot:random', 'bot:random'], ruleset: 'hyena', options: { trackLength: 20 } }),
  (create, _host, guest) => create({ seats: ['me', 'me', kept(guest), 'open'], ruleset: 'hyena' }),
  (create, host, guest) => create({ seats: [kept(host), kept(guest)], autoJoin: true }, operator),
  (create, _host, guest) => create({ seats: [kept(guest), 'open'] }, operator),
  async (create, host) => leave(host, await create()),
  async (create, host) => takeSeat(host, await create({ seats: ['open', 'open'] })),
  async (create, _host, guest) => leave(guest, await create({ seats: ['me', kept(guest)] })),
  async (create, _host, guest) =>
    takeSeat(guest, await create({ rated: true, clock: { turnSeconds: 3600 } })),
  async (create, _host, guest) =>
    takeSeat(guest, await create({ seats: ['me', kept(guest), kept(guest)], ruleset: 'hyena' }), 1),
  async (create, _host, guest) => {
    const game = await create({ seats: ['me', 'open', 'open'], ruleset: 'hyena' });
    await takeSeat(guest, game);
    await leave(guest, game);
  },
  async (create, host, guest) => {
    const game = await takeSeat(guest, await create());
    await host.move(game, RESIGN);
    const record = await host.read(`/v1/games/${game.id}/record`);
    bodyOf(await guest.post(`/v1/games/import?visibility=${game.visibility}`, record), 201);
  },
];

beforeAll(async () => {
  server = await startServer({ env: WITH_OPERATOR });
  operator = Object.assign(operatorOf(server), { id: OPERATOR_ID });
  [amira, badr, dalia, stranger] = await Promise.all(range(4).map(() => server.api.newPlayer()));
  const ids = [];
  for (const [host, guest] of [
    [amira, badr],
    [badr, amira],
    [dalia, pick([amira, badr])],
  ]) {
    for (const visibility of ['public', 'private']) {
      const create = async (request = {}, creator = host) => {
        const drawn = { ruleset: pick(['hyena', HOUNDS]), metadata: pick(TAGS) };
        const game = await creator.createGame({ visibility, ...drawn, ...request });
        ids.push(game.id);
        return game;
      };
      for (const scene of SCENES) await scene(create, host, guest);
    }
  }
  games = await operator.all('/v1/games');
  expect(idsOf(games.filter(({ imported }) => !imported)).sort()).toEqual(ids.sort());
  expect(games.filter(({ imported }) => imported)).toHaveLength(6);
});

const playersOf = ({ imported, seats }) =>
  imported ? [] : seats.flatMap(({ player, reservedFor }) => player?.id ?? reservedFor ?? []);

/** What each filter means, said of a game as the API shows it. */
function matches(game, viewerId, filter) {
  const { seats, status, turn, metadata, createdAt } = game;
  const isMine = game.createdBy === viewerId || playersOf(game).includes(viewerId);
  const isSeated = seats.some(({ player }) => player && player.id === viewerId);
  const hasEmptySeat = (id) =>
    status === 'waiting' &&
    seats.some(({ player, bot, reservedFor }) => !player && !bot && reservedFor === id);
  const meanings = {
    status: (value) => status === value,
    ruleset: (value) => game.ruleset === value,
    rated: (value) => game.rated === value,
    since: (value) => createdAt >= value,
    until: (value) => createdAt < value,
    playerId: (value) => playersOf(game).includes(value),
    metadata: (value) => Object.entries(metadata).some((pair) => pair.join(':') === value),
    createdBy: (value) => game.createdBy === value,
    imported: (value) => game.imported === value,
    mine: () => isMine,
    myTurn: () => status === 'active' && seats[turn.seat].player?.id === viewerId,
    invited: () => !isSeated && hasEmptySeat(viewerId),
    joinable: () => hasEmptySeat(viewerId) || (!isSeated && hasEmptySeat(null)),
  };
  return (
    (game.visibility === 'public' || isMine || viewerId === OPERATOR_ID) &&
    Object.entries(filter).every(([name, value]) => meanings[name](value))
  );
}

/** Values for the named filters. Each is taken from a game that passes those before it, so few lists are empty. */
function drawFilter(names, viewerId) {
  const filter = {};
  for (const name of names) {
    const game = pick(games.filter((each) => matches(each, viewerId, filter))) ?? pick(games);
    filter[name] =
      {
        status: game.status,
        ruleset: game.ruleset,
        rated: game.rated,
        createdBy: game.createdBy,
        imported: game.imported,
        since: game.createdAt,
        until: game.createdAt,
        playerId: pick([...playersOf(game), game.createdBy]),
        metadata: pick(Object.entries(game.metadata))?.join(':') ?? 'round:1',
      }[name] ?? true;
  }
  return filter;
}

const KEY_FILTERS = ['mine', 'myTurn', 'invited', 'joinable', 'playerId', 'metadata'];
const COLUMN_FILTERS = ['status', 'ruleset', 'rated', 'since', 'until'];
const ORIGIN_FILTERS = ['createdBy', 'imported'];
const NEED_A_TOKEN = ['mine', 'myTurn', 'invited'];

/** Every mix of one group of filters, alone and with a random mix of the others. */
const mixesOf = (keyFilters) => [
  ...subsetsOf(keyFilters).flatMap((names) => [
    names,
    [...names, ...pick(subsetsOf([...ORIGIN_FILTERS, ...COLUMN_FILTERS]))],
  ]),
  ...subsetsOf(COLUMN_FILTERS).map((names) => [...keyFilters.filter(() => pick([1, 0, 0, 0])), ...names]),
  ...subsetsOf(ORIGIN_FILTERS).flatMap((names) => [names, ...keyFilters.map((name) => [name, ...names])]),
];

async function exported(viewer, filter) {
  const response = await fetch(`${server.url}/v1/records?${new URLSearchParams(filter)}`, {
    headers: viewer.token ? { authorization: `Bearer ${viewer.token}` } : {},
  });
  expect(response.status).toBe(200);
  return (await response.text()).split('\n').flatMap((line) => (line ? [JSON.parse(line).gameId] : []));
}

describe.each([
  ['anyone', () => server.api],
  ['a member', () => amira],
  ['a stranger', () => stranger],
  ['the operator', () => operator],
])('for %s', (_who, viewerOf) => {
  const expectedFor = (filter) =>
    games
      .filter((game) => matches(game, viewerOf().id, filter))
      .sort((a, b) => (a.createdAt + a.id < b.createdAt + b.id ? 1 : -1));

  it('every mix of filters lists the games that it describes, page by page', async () => {
    const viewer = viewerOf();
    let listed = 0;
    for (const names of mixesOf(KEY_FILTERS.filter((name) => viewer.token || !NEED_A_TOKEN.includes(name)))) {
      const filter = drawFilter(names, viewer.id);
      const expected = idsOf(expectedFor(filter));
      const limit = Math.max(1, Math.ceil(expected.length / 3));
      const found = idsOf(await viewer.all(`/v1/games?${new URLSearchParams(filter)}`, limit));
      expect({ filter, found }).toEqual({ filter, found: expected });
      listed += found.length;
    }
    expect(listed).toBeGreaterThan(200);
  });

  it('an export by ending has the same games as the list, in order of ending', async () => {
    const endOf = ({ imported, createdAt, updatedAt, id }) => (imported ? createdAt : updatedAt) + id;
    const filters = [
      'playerId',
      'metadata',
      ...ORIGIN_FILTERS,
      ...COLUMN_FILTERS,
      ...(viewerOf().token ? ['mine'] : []),
    ];
    for (const names of [[], ...filters.flatMap((name) => [[name], [name, pick(filters)]])]) {
      const filter = drawFilter(names, viewerOf().id);
      const ended = expectedFor(filter).filter(({ status }) => status === 'finished' || status === 'aborted');
      expect({ filter, found: await exported(viewerOf(), { ...filter, endedSince: '2020-01-01' }) }).toEqual({
        filter,
        found: idsOf(ended.sort((a, b) => (endOf(a) < endOf(b) ? -1 : 1))),
      });
    }
  });

  it('an export has the ended ones, oldest first', async () => {
    for (const names of subsetsOf(['playerId', 'metadata', 'since', 'until'])) {
      const filter = drawFilter(names, viewerOf().id);
      const ended = expectedFor(filter).filter(({ status }) => status === 'finished' || status === 'aborted');
      expect({ filter, found: await exported(viewerOf(), filter) }).toEqual({
        filter,
        found: idsOf(ended).reverse(),
      });
    }
  });
});

it('keeps to `until` when the cursor is from before it was added', async () => {
  const { nextCursor } = await operator.read('/v1/games?limit=1');
  const until = games[20].createdAt;
  const { items } = await operator.read(`/v1/games?limit=1000&until=${until}&cursor=${nextCursor}`);
  expect(idsOf(items)).toEqual(idsOf(games.filter(({ createdAt }) => createdAt < until)));
});

it('takes no id for a tag, no tag for an id, and neither for all games', async () => {
  const tagAsId = hash('sha256', 'round:1').replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
  const queries = [
    ...['ffffffff-ffff-ffff-ffff-ffffffffffff', OPERATOR_ID, tagAsId].map((id) => `playerId=${id}`),
    ...['player', 'organiser', 'invited'].map((kind) => `metadata=${kind}:${amira.id}`),
  ];
  for (const viewer of [server.api, amira, operator])
    for (const query of queries) expect([query, await viewer.all(`/v1/games?${query}`)]).toEqual([query, []]);
});

describe('the stored rows', () => {
  let pair, crowd, joiner, rows;
  const everyRow = () =>
    server.database.query(`
      SELECT 'listings' AS table, game_id, key AS name, xmin::text AS version, l::text AS whole FROM listings l
      UNION ALL
      SELECT 'memberships', game_id, player_id::text, xmin::text, m::text FROM memberships m
      ORDER BY whole`);
  const rowsOf = (table, { id }) => rows.filter((row) => row.table === table && row.game_id === id);

  beforeAll(async () => {
    pair = await takeSeat(badr, await amira.createGame());
    const metadata = Object.fromEntries(range(16).map((index) => [`key${index}`, 'value']));
    crowd = await amira.createGame({ seats: ['me', ...Array(7).fill('open')], metadata });
    while (crowd.seats.filter(({ player }) => player).length < 7)
      crowd = await takeSeat((joiner = await server.api.newPlayer()), crowd);
    await server.stop();
    rows = await everyRow();
  });

  it('are one for the game, one for its creator, one for each player and one for each tag', () => {
    expect(rowsOf('listings', pair)).toHaveLength(2 + 2);
    expect(rowsOf('listings', crowd)).toHaveLength(2 + 7 + 16);
  });

  it.each(['listings', 'memberships'])('in %s are left alone by a join, which adds one', (table) => {
    const { version: lastJoin } = rowsOf(table, crowd).find(({ name }) => name.endsWith(joiner.id));
    expect(rowsOf(table, crowd).filter(({ version }) => version === lastJoin)).toHaveLength(1);
  });

  it('come back the same after their migrations are reverted and applied again', async () => {
    const migrations = [new ListingKeys1798230000000(), new CreatorListings1798241001000()];
    for (const migration of migrations.toReversed()) await migration.down(server.database);
    for (const migration of migrations) await migration.up(server.database);
    expect((await everyRow()).map(({ whole }) => whole)).toEqual(rows.map(({ whole }) => whole));
  });
});
