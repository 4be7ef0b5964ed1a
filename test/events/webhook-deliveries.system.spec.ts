import { Webhook } from 'standardwebhooks';
import { bodyOf, codeOf } from '../support/api';
import { operatorOf, WITH_OPERATOR } from '../support/operator';
import { newReceiver } from '../support/events';
import { HOUR, startServer } from '../support/server';
import { sleep, together, until } from '../support/waiting';

const types = ['game.created'];
/** Long enough for the sender to look for work a few times. */
const A_FEW_CHECKS_MS = 700;

let server, operator, amira;

beforeAll(async () => {
  server = await startServer({ env: WITH_OPERATOR });
  operator = operatorOf(server);
  amira = await server.api.newPlayer();
});
afterEach(async () => {
  for (const { id } of await operator.all('/v1/admin/webhooks'))
    await operator.delete(`/v1/admin/webhooks/${id}`);
  // The library refuses a timestamp that is more than five minutes off.
  await server.skip(Date.now() - server.now());
});

const causeEvents = (count) => together(count, () => amira.createGame());
const triedOnce = (receiver, count) =>
  until(async () => {
    const tried = (await receiver.deliveries()).filter(({ attempts }) => attempts.length === 1);
    return tried.length === count && tried;
  });
const waitOf = ({ nextAttemptAt, attempts: [{ at, ms }] }) => Date.parse(nextAttemptAt) - Date.parse(at) - ms;

/** An answer that the test gives later. */
function lateAnswer() {
  let give;
  const answer = new Promise((resolve) => (give = resolve));
  return { answer, give };
}

describe('a slow delivery', () => {
  it('holds up no other to the same webhook, and counts if it is answered after 16 seconds', async () => {
    const { answer, give } = lateAnswer();
    const receiver = await newReceiver(operator, { answer: () => answer, types });
    await causeEvents(1);
    await until(() => receiver.requests.length === 1);
    receiver.answer = () => 204;
    await causeEvents(20);
    await triedOnce(receiver, 20);
    const { headers } = receiver.requests[0];
    await server.skip(Number(headers['webhook-timestamp']) * 1000 + 16_000 - server.now());
    await sleep(A_FEW_CHECKS_MS);
    give(204);
    expect((await triedOnce(receiver, 21)).map(({ status }) => status)).toEqual(Array(21).fill('delivered'));
  });

  it('is one of at most 16 under way', async () => {
    const { answer, give } = lateAnswer();
    const receiver = await newReceiver(operator, { answer: () => answer, types });
    await causeEvents(18);
    await until(() => receiver.requests.length >= 16);
    await sleep(A_FEW_CHECKS_MS);
    expect(receiver.requests).toHaveLength(16);
    give(204);
    await triedOnce(receiver, 18);
  });
});

describe('a failure', () => {
  it('with 429 and Retry-After stops new events too, for that long', async () => {
    const receiver = await newReceiver(operator, { answer: () => [429, { 'Retry-After': '120' }], types });
    await causeEvents(1);
    expect(waitOf((await triedOnce(receiver, 1))[0])).toBeGreaterThanOrEqual(120_000);
    receiver.answer = () => 204;
    await causeEvents(2);
    await server.skip(100_000);
    await sleep(A_FEW_CHECKS_MS);
    expect(receiver.requests).toHaveLength(1);
    await server.skip(45_000);
    await until(() => receiver.events.length === 3);
    expect((await operator.read(receiver.path)).pausedUntil).toBeNull();
  });

  it('with Retry-After shows as a pause, which a retry by hand ends', async () => {
    const receiver = await newReceiver(operator, { answer: () => [503, { 'Retry-After': '600' }], types });
    await causeEvents(1);
    const [{ eventId, attempts }] = await triedOnce(receiver, 1);
    const { pausedUntil } = await operator.read(receiver.path);
    expect(waitOf({ nextAttemptAt: pausedUntil, attempts }) / 1000).toBeCloseTo(600, -1);
    receiver.answer = () => 204;
    await operator.post(`${receiver.path}/deliveries/${eventId}/retry`);
    await until(() => receiver.events.length === 1);
  });
});

describe('changing a webhook', () => {
  async function spareReceiver() {
    const receiver = await newReceiver(operator);
    await operator.delete(receiver.path);
    return receiver;
  }

  it('keeps its secret and its pending deliveries, which go to the new URL', async () => {
    const [old, next] = [
      await newReceiver(operator, { answer: () => [503, { 'Retry-After': '120' }], types }),
      await spareReceiver(),
    ];
    next.secret = old.secret;
    const [game] = await causeEvents(1);
    await triedOnce(old, 1);
    const changes = { url: next.url, types: ['game.aborted'] };
    expect(bodyOf(await operator.patch(old.path, changes), 200)).toMatchObject({
      ...changes,
      enabled: true,
      pausedUntil: null,
    });
    await causeEvents(1);
    await operator.post(`/v1/admin/games/${game.id}/abort`);
    await server.skip(145_000);
    await until(async () => (await old.deliveries()).every(({ status }) => status === 'delivered'));
    expect(next.events.map(({ type, data }) => [type, data.gameId]).sort()).toEqual([
      ['game.aborted', game.id],
      ['game.created', game.id],
    ]);
    expect((await operator.patch(old.path, { types: null })).body).toMatchObject({
      url: next.url,
      types: null,
    });
    for (const fault of [{ url: 'ftp://example.org' }, { url: null }, { types: [] }])
      expect(codeOf(await operator.patch(old.path, fault))).toBe('400 validation-failed');
  });

  it('is not undone by a late 410 or pause from the old URL', async () => {
    const { answer, give } = lateAnswer();
    const [old, next] = [await newReceiver(operator, { answer: () => answer, types }), await spareReceiver()];
    await causeEvents(1);
    await until(() => old.requests.length === 1);
    await operator.patch(old.path, { url: next.url });
    give([410, { 'Retry-After': '600' }]);
    await triedOnce(old, 1);
    expect(await operator.read(old.path)).toMatchObject({ enabled: true, pausedUntil: null });
  });

  it('to a new secret signs with each old one too, for a day', async () => {
    const receiver = await newReceiver(operator, { types });
    const replace = async () => bodyOf(await operator.post(`${receiver.path}/secret`), 201).secret;
    async function nextRequest() {
      const count = receiver.requests.length;
      await causeEvents(1);
      await triedOnce(receiver, count + 1);
      return receiver.requests[count];
    }
    // The second answer is as if lost, so the receiver still has the first secret.
    const secrets = [receiver.secret, await replace(), await replace()];
    expect(new Set(secrets).size).toBe(3);
    const { body, headers } = await nextRequest();
    for (const secret of secrets) expect(new Webhook(secret).verify(body, headers)).toEqual(JSON.parse(body));

    async function signers() {
      const { body, headers } = await nextRequest();
      const at = new Date(headers['webhook-timestamp'] * 1000);
      const signatures = headers['webhook-signature'].split(' ');
      return secrets.map((secret) =>
        signatures.includes(new Webhook(secret).sign(headers['webhook-id'], at, body)),
      );
    }
    await server.skip(23.9 * HOUR);
    expect(await signers()).toEqual([true, true, true]);
    await server.skip(0.2 * HOUR);
    expect(await signers()).toEqual([false, false, true]);
    expect(codeOf(await operator.post(`/v1/admin/webhooks/${amira.id}/secret`))).toBe('404 not-found');
    expect(JSON.stringify(await operator.read(receiver.path)) + server.output.stdout).not.toContain('whsec_');
  });
});
