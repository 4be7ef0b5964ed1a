// How long 500 events take to reach one webhook, when every answer is quick and when one in 50 takes 8 seconds.
// Give the folder of another built checkout to measure that instead.
const { createServer } = require('node:http');
const { setTimeout: sleep } = require('node:timers/promises');
const { freePort } = require('../scripts/temporary-postgres');
const { ADMIN_KEY, AS_OPERATOR, finish, postgresServer, startTaba } = require('./servers');
const { printTable, sized } = require('./support');

const EVENTS = sized(500, 10);
const CREATORS = 10;
const PATIENCE_MS = 40_000;

async function measure(taba, slowMs) {
  const call = async (method, path, body) => {
    const answer = await fetch(taba.url + path, { method, headers: AS_OPERATOR, body: JSON.stringify(body) });
    if (!answer.ok) throw new Error(await answer.text());
    return answer;
  };
  const [arrived, answered, port] = [new Set(), new Set(), await freePort()];
  createServer(async (request, response) => {
    const id = request.resume().headers['webhook-id'];
    if (arrived.add(id).size % 50 === 25) await sleep(slowMs);
    response.writeHead(204).end();
    answered.add(id);
  }).listen(port, '127.0.0.1');
  const webhook = await call('POST', '/v1/admin/webhooks', { url: `http://127.0.0.1:${port}` });

  const start = performance.now();
  const secondsUntil = async (isDone) => {
    while (!isDone() && performance.now() - start < PATIENCE_MS) await sleep(10);
    return isDone() ? Number(((performance.now() - start) / 1000).toFixed(1)) : 'over 40';
  };
  const create = async () => {
    for (let count = 0; count < EVENTS / CREATORS; count++)
      await call('POST', '/v1/games', { ruleset: 'hyena', seats: ['open', 'open'] });
  };
  await Promise.all(Array.from({ length: CREATORS }, create));
  const row = {
    'all caused, s': await secondsUntil(() => true),
    'all arrived, s': await secondsUntil(() => arrived.size === EVENTS),
    'all answered, s': await secondsUntil(() => answered.size === EVENTS),
    'arrived in 40 s': arrived.size,
  };
  await call('DELETE', webhook.headers.get('location'));
  return row;
}

async function main() {
  const postgres = await postgresServer();
  const taba = await startTaba(await postgres.newDatabase('webhooks'), {
    folder: process.argv[2],
    settings: { ADMIN_KEYS: ADMIN_KEY },
  });
  console.log(postgres.description);
  const [quick, slow] = [await measure(taba, 0), await measure(taba, 8000)];
  printTable([
    ['', 'none slow', 'one in 50 slow'],
    ...Object.keys(quick).map((name) => [name, quick[name], slow[name]]),
  ]);
}

main().then(finish);
