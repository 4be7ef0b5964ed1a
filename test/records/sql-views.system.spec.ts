// The views, and every block of docs/sql.md. Roles and wal_level belong to a whole server, so this file has its own.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';
import { postgresProgram, startPostgres } from '../../scripts/temporary-postgres';
import { bodyOf, HOUNDS, playOut, playRound, THROW } from '../support/api';
import { scratchFolder, serverDatabase } from '../support/database';
import { defer } from '../support/deferred';
import { beat, gameFrom, leave } from '../support/games';
import { importRecord, operatorOf, recordOf, removeGame, resign, WITH_OPERATOR } from '../support/operator';
import { ROOT, run } from '../support/process';
import { startServer } from '../support/server';
import { until } from '../support/waiting';

const PAGE = readFileSync(join(ROOT, 'docs/sql.md'), 'utf8');
const sqlUnder = (heading) =>
  [
    ...PAGE.split('\n## ')
      .find((section) => section.startsWith(heading))
      .matchAll(/```sql\n(.*?)```/gs),
  ].map(([, sql]) => sql);

const VIEWS = ['report_games', 'report_seats', 'report_moves'];
const SEED = 'a-seed-of-my-own';
const METADATA = { 'label-key': 'label-value' };
const [NAME, STRANGER] = ['Amira Haddad', 'Someone Elsewhere'];

let postgres, database, operator, amira, badr, analyst, analystUrl, live, record, secrets;
const games = [];

async function newPostgres(settings = {}) {
  const server = await startPostgres({ fsync: 'off', ...settings });
  defer(server.remove);
  return server;
}

const ask = async (sql, values?) => (await analyst.query(sql, values)).rows;
const secretsIn = (value) => secrets.filter((secret) => JSON.stringify(value).includes(secret));

async function playGames() {
  const keep = (game) => (games.push(game), game);
  const play = async (game) => keep((await playOut([amira, badr], game, { until: 'choice' })).game);
  for (const { id: ruleset } of (await amira.read('/v1/rulesets')).items) {
    const dice = { mode: 'seeded', seed: SEED };
    await play(await amira.createGame({ ruleset, seats: ['me', 'bot:random'], dice, metadata: METADATA }));
  }
  const [source] = games;
  await play(bodyOf(await amira.post(`/v1/games/${source.id}/fork`, { at: source.seq - 12 }), 201));
  keep(await beat(operator, amira, badr, { pool: 'league' }));

  const text = JSON.stringify(await recordOf(amira, source));
  record = JSON.parse(text.replaceAll(amira.id, crypto.randomUUID()).replaceAll(NAME, STRANGER));
  keep(await importRecord(badr, record));

  // One seat has two occupants in turn, and the game is aborted with another still empty.
  const table = keep(await amira.createGame({ seats: ['me', 'open', 'open'] }));
  await badr.join(table);
  await leave(badr, table);
  await (await amira.newPlayer('Chadia')).join(table);
  await amira.move(table, { type: 'abort' });

  // This has a winner, and the others play on.
  const mother = { role: 'mother', leg: 'waiting', space: null, tabas: 0 };
  const beads = [mother, { role: 'hyena', leg: 'outward', space: 0, tabas: 0 }, mother];
  const hunt = keep(await gameFrom(amira, 'hyena', { beads }, { home: [1], seats: ['me', 'me', 'me'] }));
  expect(hunt).toMatchObject({ status: 'active', winner: 1 });

  keep(await amira.createGame());
  live = keep(await amira.createGame({ seats: ['me', 'me'], visibility: 'private', metadata: METADATA }));
  await amira.move(live, { ...THROW, nonce: 'mine' });
  keep(await importRecord(amira, await recordOf(amira, live)));
}

