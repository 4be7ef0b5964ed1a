import { createSign, generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { freePort } from '../../scripts/temporary-postgres';
import { Api, bodyOf, codeOf } from '../support/api';
import { defer } from '../support/deferred';
import { ban, operatorOf, WITH_OPERATOR } from '../support/operator';
import { launch } from '../support/process';
import { HOUR, startServer } from '../support/server';
import { together, until } from '../support/waiting';

const newKey = (kid) => {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  return { privateKey, jwk: { ...privateKey.export({ format: 'jwk' }), kid } };
};
const [FIRST, SECOND, FORGED] = ['first', 'second', 'first'].map(newKey);

let port, issuer, provider, server, anyone;
const seen = [];

async function startProvider(...keys) {
  await provider?.stop('SIGKILL');
  provider = launch(process.execPath, [
    join(__dirname, '../support/identity-provider.mjs'),
    String(port),
    JSON.stringify(keys.map(({ jwk }) => jwk)),
  ]);
  await until(() => provider.output.stdout.includes('listening'));
}

/** Logs in and consents as a browser would, and takes the ID token from the last redirect, which it does not follow. */
async function logIn(login, client = 'taba-app') {
  const cookies = new Map();
  const query = {
    client_id: client,
    response_type: 'id_token',
    scope: 'openid profile',
    nonce: 'n',
    redirect_uri: 'https://app.example/signed-in',
  };
  const prompts = ['login', 'consent'];
  let url = new URL(`${issuer}/auth?${new URLSearchParams(query)}`);
  while (url.origin === issuer) {
    const form = url.pathname.startsWith('/interaction') && {
      method: 'POST',
      body: new URLSearchParams({ prompt: prompts.shift(), login, password: 'any' }),
    };
    const answer = await fetch(url, {
      ...form,
      redirect: 'manual',
      headers: { Cookie: [...cookies.values()].join('; ') },
    });
    for (const cookie of answer.headers.getSetCookie())
      cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
    url = new URL(answer.headers.get('location'), issuer);
  }
  return new URLSearchParams(url.hash.slice(1)).get('id_token');
}

const secondsAhead = (seconds) => server.now() / 1000 + seconds;
const typed = (typ) => ({ header: { alg: 'RS256', kid: 'first', typ } });

/** What our provider would not issue. */
function crafted(claims, { key = FIRST, header = { alg: 'RS256', kid: key.jwk.kid } } = {}) {
  const payload = {
    iss: issuer,
    aud: 'taba-app',
    sub: 'crafted',
    iat: secondsAhead(0),
    exp: secondsAhead(600),
    ...claims,
  };
  const signed = [header, payload]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  return `${signed}.${header.alg === 'none' ? '' : createSign('sha256').update(signed).sign(key.privateKey, 'base64url')}`;
}

const signIn = (idToken, client = anyone, more = {}) => (
  seen.push(idToken),
  client.post('/v1/sessions', { idToken, ...more })
);
const settings = (more) => ({
  env: { ...WITH_OPERATOR, OIDC_ISSUER: issuer, OIDC_AUDIENCE: 'taba-app', LOG_LEVEL: 'trace', ...more },
});

beforeAll(async () => {
  port = await freePort();
  issuer = `http://127.0.0.1:${port}`;
  server = await startServer(settings());
  anyone = server.api;
});

describe('signing in', () => {
  it('gets 503 while the provider has never been reached, and works once it is', async () => {
    expect(codeOf(await signIn(crafted()))).toBe('503 unavailable');
    await startProvider(FIRST);
    await server.skip(5000);
    expect((await signIn(crafted())).status).toBe(201);
  });

  it('makes one player on first sight, with a token for each device, whom the operator knows by the subject', async () => {
    const idToken = await logIn('amira');
    const sessions = await together(4, async () => bodyOf(await signIn(idToken), 201));
    const { id } = await operatorOf(server).read('/v1/admin/identities/amira');
    for (const { player, token } of sessions)
      expect([player, await new Api(server.url, token).read('/v1/players/me')]).toMatchObject(
        Array(2).fill({ id, name: 'Named amira' }),
      );
    expect(sessions[0].player).not.toHaveProperty('externalId');
    expect((await signIn(await logIn('badr'), anyone, { name: 'بدر' })).body.player.name).toBe('بدر');
    expect((await signIn(await logIn('unnamed'))).body.player.name).toBe('Player');
  });

  it('links a guest, names a clash, and keeps a banned player out', async () => {
    const [guest, other] = await together(2, () => anyone.newPlayer('Guest'));
    const idToken = await logIn('carla');
    for (const client of [guest, guest, anyone])
      expect((await signIn(idToken, client)).body.player).toMatchObject({ id: guest.id, name: 'Guest' });
    expect(codeOf(await signIn(idToken, other))).toBe('409 identity-taken');
    await ban(operatorOf(server), guest);
    expect(codeOf(await signIn(idToken))).toBe('403 banned');
  });

  it('links no identity through a token that expires, which may still sign its own player in again', async () => {
    const guest = await anyone.newPlayer('Guest');
    const { token } = bodyOf(await guest.post('/v1/players/me/tokens', { expiresInSeconds: 600 }), 201);
    const idToken = await logIn('stranger');
    expect(codeOf(await signIn(idToken, new Api(server.url, token)))).toBe('409 identity-taken');
    const session = bodyOf(await signIn(idToken), 201);
    expect(session.player.id).not.toBe(guest.id);
    expect((await signIn(idToken, new Api(server.url, session.token))).body.player.id).toBe(
      session.player.id,
    );
  });

  it.each([
    ['"aud"', () => logIn('amira', 'another-app')],
    ['"iss"', () => crafted({ iss: `${issuer}/` })],
    ['expired', () => crafted({ exp: secondsAhead(-2) })],
    ['"typ"', () => crafted({}, typed('at+jwt'))],
    ['"typ"', () => crafted({}, typed('application/logout+JWT'))],
    ['"typ"', () => crafted({ typ: 'Bearer' })],
    ['"token_use"', () => crafted({ token_use: 'access' })],
    ['"events"', () => crafted({ events: { 'http://schemas.openid.net/event/backchannel-logout': {} } })],
    ['"azp"', () => crafted({ aud: ['taba-app', 'another-app'], azp: 'another-app' })],
    ['"iat"', () => crafted({ iat: undefined })],
    ['"iat"', () => crafted({ iat: secondsAhead(86_400), exp: secondsAhead(90_000) })],
    ['"nbf"', () => crafted({ nbf: secondsAhead(300) })],
    ['"iss"', () => crafted({ iss: issuer.replace('http://', '') })],
    ['"exp"', () => crafted({ exp: undefined })],
    ['"sub"', () => crafted({ sub: 'a\0' })],
    ['"sub"', () => crafted({ sub: undefined })],
    ['signature', () => crafted({}, { key: FORGED })],
    ['no applicable key', () => crafted({}, { key: SECOND })],
    ['"alg"', () => crafted({}, { header: { alg: 'none' } })],
    ['"alg"', () => crafted({}, { header: { alg: 'HS256', kid: 'first' } })],
    ['Invalid', () => 'not a token'],
  ])('refuses a bad ID token, naming the cause: %s', async (cause, idToken) => {
    expect((await signIn(await idToken())).body).toMatchObject({
      status: 401,
      detail: expect.stringContaining(cause),
    });
  });

  it.each([
    [
      'from a provider whose clock is a little ahead',
      () => crafted({ iat: secondsAhead(20), nbf: secondsAhead(20) }),
    ],
    ['with the claim that Keycloak gives one', () => crafted({ typ: 'ID' })],
    ['that names its type', () => crafted({}, typed('id_token+jwt'))],
    ['for several audiences, issued to us', () => crafted({ aud: ['taba-app', 'an-api'], azp: 'taba-app' })],
    ['for us alone, issued to our phone app', () => crafted({ azp: 'phone-app' })],
  ])('takes an ID token %s', async (_name, idToken) => {
    expect((await signIn(idToken())).status).toBe(201);
  });

  it.each([
    ['dalia@example.org', 'Player'],
    ['Dalia <dalia@example.org>', 'Player'],
    ['@dalia', '@dalia'],
  ])('makes no email address public: the name %s gives %s', async (name, shown) => {
    expect((await signIn(crafted({ sub: name, name }))).body.player.name).toBe(shown);
  });

  it('ignores a token that has expired, before and after it is deleted, and links nobody', async () => {
    const guest = await anyone.newPlayer('Guest');
    const { token } = bodyOf(await guest.post('/v1/players/me/tokens', { expiresInSeconds: 60 }), 201);
    const stale = new Api(server.url, token);
    await server.skip(61_000);
    const { player } = bodyOf(await signIn(crafted({ sub: 'returning' }), stale), 201);
    expect(player.id).not.toBe(guest.id);
    await server.database.query(
      `DELETE FROM tokens WHERE player_id = '${guest.id}' AND expires_at IS NOT NULL`,
    );
    expect((await signIn(crafted({ sub: 'returning' }), stale)).body.player.id).toBe(player.id);
    expect((await stale.get('/v1/players/me')).status).toBe(401);
  });

  it('links no guest if the sign-in is then refused', async () => {
    const guest = await anyone.newPlayer('Guest');
    await server.database.query(`INSERT INTO tokens (id, player_id, hash, created_at)
      SELECT id, '${guest.id}', id, now() FROM (SELECT gen_random_uuid() AS id FROM generate_series(1, 999)) AS ids`);
    expect(codeOf(await signIn(crafted({ sub: 'capped' }), guest))).toBe('403 not-allowed');
    expect((await operatorOf(server).get('/v1/admin/identities/capped')).status).toBe(404);
  });

  it("links no guest whose token is revoked while the provider's keys are fetched", async () => {
    const slowKeys = createServer().listen(0, '127.0.0.1');
    await once(slowKeys, 'listening');
    defer(() => slowKeys.close().closeAllConnections());
    const other = await startServer({
      ...settings({ OIDC_JWKS_URL: `http://127.0.0.1:${slowKeys.address().port}` }),
      database: server.database,
      shiftMs: server.now() - Date.now(),
    });
    const guest = await anyone.newPlayer('Guest');
    const { id, token } = bodyOf(await guest.post('/v1/players/me/tokens'), 201);
    const answer = signIn(crafted({ sub: 'thief' }), new Api(other.url, token));
    const [, response] = await once(slowKeys, 'request');
    await guest.delete(`/v1/players/me/tokens/${id}`);
    response.end(await (await fetch(`${issuer}/jwks`)).text());
    expect(codeOf(await answer)).toBe('401 unauthenticated');
    await other.stop();
  });

  it("gives another issuer's users no account of ours, until the operator says that they are the same", async () => {
    const [NEXT, operator] = ['https://next.example', operatorOf(server)];
    const startNext = (more?) =>
      startServer({
        ...settings({ OIDC_ISSUER: NEXT, OIDC_JWKS_URL: `${issuer}/jwks`, ...more }),
        database: server.database,
        shiftMs: server.now() - Date.now(),
      });
    const subs = ['signed-in', 'put', 'no-issuer'];
    const ids = [(await signIn(crafted({ sub: subs[0] }))).body.player.id];
    for (const sub of subs.slice(1))
      ids.push((await operator.put(`/v1/admin/identities/${sub}`, {})).body.id);
    // An identity of an earlier release has no issuer, and is taken over by the first server that starts with one.
    await server.database.query(
      `DELETE FROM identity_issuers WHERE player_id = '${ids[2]}'; TRUNCATE first_issuer`,
    );
    const upgraded = await startServer({ ...settings(), database: server.database });
    await until(async () => (await server.database.query('SELECT FROM first_issuer')).length);
    await upgraded.stop();
    const signInAll = (iss, { api }) => Promise.all(subs.map((sub) => signIn(crafted({ iss, sub }), api)));
    const playersOf = (answers) => answers.map(({ body }) => body.player?.id);

    const changed = await startNext();
    expect((await signInAll(NEXT, changed)).map(codeOf)).toEqual(subs.map(() => '403 not-allowed'));
    await until(() => changed.output.stdout.includes(`OIDC_SAME_USERS=${issuer},${NEXT}`));
    bodyOf(await signIn(crafted({ iss: NEXT, sub: 'newcomer' }), changed.api), 201);
    expect(codeOf(await signIn(crafted({ sub: 'newcomer' })))).toBe('403 not-allowed');
    await changed.stop();

    await expect(startNext({ OIDC_SAME_USERS: issuer })).rejects.toThrow('must list OIDC_ISSUER');
    const vouched = await startNext({ OIDC_SAME_USERS: `${issuer}, ${NEXT}` });
    expect(playersOf(await signInAll(NEXT, vouched))).toEqual(ids);
    expect(playersOf(await signInAll(issuer, server))).toEqual(ids);
    await vouched.stop();
  });

  it("takes no empty token for none, which would leave a guest's games behind", async () => {
    const answer = await anyone.post('/v1/sessions', { idToken: crafted({}) }, { Authorization: 'Bearer ' });
    expect(answer.body).toMatchObject({ status: 401, detail: expect.stringContaining('empty') });
  });

  it('follows a rotation of keys at once, and drops a key that is retired', async () => {
    const old = await logIn('amira');
    await startProvider(SECOND);
    expect([(await signIn(await logIn('amira'))).status, (await signIn(old)).status]).toEqual([201, 401]);
  });

  describe("where sign-up is closed, with Google's issuer and keys from OIDC_JWKS_URL", () => {
    const GOOGLE = 'https://accounts.google.com';
    const keys = { status: 200, fetches: 0 };
    let closed;
    const statusWith = async (iss, key) => (await signIn(crafted({ iss }, { key }), closed.api)).status;

    beforeAll(async () => {
      const standIn = createServer((_request, response) => {
        keys.fetches++;
        const { kty, n, e, kid } = FIRST.jwk;
        response.writeHead(keys.status).end(JSON.stringify({ keys: [{ kty, n, e, kid }] }));
      }).listen(0, '127.0.0.1');
      await once(standIn, 'listening');
      defer(() => standIn.close().closeAllConnections());
      const OIDC_JWKS_URL = `http://127.0.0.1:${standIn.address().port}`;
      closed = await startServer({
        ...settings({ SIGNUP: 'closed', ANONYMOUS_ACCESS: 'false', OIDC_ISSUER: GOOGLE, OIDC_JWKS_URL }),
        shiftMs: server.now() - Date.now(),
      });
    });

    it('takes both spellings of the issuer', async () => {
      expect([await statusWith(GOOGLE, FIRST), await statusWith('accounts.google.com', FIRST)]).toEqual([
        201, 201,
      ]);
    });

    it('asks a failing provider once in 5 seconds, and goes on with the keys that it has', async () => {
      Object.assign(keys, { status: 500, fetches: 0 });
      await closed.skip(1000);
      const start = closed.now();
      for (let count = 0; count < 40; count++) expect(await statusWith(GOOGLE, SECOND)).toBe(503);
      expect(keys.fetches).toBeLessThanOrEqual(Math.ceil((closed.now() - start) / 5000));
      expect(await statusWith(GOOGLE, FIRST)).toBe(201);
      keys.status = 200;
      await closed.skip(5000);
      expect(await statusWith(GOOGLE, SECOND)).toBe(401);
    });
  });

  it('with the provider down, goes on with the keys that it has, then gets 503, while sessions last their day', async () => {
    const idToken = await logIn('amira');
    await provider.stop('SIGKILL');
    const player = new Api(server.url, bodyOf(await signIn(idToken), 201).token);
    await server.skip(HOUR);
    expect([codeOf(await signIn(idToken)), (await player.get('/v1/players/me')).status]).toEqual([
      '503 unavailable',
      200,
    ]);
    await server.skip(23 * HOUR);
    expect((await player.get('/v1/players/me')).status).toBe(401);
  });

  it('has put no ID token in the log', async () => {
    await until(() => server.output.stdout.includes("provider's keys cannot be fetched"));
    for (const idToken of seen)
      expect(server.output.stdout + server.output.stderr).not.toContain(idToken.split('.')[1] ?? idToken);
  });
});
