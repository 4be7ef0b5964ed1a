// Saves what this release stores, and its contract, for every later release: node scripts/make-fixtures.js NAME
// Run it once for each new stored format, and never change a saved fixture.
const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { freePort, postgresProgram, startPostgres } = require('./temporary-postgres');

const MAIN = join(__dirname, '../dist/src/main.js');
const folder = join(__dirname, '../test/fixtures', process.argv[2]);

const ADMIN_KEY = 'the-operator-of-a-fixture-0123456789';

/** What an operator and a player keep besides games. Gives the answers that must still be given. */
async function keepRecords(call, [amira, badr], url) {
  const operator = { token: ADMIN_KEY };
  const change = (method, caller, path, body) => call(caller, path, body, {}, method);
  await change('PUT', operator, 'admin/identities/u-17', { playerId: badr.id });
  await change('PUT', amira, `players/me/blocks/${(await call(null, 'players', { name: 'Pest' })).id}`, {});
  await call(badr, 'players/me/tokens', { label: 'Phone' });
  const webhook = await call(operator, 'admin/webhooks', { url: `${url}/nowhere` });
  await change('PATCH', operator, `admin/webhooks/${webhook.id}`, { enabled: false });
  await call(operator, `admin/webhooks/${webhook.id}/secret`, {});
  const bot = await call(null, 'players', { name: 'Émile', isBot: true });
  await change('PATCH', operator, `admin/players/${bot.id}`, { nameLocked: true });
  await call(bot, 'matchmaking', { ruleset: 'hyena' });
  const slow = { ruleset: 'hyena', clock: { turnSeconds: 86_400 }, pointsWithin: 300 };
  const seek = await call(await call(null, 'players', { name: 'Dalia' }), 'matchmaking', slow);

  const read = async ([caller, path]) => {
    const lasting = JSON.stringify(await call(caller, path), (key, value) =>
      key === 'online' ? undefined : value,
    );
    return { token: caller.token, path, answer: JSON.parse(lasting) };
  };
  return Promise.all(
    [
      [operator, 'admin/webhooks'],
      [operator, 'admin/events?limit=12'],
      [operator, 'admin/identities/u-17'],
      [operator, `players/${bot.id}`],
      [amira, 'players?q=%C3%A9MI&isBot=true'],
      [amira, 'rulesets/hyena/leaderboard?pool=class-7'],
      [amira, `players/${amira.id}/versus/${badr.id}`],
      [amira, 'players/me/blocks'],
      [amira, 'players/me/games'],
      [amira, `games/${seek.id}`],
      [amira, `players/${amira.id}/ratings/hounds-and-jackals`],
    ].map(read),
  );
}