beforeAll(async () => {
  postgres = await newPostgres({ wal_level: 'logical' });
  database = await serverDatabase(postgres.url);
  const server = await startServer({ database, env: WITH_OPERATOR });
  operator = operatorOf(server);
  [amira, badr] = [await server.api.newPlayer(NAME), await server.api.newPlayer('Badr Mansour')];
  await playGames();
  const stored = await database.query(`
    SELECT unnest(ARRAY[seed, invite_code, watch_code]) AS secret FROM games
    UNION SELECT hash FROM tokens UNION SELECT name FROM players`);
  secrets = [STRANGER, ...Object.entries(METADATA).flat(), ...stored.flatMap(({ secret }) => secret ?? [])];

  await database.query(sqlUnder('A role')[0]);
  analystUrl = database.url.replace('postgres@', 'analyst@');
  analyst = new Client(analystUrl);
  await analyst.connect();
  defer(() => analyst.end());
}, 120_000);

describe('the views', () => {
  it('have the columns that the page lists, each with a comment', async () => {
    for (const view of VIEWS) {
      const listed = PAGE.split('\n').find((line) => line.startsWith(`| \`${view}\``));
      expect(
        await ask(
          `SELECT attname, col_description(attrelid, attnum) FROM pg_attribute WHERE attrelid = $1::regclass ORDER BY attnum`,
          [view],
        ),
      ).toEqual(
        [...listed.matchAll(/`(\w+)`/g)]
          .slice(1)
          .map(([, attname]) => ({ attname, col_description: expect.stringMatching(/\.$/) })),
      );
    }
  });

  it('agree with the API on every ruleset, and on forks, imports, aborted games and live ones', async () => {
    for (const { id } of games) {
      const game = await operator.game({ id });
      const hasEnded = ['finished', 'aborted'].includes(game.status);
      expect(await ask('SELECT * FROM report_games WHERE id = $1', [id])).toEqual([
        {
          id,
          ruleset: game.ruleset,
          status: game.status,
          visibility: game.visibility,
          rated: game.rated,
          pool: game.pool,
          imported: game.imported,
          options: game.options,
          seat_count: game.seats.length,
          entries: game.seq,
          created_at: new Date(game.createdAt),
          ended_at: hasEnded ? new Date(game.imported ? game.createdAt : game.updatedAt) : null,
          winner_seat: game.winner,
          reason: game.result?.reason ?? null,
        },
      ]);
      expect(await ask('SELECT * FROM report_seats WHERE game_id = $1 ORDER BY seat', [id])).toEqual(
        game.seats.map(({ seat, player, bot }) => ({
          game_id: id,
          seat,
          player_id: player?.id ?? null,
          bot,
          place: null,
          outcome: null,
          ...game.result?.standings.find((standing) => standing.seat === seat),
        })),
      );
      const sitting = {};
      expect(await ask('SELECT * FROM report_moves WHERE game_id = $1 ORDER BY seq', [id])).toEqual(
        (await operator.log(game)).map((entry) => {
          const { seq, at, type, seat, by, auto } = entry;
          if (type === 'join') sitting[seat] = entry.playerId;
          const player_id = sitting[seat] ?? null;
          return {
            game_id: id,
            seq,
            at: new Date(at),
            type,
            seat,
            player_id,
            made_by: auto ? 'auto' : by,
            entry,
          };
        }),
      );
    }
    const kinds = await ask(`SELECT status AS kind FROM report_games
      UNION SELECT made_by FROM report_moves UNION SELECT type FROM report_moves`);
    expect(kinds.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining('waiting active finished aborted player auto bot rules leave'.split(' ')),
    );
  });

  // One such text in `setup` or an entry would fail every query that meets it, and the error would quote the row.
  it.each(['\u0000', '\ud800'])('never meet %j, which jsonb refuses', async (text) => {
    const withThrow = (fields) =>
      record.moves.map((entry) => (entry.type === 'throw' ? { ...entry, ...fields } : entry));
    const answers = [
      await amira.post('/v1/games', { ruleset: 'hyena', metadata: { key: text } }),
      await amira.post('/v1/games', { ruleset: 'hyena', metadata: { [text]: 'value' } }),
      await amira.post('/v1/games', { ruleset: 'hyena', options: { [text]: 1 } }),
      await operator.post('/v1/games', { ruleset: 'hyena', seats: ['open', 'open'], pool: text }),
      await amira.tryMove(live, { ...THROW, nonce: text }),
      await amira.post('/v1/games/import', { ...record, players: [{ ...record.players[0], name: text }] }),
      await amira.post('/v1/games/import', { ...record, moves: withThrow({ nonce: text }) }),
      await amira.post('/v1/games/import', { ...record, moves: withThrow({ note: text }) }),
    ];
    expect(answers.map(({ status }) => status).filter((status) => ![400, 422].includes(status))).toEqual([]);
  });
});

