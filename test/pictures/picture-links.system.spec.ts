// Two instances of a closed server, and a private game: all that a link needs is in the link and the database.
import { readFileSync } from 'node:fs';
import { bodyOf, codeOf, THROW } from '../support/api';
import { holdTransactions, serverDatabase } from '../support/database';
import { newUser, operatorOf, removeGame, WITH_OPERATOR } from '../support/operator';
import { HOUR, startServer } from '../support/server';
import { together, until } from '../support/waiting';

const env = { ...WITH_OPERATOR, ANONYMOUS_ACCESS: 'false', LOG_LEVEL: 'trace' };
/** A twentieth of this is for PNGs. */
const RATE_LIMIT_PER_MINUTE = '400';

let database, first, second, anyone, amira, badr;

beforeAll(async () => {
  database = await serverDatabase();
  [first, second] = await together(2, () =>
    startServer({ database, env: { ...env, RATE_LIMIT_PER_MINUTE } }),
  );
  anyone = second.api;
});

beforeEach(async () => ([amira, badr] = await together(2, () => newUser(operatorOf(first)))));

const privateGame = () => amira.createGame({ visibility: 'private', seats: ['me', 'me'] });
const askForLink = (client, { id }, body = {}, headers?) =>
  client.post(`/v1/games/${id}/picture-links`, body, headers);
const linkTo = async (game, body?, headers?) => bodyOf(await askForLink(amira, game, body, headers), 201);
const bytesAt = async (client, path) => bodyOf(await client.get(path), 200).toString('base64');

describe('a link', () => {
  it('shows one position in one language, with no token, on another instance', async () => {
    const game = await privateGame();
    const { body: link, headers } = await askForLink(amira, game, { lang: 'fr-CA' });
    expect([link.at, headers.location]).toEqual([game.seq, link.png]);
    expect([link.png, link.svg]).toEqual([expect.stringMatching(/\.png$/), expect.stringMatching(/\.svg$/)]);
    await amira.move(game, THROW);

    for (const format of ['png', 'svg'])
      expect(await bytesAt(anyone, `${link[format]}?width=300&at=0&lang=ar`)).toBe(
        await bytesAt(amira, `/v1/games/${game.id}/board.${format}?width=300&at=${game.seq}&lang=fr`),
      );
  });

  it('is made by anyone who may see the game, and by nobody else', async () => {
    const game = await privateGame();
    expect(codeOf(await askForLink(anyone, game))).toBe('401 unauthenticated');
    expect(codeOf(await askForLink(badr, game))).toBe('404 not-found');
    const watched = await badr.post(`/v1/games/${game.id}/picture-links?invite=${game.watchCode}`);
    expect((await anyone.get(watched.body.svg)).status).toBe(200);
  });

  it('cannot be altered, and opens nothing else', async () => {
    const [game, other] = [await privateGame(), await privateGame()];
    const [{ id }, otherLink] = [await linkTo(game), await linkTo(other)];
    const changes = [other.id, '0', 'ar', '9999999999999', otherLink.id.split('.').at(-1)];
    for (const [index, part] of changes.entries()) {
      const altered = id.split('.').with(index, part).join('.');
      for (const format of ['png', 'svg'])
        expect(codeOf(await anyone.get(`/v1/picture-links/${altered}/board.${format}`))).toBe(
          '404 not-found',
        );
    }
    expect((await anyone.get(`/v1/picture-links/${id.slice(0, -1)}/board.svg`)).body.detail).toMatch(
      'cut short',
    );
    expect((await anyone.get(`/v1/picture-links/${id}/board.txt`)).status).toBe(404);
    expect((await anyone.get(`/v1/games/${game.id}/events?ticket=${id}`)).status).toBe(401);
    expect((await badr.get(`/v1/games/${game.id}?invite=${id}`)).status).toBe(404);
  });

  it('may be shown on any site, and cached for five minutes but not past its expiry', async () => {
    const game = await privateGame();
    const { headers } = await anyone.get(`${(await linkTo(game)).png}?width=200`, {
      Origin: 'https://a.example',
    });
    expect(headers).toMatchObject({
      'cache-control': 'public, max-age=300',
      'cross-origin-resource-policy': 'cross-origin',
      'access-control-allow-origin': '*',
      'x-robots-tag': 'noindex',
    });
    const { svg } = await linkTo(game, { expiresInSeconds: 100 });
    const answer = await anyone.get(svg);
    expect(answer.headers['cache-control']).toMatch(/^public, max-age=(\d\d?|100)$/);
    expect((await anyone.get(svg, { 'If-None-Match': answer.headers.etag })).status).toBe(304);
  });

  it('dies with its game', async () => {
    const game = await privateGame();
    const link = await linkTo(game);
    const { headers } = await anyone.get(link.svg);
    await removeGame(operatorOf(second), game);
    for (const path of [link.png, link.svg]) {
      const answer = await anyone.get(path, { 'If-None-Match': headers.etag });
      expect([codeOf(answer), answer.headers['cache-control']]).toEqual([
        '404 not-found',
        'private, no-cache',
      ]);
    }
  });

  it.each([
    [{ expiresInSeconds: 0 }, 'expiresInSeconds must be a whole number from 1 to 31536000'],
    [{ expiresInSeconds: '1h' }, 'expiresInSeconds must be a whole number from 1 to 31536000'],
    [{ at: 3 }, "at must be from 0 to 2, the game's seq"],
    [{ lang: 'xx' }, 'lang must be one of en, '],
  ])('is refused for %j, with the cause', async (body, detail) => {
    expect((await askForLink(amira, await privateGame(), body)).body.errors).toEqual([
      { pointer: `/${Object.keys(body)[0]}`, detail: expect.stringContaining(detail) },
    ]);
  });

  it('is the same for a retry, though the game has moved on', async () => {
    const game = await privateGame();
    const key = { 'Idempotency-Key': 'first' };
    const link = await linkTo(game, {}, key);
    await amira.move(game, THROW);
    expect((await askForLink(amira.at(second), game, {}, key)).body).toEqual(link);
    expect((await linkTo(game)).at).toBeGreaterThan(link.at);
    for (const reuse of [
      await askForLink(amira, game, { at: 1 }, key),
      await amira.tryMove(game, THROW, key),
    ])
      expect(codeOf(reuse)).toBe('422 idempotency-key-reused');
  });
});

