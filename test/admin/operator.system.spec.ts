import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api, bodyOf, codeOf, HOUNDS, playRound, RESIGN, THROW } from '../support/api';
import { checkSchema } from '../support/contract';
import { scratchFolder } from '../support/database';
import { followGame, followPlayer } from '../support/events';
import { ADMIN_KEY, ban, newUser, operatorOf, SECOND_KEY, WITH_OPERATOR } from '../support/operator';
import { taba } from '../support/process';
import { HOUR, startServer } from '../support/server';
import { range, together, until } from '../support/waiting';

let server, anyone, operator, amira, badr;

beforeAll(async () => {
  server = await startServer({ env: { ...WITH_OPERATOR, LOG_LEVEL: 'error', HEARTBEAT_SECONDS: '300' } });
  [anyone, operator] = [server.api, operatorOf(server)];
});
beforeEach(async () => {
  [amira, badr] = await together(2, () => newUser(operator));
});

const statusOf = async (player) => (await player.get('/v1/players/me')).status;
const withToken = ({ token }) => new Api(server.url, token);
const identity = (externalId, body = {}) =>
  operator.put(`/v1/admin/identities/${encodeURIComponent(externalId)}`, body);
const idsIn = async (client, path) => (await client.all(path)).map((item) => item.id ?? item.player.id);
const seatsFor = (...players) => players.map(({ id }) => `player:${id}`);

describe('an admin key', () => {
  it('alone reads every game and list, but no live seed', async () => {
    const game = await amira.createGame({ visibility: 'private', seats: ['me', 'me'] });
    expect(await operator.game(game)).toEqual(game);
    expect([(await operator.read(`/v1/games/${game.id}/record`)).dice.seed, game.dice.seed]).toEqual([
      null,
      null,
    ]);
    expect(await idsIn(operator, `/v1/games?playerId=${amira.id}`)).toEqual([game.id]);
    expect(await idsIn(operator.actingAs(badr), `/v1/games?playerId=${amira.id}`)).toEqual([]);
    expect(codeOf(await operator.actingAs(badr).get(`/v1/games/${game.id}`))).toBe('404 not-found');
  });

  it('as a player shares their retries and streams, and sees only what they would', async () => {
    const actor = operator.actingAs(amira);
    const game = await actor.createGame({ seats: ['me', 'me'] });
    const [first, again] = [
      await actor.tryMove(game, THROW, { 'Idempotency-Key': 'k' }),
      await amira.tryMove(game, THROW, { 'Idempotency-Key': 'k' }),
    ];
    expect([game.createdBy, again.text]).toEqual([amira.id, first.text]);
    expect(await actor.read('/v1/players/me')).toEqual(await amira.read('/v1/players/me'));
    const stream = await followPlayer(actor);
    await until(() => stream.events.some(({ gameId }) => gameId === game.id));
  });

  it('names what is wrong with Taba-Player', async () => {
    expect((await operator.actingAs({ id: 'u-17' }).get('/v1/players/me')).body.errors).toMatchObject([
      { parameter: 'Taba-Player' },
    ]);
    for (const id of [(await amira.createGame()).id, '00000000-0000-0000-0000-000000000000'])
      expect((await operator.actingAs({ id }).get('/v1/games')).body.detail).toContain('names no player');
    expect(codeOf(await anyone.actingAs(amira).get('/v1/games'))).toBe('401 unauthenticated');
  });

  it("counts against the player's limits and not the address's", async () => {
    const limited = operatorOf(await startServer({ env: { ...WITH_OPERATOR, RATE_LIMIT_PER_MINUTE: '4' } }));
    for (const user of await together(8, () => newUser(limited))) {
      for (let request = 0; request < 4; request++) expect(await statusOf(limited.actingAs(user))).toBe(200);
      expect(await statusOf(user)).toBe(429);
    }
  });

  it('has its writes logged by its name, at any level, and not its reads', async () => {
    const sha256 = (text) => createHash('sha256').update(text).digest('hex');
    const read = await operator.get('/v1/players');
    const { headers } = await new Api(server.url, SECOND_KEY).patch(`/v1/admin/players/${amira.id}`, {
      name: 'Renamed',
    });
    const line = await until(() =>
      server.output.stdout.split('\n').find((each) => each.includes(headers['x-request-id'])),
    );
    expect(JSON.parse(line)).toMatchObject({
      adminKey: sha256(sha256(SECOND_KEY)).slice(0, 8),
      targetId: amira.id,
      msg: 'PATCH /v1/admin/players/:id 200',
    });
    for (const absent of [ADMIN_KEY, SECOND_KEY, read.headers['x-request-id']])
      expect(server.output.stdout).not.toContain(absent);
  });

  it('aborts any live game, unrated, with a record that verifies', async () => {
    const game = await playRound([amira, badr], await badr.join(await amira.createGame({ rated: true })));
    const abort = (key) => operator.post(`/v1/admin/games/${game.id}/abort`, {}, { 'Idempotency-Key': key });
    expect(bodyOf(await abort('a'), 200)).toMatchObject({ status: 'aborted', ratingChanges: null });
    expect([(await abort('a')).status, codeOf(await abort('b'))]).toEqual([200, '409 game-not-active']);
    expect(
      (await anyone.post('/v1/records/verify', await anyone.read(`/v1/games/${game.id}/record`))).body
        .diceVerified,
    ).toBe(true);
  });
});