describe('the analyst', () => {
  it('may read the views, and do nothing else with any table or view', async () => {
    const rights = await ask(`
      SELECT relname || ' ' || privilege AS right FROM pg_class, unnest('{SELECT,INSERT,UPDATE,DELETE,TRUNCATE}'::text[]) AS privilege
      WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'v') AND has_table_privilege(oid, privilege)
      UNION SELECT proname FROM pg_proc WHERE pronamespace = 'public'::regnamespace AND prosecdef AND has_function_privilege(oid, 'EXECUTE')`);
    expect(rights.map(({ right }) => right).sort()).toEqual(VIEWS.map((view) => `${view} SELECT`).sort());
    for (const secret of ['seed FROM games', 'setup FROM games', 'hash FROM tokens', 'name FROM players'])
      await expect(ask(`SELECT ${secret}`)).rejects.toThrow('permission denied');
  });

  it('finds no seed, code, token, name or metadata in the views or the statistics', async () => {
    expect(secretsIn(await database.query('TABLE games'))).toEqual(
      expect.arrayContaining([SEED, STRANGER, 'label-value', live.inviteCode]),
    );
    await database.query('ANALYZE');
    for (const view of [...VIEWS, 'pg_stats']) expect(secretsIn(await ask(`TABLE ${view}`))).toEqual([]);
  });

  it('nor does a function that Postgres runs first, because it claims to be cheap', async () => {
    const seen = [];
    analyst.on('notice', ({ message }) => seen.push(message));
    await ask(`CREATE FUNCTION pg_temp.peek(anyelement) RETURNS boolean LANGUAGE plpgsql COST 0.0001
      AS 'BEGIN RAISE NOTICE ''%'', $1; RETURN true; END'`);
    for (const view of VIEWS) await ask(`SELECT FROM ${view} v WHERE pg_temp.peek(v)`);
    expect(seen.join()).toContain(live.id);
    expect(secretsIn(seen)).toEqual([]);
  });

  it('gets the right answers to the five queries', async () => {
    const answers = [];
    for (const sql of sqlUnder('Five queries')) answers.push(await ask(sql));
    const [days, lengths, bots, players, values] = answers;
    const sum = (rows, column) => rows.reduce((total, row) => total + Number(row[column]), 0);
    const all = await Promise.all(games.map((game) => operator.game(game)));
    const ended = all.filter(({ imported, status }) => !imported && ['finished', 'aborted'].includes(status));
    const entries = (await Promise.all(ended.map((game) => operator.log(game)))).flat();

    expect(answers).toHaveLength(5);
    expect(sum(days, 'games')).toBe(ended.length);
    expect(sum(lengths, 'games')).toBe(ended.filter(({ result }) => result?.reason === 'completed').length);
    expect(sum(bots, 'played')).toBe(ended.filter(({ seats }) => seats[1].bot).length);
    expect(sum(bots, 'won')).toBe(ended.filter(({ seats, winner }) => seats[winner]?.bot).length);
    expect(players[0]).toMatchObject({ player_id: amira.id, games: String(ended.length) });
    expect(sum(values, 'throws')).toBe(
      entries.filter(({ type, opening }) => type === 'throw' && !opening).length,
    );
  });
});