describe('two requests at once', () => {
  async function race(game, trigger, headers = {}, whileHeld = async () => {}) {
    const hold = await holdTransactions(database, trigger);
    const early = askForLink(amira, game, {}, headers);
    await hold.untilHeld();
    const late = askForLink(amira.at(second), game, {}, headers);
    await hold.untilBlockedOrDone(late);
    await whileHeld();
    await hold.release();
    return [bodyOf(await early, 201), bodyOf(await late, 201)];
  }

  it("for a game's first link both get one that works", async () => {
    const game = await privateGame();
    const rowOfGame = async () =>
      (await database.query('SELECT xmin, xmax FROM games WHERE id = $1', [game.id]))[0];
    let held;
    const links = await race(game, 'AFTER UPDATE OF picture_secret ON games', {}, async () => {
      held = await rowOfGame();
    });
    // The held transaction is the last that wrote the row.
    expect((await rowOfGame()).xmin).toBe(held.xmax);
    for (const { svg } of links) expect((await anyone.get(svg)).status).toBe(200);
  });

  it('with one key get one link', async () => {
    const [early, late] = await race(await privateGame(), 'AFTER INSERT ON idempotency_keys', {
      'Idempotency-Key': 'twice',
    });
    expect(late).toEqual(early);
  });
});

it('a drawing process that hangs holds up only PNGs, and one that dies costs one picture', async () => {
  const link = await linkTo(await privateGame());
  const png = () => anyone.get(`${link.png}?width=200`);
  const { headers } = await png();
  const child = Number(readFileSync(`/proc/${second.pid}/task/${second.pid}/children`, 'utf8').split(' ')[0]);
  expect(readFileSync(`/proc/${child}/cmdline`, 'utf8')).toContain('drawing-process');

  process.kill(child, 'SIGSTOP');
  const pngs = [png(), png()];
  await until(async () => /^taba_waiting_requests 1$/m.test((await anyone.get('/metrics')).text));
  expect((await anyone.get(link.svg)).status).toBe(200);
  expect((await anyone.get(`${link.png}?width=200`, { 'If-None-Match': headers.etag })).status).toBe(304);
  process.kill(child, 'SIGKILL');

  expect((await Promise.all(pngs)).map(({ status }) => status).sort()).toEqual([200, 500]);
  await until(() => second.output.stdout.includes('The drawing process ended with SIGKILL'));
});

it("an address's PNGs count as computations", async () => {
  const { png, svg } = await linkTo(await privateGame());
  const answers = await together(21, () => first.api.get(png, { 'If-None-Match': '*' }));
  expect(answers.filter(({ status }) => status !== 304).map(({ body }) => body.detail)).toEqual([
    expect.stringMatching(/limit is 20 .*PNG/),
  ]);
  expect((await first.api.get(svg)).status).toBe(200);
});

it('a link expires, and its signature has reached no log', async () => {
  const { id, svg, expiresAt } = await linkTo(await privateGame(), { expiresInSeconds: 3600 });
  expect(Date.parse(expiresAt) - first.now()).toBeCloseTo(HOUR, -5);
  expect((await anyone.get(svg)).status).toBe(200);
  await anyone.get(`${svg}/mistyped`);
  await Promise.all([first.skip(HOUR), second.skip(HOUR)]);
  const expired = await until(async () => (await anyone.get(svg)).body.detail);
  expect(expired).toBe(`that picture link expired at ${expiresAt}`);

  const log = [first, second].map(({ output }) => output.stdout + output.stderr).join();
  expect(log).toContain('GET /v1/picture-links/:id/board.svg 200');
  expect(log).not.toContain(id.split('.').at(-1));
});