async function playGames(url) {
  const call = async (player, path, body, headers, method = body ? 'POST' : 'GET') => {
    const authorization = player && { Authorization: `Bearer ${player.token}` };
    const answer = await fetch(`${url}/v1/${path}`, {
      method,
      body: JSON.stringify(body),
      headers: { ...authorization, ...headers },
    });
    if (!answer.ok) throw new Error(await answer.text());
    return answer.status === 204 ? undefined : answer.json();
  };
  const players = [
    await call(null, 'players', { name: 'Amira' }),
    await call(null, 'players', { name: 'بدر' }),
  ];
  const [amira, badr] = players;
  const play = async (game, lastSeq = Infinity) => {
    while (game.status === 'active' && game.seq < lastSeq) {
      const player = players.find(({ id }) => id === game.seats[game.turn.seat].player.id);
      const [move] = game.legalMoves;
      const extra =
        game.dice.mode === 'manual' ? { faces: [5] } : game.seq % 5 === 0 && { nonce: `n${game.seq}` };
      ({ game } = await call(
        player,
        `games/${game.id}/moves`,
        move.type === 'throw' ? { ...move, ...extra } : move,
      ));
    }
    return game;
  };
  const create = (request) => call(amira, 'games', request);
  const versusBadr = async (request) =>
    call(badr, `games/${(await create({ ...request, seats: ['me', `player:${badr.id}`] })).id}/players`, {});
  const [hounds, hyena] = [{ ruleset: 'hounds-and-jackals' }, { ruleset: 'hyena' }];

  const rated = await play(await versusBadr({ ...hounds, rated: true }));
  const hunt = await play(
    await create({ ...hyena, seats: ['me', 'bot:random', 'bot:casual', 'bot:expert'] }),
  );
  const games = {
    'hounds-finished': rated,
    'hyena-finished': hunt,
    'hounds-live': await play(
      await versusBadr({
        ...hounds,
        visibility: 'private',
        clock: { turnSeconds: 604_800, onTimeout: 'auto' },
      }),
      60,
    ),
    'hyena-live': await play(
      await create({ ...hyena, seats: ['me', 'me', 'bot:expert'], dice: { mode: 'seeded', seed: 'nile' } }),
      60,
    ),
    'hyena-fork': await call(amira, `games/${hunt.id}/fork`, { at: 50 }),
    'hyena-imported': await call(amira, 'games/import', await call(amira, `games/${hunt.id}/record`)),
    'hyena-manual': await play(
      await create({ ...hyena, seats: ['me', 'me'], dice: { mode: 'manual' }, options: { firstSeat: 1 } }),
      10,
    ),
    'hounds-waiting': await call(amira, `games/${rated.id}/rematch`, {}),
    'hounds-1912-finished': await play(
      await create({ ruleset: 'hounds-and-jackals-1912', seats: ['me', 'bot:expert'] }),
    ),
    'hyena-1925-ordered': await versusBadr({
      ruleset: 'hyena-1925',
      options: { firstSeat: 0 },
      metadata: { round: '1' },
    }),
    'hyena-house-rules': await play(
      await create({
        ...hyena,
        seats: ['me', 'me'],
        options: { trackLength: 20, wellToll: 0, enterOnAny: true },
      }),
      20,
    ),
    'hyena-in-a-pool': await play(
      await call({ token: ADMIN_KEY }, 'games', {
        ...hyena,
        seats: players.map(({ id }) => `player:${id}`),
        autoJoin: true,
        rated: true,
        pool: 'class-7',
        turnReminderSeconds: 0,
      }),
    ),
    'hounds-aborted': (
      await call(amira, `games/${(await create({ ...hounds, expiresInSeconds: 3600 })).id}/moves`, {
        type: 'abort',
      })
    ).game,
  };
  const withReserve = await versusBadr({ ...hounds, clock: { turnSeconds: 1, reserveSeconds: 604_800 } });
  await sleep(1500);
  games['hounds-reserve'] = await play(withReserve, 20);
  await call(amira, `games/${games['hyena-1925-ordered'].id}/moves`, { type: 'throw', until: 'choice' });
  const retry = {
    path: `games/${games['hyena-live'].id}/moves`,
    body: games['hyena-live'].legalMoves[0],
    key: 'kept',
  };
  retry.answer = await call(amira, retry.path, retry.body, { 'Idempotency-Key': retry.key });

  const reads = await keepRecords(call, players, url);
  const pictureLink = await call(amira, `games/${games['hounds-live'].id}/picture-links`, {});

  mkdirSync(join(folder, 'records'));
  for (const [name, { id }] of Object.entries(games)) {
    games[name] = await call(amira, `games/${id}`);
    const record = await fetch(`${url}/v1/games/${id}/record`, {
      headers: { Authorization: `Bearer ${amira.token}` },
    });
    writeFileSync(join(folder, 'records', `${name}.json`), await record.text());
  }
  const profiles = await Promise.all(
    players.map(async (player) => ({ token: player.token, profile: await call(player, 'players/me') })),
  );
  writeFileSync(
    join(folder, 'expected.json'),
    JSON.stringify({
      savedAt: new Date(),
      players: profiles,
      games,
      retry,
      adminKey: ADMIN_KEY,
      reads,
      pictureLink,
    }),
  );
}

async function main() {
  mkdirSync(folder);
  copyFileSync(join(__dirname, '../openapi.yaml'), join(folder, 'openapi.yaml'));
  const [data, port] = [mkdtempSync(join(tmpdir(), 'taba-fixture-')), await freePort()];
  const server = spawn(process.execPath, [MAIN], {
    env: { DATA_DIR: data, PORT: port, ADMIN_KEYS: ADMIN_KEY },
    stdio: 'ignore',
  });
  process.on('exit', () => server.kill());
  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${url}/health/ready`).catch(() => false))) await sleep(200);
  await playGames(url);
  server.kill();
  await once(server, 'exit');
  execFileSync(
    'tar',
    ['-cJf', join(folder, 'data-folder.tar.xz'), '--owner=0', '--group=0', '-C', data, '.'],
    { env: { ...process.env, XZ_OPT: '-9e' } },
  );

  const postgres = await startPostgres();
  process.on('exit', postgres.remove);
  execFileSync(process.execPath, [MAIN, 'copy', '--from', data, '--to', postgres.url]);
  const dump = execFileSync(postgresProgram('pg_dump'), ['--no-owner', '--no-privileges', postgres.url], {
    encoding: 'utf8',
  });
  // An older psql does not know these commands.
  writeFileSync(join(folder, 'database.sql'), dump.replace(/^\\(un)?restrict .*\n/gm, ''));
  rmSync(data, { recursive: true });
}

main();