describe('an identity', () => {
  it.each(['auth0|a/b?c#d %', '🦊'.repeat(255), "'; --"])(
    '%s makes one player, however many ask at once, and only the operator sees it',
    async (externalId) => {
      const answers = await together(6, () => identity(externalId, { name: 'Carla' }));
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 201]);
      const [{ id }] = answers.map(({ body }) => body);
      expect(answers.map(({ body }) => body)).toMatchObject(
        Array(6).fill({ id, name: 'Carla', externalId, banned: false }),
      );
      expect((await identity(externalId, { name: 'Dina' })).body).toEqual(
        await operator.read(`/v1/admin/identities/${encodeURIComponent(externalId)}`),
      );
      for (const viewer of [anyone, operator.actingAs({ id })])
        expect(await viewer.read(`/v1/players/${id}`)).not.toHaveProperty('externalId');
      expect((await anyone.read(`/v1/players/${id}`)).name).toBe('Dina');
    },
  );

  it('links a guest, once, and names a clash', async () => {
    const [guest, second] = await together(2, () => anyone.newPlayer('Guest'));
    expect(bodyOf(await identity('guest', { playerId: guest.id.toUpperCase() }), 201)).toMatchObject({
      id: guest.id,
      name: 'Guest',
    });
    expect((await identity('guest', { playerId: guest.id })).status).toBe(200);
    expect(
      [
        await identity('guest', { playerId: second.id }),
        await identity('another', { playerId: guest.id }),
      ].map(codeOf),
    ).toEqual(Array(2).fill('409 identity-taken'));
    expect(codeOf(await operator.get('/v1/admin/identities/another'))).toBe('404 not-found');
    await second.delete('/v1/players/me');
    expect((await identity('late', { playerId: second.id })).body.errors).toMatchObject([
      { pointer: '/playerId' },
    ]);
    for (const bad of ['x'.repeat(256), 'a\0'])
      expect((await identity(bad)).body.errors).toMatchObject([{ parameter: 'externalId' }]);
  });
});

describe('tokens', () => {
  it('work side by side, and one is replaced or revoked without the others', async () => {
    const phone = bodyOf(await amira.post('/v1/players/me/tokens', { label: 'Phone' }), 201);
    const stream = await followPlayer(amira);
    const replaced = withToken((await withToken(phone).post('/v1/players/me/token')).body);
    expect(await replaced.all('/v1/players/me/tokens', 1)).toMatchObject([
      { id: phone.id, label: 'Phone', current: true, expiresAt: null },
      { current: false },
    ]);
    expect([await statusOf(withToken(phone)), await statusOf(amira)]).toEqual([401, 200]);

    const doomed = await followPlayer(replaced);
    expect(codeOf(await badr.delete(`/v1/players/me/tokens/${phone.id}`))).toBe('404 not-found');
    expect((await amira.delete(`/v1/players/me/tokens/${phone.id}`)).status).toBe(204);
    await until(() => doomed.isClosed);
    expect([await statusOf(replaced), await statusOf(amira), stream.isClosed, stream.opens]).toEqual([
      401,
      200,
      false,
      1,
    ]);
  });

  it('that expire make none that outlive them', async () => {
    const brief = bodyOf(
      await operator.post(`/v1/admin/players/${amira.id}/tokens`, { expiresInSeconds: 60 }),
      201,
    );
    const made = await Promise.all(
      [{}, { expiresInSeconds: 3600 }].map(
        async (terms) => (await withToken(brief).post('/v1/players/me/tokens', terms)).body,
      ),
    );
    expect(made.map(({ expiresAt }) => expiresAt)).toEqual([brief.expiresAt, brief.expiresAt]);
    const replaced = (await withToken(brief).post('/v1/players/me/token')).body;
    const { ticket } = (await withToken(brief).post('/v1/players/me/tickets')).body;
    await server.skip(61_000);
    for (const token of [brief, replaced, ...made]) expect(await statusOf(withToken(token))).toBe(401);
    expect([
      (await anyone.get(`/v1/players/me/events?ticket=${ticket}`)).status,
      (await amira.all('/v1/players/me/tokens')).length,
    ]).toEqual([401, 1]);
  });
});