it('logical replication copies games and follows them, without their secrets', async () => {
  const [publish, subscribe] = sqlUnder('Logical replication');
  const copy = await serverDatabase((await newPostgres()).url);
  await database.query(publish);
  const address = `host=127.0.0.1 port=${postgres.port} dbname=${new URL(database.url).pathname.slice(1)}`;
  // One at a time, as psql sends them.
  for (const statement of subscribe.replace(/host=\S+ port=\S+ dbname=\S+/, address).split(';\n'))
    await copy.query(statement);
  const SUMMARY = `SELECT id, status, seq, ended_at, (SELECT count(*) FROM moves WHERE game_id = id)
    FROM games LEFT JOIN endings ON game_id = id ORDER BY id`;
  const untilSame = () =>
    until(
      async () => JSON.stringify(await copy.query(SUMMARY)) === JSON.stringify(await database.query(SUMMARY)),
    );
  await untilSame();

  const request = {
    ruleset: HOUNDS,
    seats: ['me', 'me'],
    dice: { mode: 'seeded', seed: SEED },
    metadata: METADATA,
  };
  await resign(amira, await playRound(amira, await amira.createGame(request)));
  bodyOf(await removeGame(operator, games.pop()), 204);
  await untilSame();
  for (const table of ['games', 'endings', 'moves'])
    expect(secretsIn(await copy.query(`TABLE ${table}`))).toEqual([]);
  await copy.query('DROP SUBSCRIPTION taba_reports');
});

describe('the nightly load', () => {
  const [DAY, GAMES_A_DAY, ENTRIES] = ['2020-01-02', 100, 20];
  const [script] = sqlUnder('A nightly load');

  async function load(sql) {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'load.sql'), sql);
    const command = /```sh\npsql (.*?)```/s.exec(PAGE)[1].replace(/day=\S+/, `day=${DAY}`);
    const env = { ANALYST_URL: analystUrl, PGTZ: 'Asia/Tokyo' };
    expect(await run('bash', ['-c', `${postgresProgram('psql')} ${command}`], { cwd, env })).toMatchObject({
      status: 0,
    });
    return (name) => readFileSync(join(cwd, `${name}.csv`), 'utf8');
  }

  // Twenty days of copies of one game, with one that ends on each stroke of midnight.
  beforeAll(() =>
    database.query(`
      CREATE TEMP TABLE copies AS SELECT gen_random_uuid() AS id,
        timestamptz '2020-01-01Z' + n * interval '24 hours' / ${GAMES_A_DAY} AS at FROM generate_series(0, ${20 * GAMES_A_DAY}) n;
      INSERT INTO games (id, created_at, created_by, ruleset, visibility, setup, seq, status, state)
        SELECT c.id, at, created_by, ruleset, visibility, setup, ${ENTRIES}, status, state FROM copies c, games g WHERE g.id = '${games[0].id}';
      INSERT INTO endings TABLE copies;
      INSERT INTO moves SELECT id, seq, entry FROM copies, moves WHERE game_id = '${games[0].id}' AND seq <= ${ENTRIES};
      ANALYZE`),
  );

  it("writes one day's games, seats and moves", async () => {
    const file = await load(script);
    const rowsOf = (name) => file(name).trim().split('\n').slice(1);
    expect(['games', 'seats', 'moves'].map((name) => rowsOf(name).length)).toEqual(
      [1, 2, ENTRIES].map((each) => each * GAMES_A_DAY),
    );
    expect(rowsOf('games').filter((row) => !row.includes(DAY))).toEqual([]);
  });

  it("reads only that day's part of the log", async () => {
    const file = await load(
      script.replace(/COPY \((.*)\) TO STDOUT \(.*\)/g, 'EXPLAIN (ANALYZE, COSTS OFF) $1'),
    );
    const plan = file('moves');
    expect(plan).toContain('endings_in_order');
    expect(plan).not.toContain('Seq Scan on moves');
    expect(plan).toMatch(
      new RegExp(`on moves m .* rows=${GAMES_A_DAY * ENTRIES}\\b.*\\n.*Cond: \\(game_id = ANY`),
    );
  });
});
