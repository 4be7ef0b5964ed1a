import { Api, bodyOf, codeOf } from '../support/api';
import { followPlayer } from '../support/events';
import { startServer } from '../support/server';
import { together, until } from '../support/waiting';

let anyone;

beforeAll(async () => {
  anyone = (await startServer({ env: { HEARTBEAT_SECONDS: '1' } })).api;
});

const rotate = async (player) =>
  new Api(player.url, bodyOf(await player.post('/v1/players/me/token'), 201).token, player.id);
const statusOf = async (player) => (await player.get('/v1/players/me')).status;

describe('a player', () => {
  it('is created, read and renamed, and the token is shown only once', async () => {
    const { body, headers } = await anyone.post('/v1/players', { name: '  Amira\n' });
    const amira = new Api(anyone.url, body.token);
    const seen = await anyone.read(headers.location);
    expect(seen).toMatchObject({ id: body.id, name: 'Amira', createdAt: body.createdAt });
    expect(seen).not.toHaveProperty('token');
    expect(await amira.read('/v1/players/me')).toEqual({ ...seen, nameLocked: false });

    const game = await amira.createGame();
    await amira.send('patch', '/v1/players/me', { name: 'أميرة' });
    expect((await anyone.game(game)).seats[0].player.name).toBe('أميرة');
  });

  it.each([
    ['\u200b', 'visible'],
    ['\u3164', 'visible'],
    ['\u2800 \u200d\ufe0f', 'visible'],
    ['\u0301', 'visible'],
    ['a\nb', 'control'],
    ['a\u2028b', 'control'],
    ['\u001b[2Ja', 'control'],
    ['\u202eBob', 'override'],
    ['\u2067Bob', 'override'],
  ])('may not be named or renamed %j', async (name, cause) => {
    const refusal = { errors: [{ pointer: '/name', detail: expect.stringContaining(cause) }] };
    expect((await anyone.post('/v1/players', { name })).body).toMatchObject(refusal);
    expect((await (await anyone.newPlayer()).send('patch', '/v1/players/me', { name })).body).toMatchObject(
      refusal,
    );
  });

  it.each([
    'علی\u200cرضا',
    '👨\u200d👩\u200d👧',
    '❤\ufe0f',
    'Bob\u200f',
    '🦊'.repeat(50),
    "'); DROP TABLE players; --",
    '<b>&amp;</b>',
    '{"a","b"}\\',
  ])('may be named %s', async (name) => {
    expect((await (await anyone.newPlayer(name)).read('/v1/players/me')).name).toBe(name);
  });

  it('is listed newest first, in pages', async () => {
    const made = [];
    for (const name of ['a', 'b', 'c']) made.unshift((await anyone.newPlayer(name)).id);
    const listed = (await anyone.all('/v1/players', 2)).map(({ id }) => id);
    expect(listed.slice(0, 3)).toEqual(made);
    expect(new Set(listed).size).toBe(listed.length);
  });

  it('with a wrong token gets a 401, even for what is public', async () => {
    expect(codeOf(await new Api(anyone.url, 'taba_wrong').get('/v1/games'))).toBe('401 unauthenticated');
    expect(codeOf(await anyone.get('/v1/rulesets', { Authorization: 'Basic YTpi' }))).toBe(
      '401 unauthenticated',
    );
  });
});

describe('a new token', () => {
  it('retires the old one only when first used', async () => {
    const old = await anyone.newPlayer();
    const lost = await rotate(old);
    const fresh = await rotate(old);
    expect([await statusOf(old), await statusOf(lost)]).toEqual([200, 401]);
    expect(await together(5, () => statusOf(fresh))).toEqual(Array(5).fill(200));
    expect(await statusOf(old)).toBe(401);
  });

  it("ends the old token's tickets and streams", async () => {
    const old = await anyone.newPlayer();
    const stream = await followPlayer(old);
    await statusOf(await rotate(old));
    await until(() => stream.isClosed);
    expect(stream.opens).toBe(1);
  });
});

describe('deleting a player', () => {
  it('erases name and token, quits their games, and leaves the logs whole', async () => {
    const [amira, badr] = await together(2, () => anyone.newPlayer());
    const active = await badr.join(await amira.createGame({ seats: ['me', 'me', 'open'] }));
    const joined = await amira.join(await badr.createGame({ seats: ['me', 'open', 'open'] }));
    const alone = await amira.createGame();

    expect((await amira.delete('/v1/players/me')).status).toBe(204);
    expect(await statusOf(amira)).toBe(401);
    expect(await anyone.read(`/v1/players/${amira.id}`)).toMatchObject({ id: amira.id, name: null });
    expect((await anyone.all('/v1/players')).map(({ id }) => id)).not.toContain(amira.id);
    expect(await anyone.game(active)).toMatchObject({
      status: 'finished',
      winner: 2,
      seats: [{ player: { id: amira.id, name: null } }, {}, {}],
    });
    expect((await anyone.log(active)).map(({ type }) => type)).toEqual([
      'join',
      'join',
      'join',
      'resign',
      'resign',
    ]);
    expect(await anyone.game(joined)).toMatchObject({ status: 'waiting', seats: [{}, { player: null }, {}] });
    expect((await anyone.game(alone)).status).toBe('aborted');
  });
});