describe('a ban', () => {
  it('resigns games, closes streams and long polls, and hides the player, until it is lifted', async () => {
    await badr.move(
      await playRound([amira, badr], await badr.join(await amira.createGame({ rated: true }))),
      RESIGN,
    );
    const [active, invitation, watched] = [
      await badr.join(await amira.createGame()),
      await amira.createGame({ seats: ['me', ...seatsFor(badr)] }),
      await amira.createGame(),
    ];
    const { ticket } = (await badr.post('/v1/players/me/tickets')).body;
    const streams = [await followPlayer(badr), await followGame(anyone, watched, `?ticket=${ticket}`)];
    const poll = badr.get(`/v1/games/${watched.id}/moves?after=1&wait=60`);
    await until(async () => /taba_open_streams [3-9]/.test((await anyone.get('/metrics')).text));
    const listings = async () =>
      [
        ...(await idsIn(anyone, '/v1/players')),
        ...(await idsIn(anyone, '/v1/rulesets/hyena/leaderboard')),
      ].filter((id) => id === badr.id);

    expect(await ban(operator, badr)).toMatchObject({ banned: true });
    await until(() => streams.every((stream) => stream.isClosed));
    await poll;
    expect([await anyone.game(active), await anyone.game(invitation)]).toMatchObject([
      { winner: 0, result: { reason: 'resignation' } },
      { status: 'aborted' },
    ]);
    expect([await listings(), await idsIn(operator, '/v1/players')]).toEqual([
      [],
      expect.arrayContaining([badr.id]),
    ]);
    expect(
      (await amira.post('/v1/games', { ruleset: 'hyena', seats: ['me', ...seatsFor(badr)] })).body.errors,
    ).toMatchObject([{ pointer: '/seats/1' }]);

    await ban(operator, badr, false);
    expect([await statusOf(badr), await listings()]).toEqual([200, [badr.id, badr.id]]);
  });

  it('leaves no live game, even of those joined as it falls', async () => {
    const games = await together(12, () => amira.createGame());
    await Promise.all([
      ban(operator, badr),
      ...games.flatMap((game) => [
        badr.post(`/v1/games/${game.id}/players`),
        badr.post('/v1/games', { ruleset: 'hyena' }),
      ]),
    ]);
    expect(
      (await operator.all(`/v1/games?playerId=${badr.id}`)).filter(({ status }) =>
        ['waiting', 'active'].includes(status),
      ),
    ).toEqual([]);
  });
});

it('erasure takes the name, tokens and identity, and frees the external id', async () => {
  const game = await badr.join(await amira.createGame());
  for (let time = 0; time < 2; time++)
    expect((await operator.delete(`/v1/admin/players/${badr.id}`)).status).toBe(204);
  expect(await operator.read(`/v1/players/${badr.id}`)).toMatchObject({ name: null, externalId: null });
  expect([await statusOf(badr), (await anyone.game(game)).status]).toEqual([401, 'finished']);
  expect(codeOf(await operator.post(`/v1/admin/players/${badr.id}/tokens`))).toBe('404 not-found');
  expect(bodyOf(await identity(badr.externalId), 201).id).not.toBe(badr.id);
});

describe('organising', () => {
  it('autoJoin seats everyone at once, so that a clock starts, and takes an admin key alone', async () => {
    const request = {
      ruleset: 'hyena',
      seats: seatsFor(amira, badr),
      autoJoin: true,
      rated: true,
      visibility: 'private',
    };
    expect(await operator.createGame(request)).toMatchObject({
      status: 'active',
      turn: { deadline: expect.any(String) },
      seats: [{ player: { id: amira.id } }, { player: { id: badr.id } }],
    });
    for (const creator of [amira, operator.actingAs(amira)])
      expect(codeOf(await creator.post('/v1/games', request))).toBe('403 not-allowed');
    expect(await amira.all('/v1/games?myTurn=true')).toHaveLength(1);
    const unrated = await operator.createGame({ ...request, rated: false });
    expect(codeOf(await badr.tryMove(unrated, { type: 'abort' }))).toBe('403 not-allowed');
    for (const seats of [undefined, ['me', 'open'], seatsFor(amira, amira)])
      expect((await operator.post('/v1/games', { ...request, seats })).body.errors).toMatchObject([
        { pointer: '/seats' },
      ]);
  });

  it('metadata is shown, found, and kept by a rematch, at its largest too', async () => {
    const metadata = { cup: `Nile: "${amira.id}"`, note: '' };
    const game = await amira.createGame({ seats: ['me', 'me'], metadata });
    await amira.createGame({ metadata: { cup: 'Nile' } });
    await amira.move(game, RESIGN);
    const rematch = (await amira.post(`/v1/games/${game.id}/rematch`)).body;
    expect([game.metadata, rematch.metadata]).toEqual([metadata, metadata]);
    expect(
      (await anyone.all(`/v1/games?metadata=${encodeURIComponent(`cup:${metadata.cup}`)}`, 1)).map(
        ({ id }) => id,
      ),
    ).toEqual([rematch.id, game.id]);

    const noise = (length, seed) =>
      String.fromCodePoint(...range(length).map((index) => 0x20000 + ((index + seed) ** 3 % 40_000)));
    const largest = Object.fromEntries(range(16).map((index) => [noise(40, index), noise(500, index)]));
    const escaped = JSON.stringify({ ruleset: 'hyena', metadata: largest }).replace(
      /[^ -~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16)}`,
    );
    expect((await amira.post('/v1/games', Buffer.from(escaped))).body.metadata).toEqual(largest);
    for (const bad of [
      { ...largest, more: '' },
      { a: 'x'.repeat(501) },
      { ['k'.repeat(41)]: '' },
      { 'a:b': '' },
      { a: 1 },
      { a: '\0' },
      ['a'],
    ])
      expect((await amira.post('/v1/games', { ruleset: 'hyena', metadata: bad })).body.errors).toMatchObject([
        { pointer: '/metadata' },
      ]);
  });

  describe('the export', () => {
    let lines, games;
    const exported = async (client, query) => {
      const answer = await fetch(`${server.url}/v1/records?${query}`, {
        headers: client.token ? { Authorization: `Bearer ${client.token}` } : {},
      });
      expect([answer.status, answer.headers.get('content-type')]).toEqual([200, 'application/x-ndjson']);
      return (await answer.text()).split('\n').slice(0, -1);
    };
    const verify = (bytes) => {
      const file = join(scratchFolder(), 'games.ndjson');
      writeFileSync(file, bytes);
      return taba(['verify', file]);
    };

    beforeAll(async () => {
      const host = await anyone.newPlayer('ਊਊ Zoë');
      const create = (request) => host.createGame({ metadata: { export: 'yes' }, ...request });
      games = [await create({ ruleset: HOUNDS, seats: ['bot:random', 'bot:random'], visibility: 'private' })];
      await create({ seats: ['me', 'me'] });
      for (let index = 0; index < 12; index++)
        games.push(await create({ seats: Array(8).fill('bot:random'), options: { trackLength: 20 } }));
      await server.skip(HOUR);
      await together(200, async () => host.move(await create({}), { type: 'abort' }));
      lines = await exported(operator, 'metadata=export:yes');
    });

    it('has each ended game that the caller may see, oldest first, as its own record would be', async () => {
      const records = lines.map((line) => JSON.parse(line));
      const ended = (await operator.all('/v1/games?metadata=export:yes'))
        .filter(({ status }) => status !== 'active')
        .reverse();
      expect([records.length, records.map(({ gameId }) => gameId)]).toEqual([213, ended.map(({ id }) => id)]);
      for (const record of [records[0], records[12], records.at(-1)]) {
        checkSchema('GameRecord', record);
        expect(record).toEqual(await operator.read(`/v1/games/${record.gameId}/record`));
      }
      expect(await exported(anyone, 'metadata=export:yes&status=finished')).toEqual(
        lines.slice(1, games.length),
      );
      expect(await exported(anyone, 'metadata=export:no')).toEqual([]);
      expect(codeOf(await anyone.get('/v1/records?limit=1'))).toBe('400 validation-failed');
    });

    it.each([
      ['as sent', (text) => text],
      [
        'as PowerShell saves it',
        (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`, 'utf16le'),
      ],
    ])('%s passes taba verify', async (_how, save) => {
      expect(await verify(save(`${lines.join('\n')}\n`))).toMatchObject({
        status: 0,
        stdout: 'Valid records: 213, of which 213 have dice that follow from their seed. Not valid: 0.\n',
      });
    });

    it('fails taba verify by the lines that are damaged', async () => {
      const damaged = [
        lines[0].slice(0, 99),
        lines[1],
        lines[2].replace('"status":"finished"', '"status":"aborted"'),
      ];
      expect(await verify(damaged.join('\n'))).toMatchObject({
        status: 1,
        stdout: expect.stringMatching(/Valid records: 1,.* Not valid: 2/),
        stderr: expect.stringMatching(/^Line 1 is cut off.*\nLine 3 is not a valid record/),
      });
    });
  });
});
