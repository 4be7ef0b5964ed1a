// Fills a database by copying 20 real games of about 100 entries. The newest half are private. Each player has 20
// games at any size, but for player 0, who has a fifth of them all. The tag `round:1` is on a quarter of the games.
// `prize:gold` is on 40 at any size, half of them player 0's, and `league:other` on a fifth, none of them player 0's.
// One ended game in 25 is listed as an import. There are as many players as games, and 100 of them are banned.
// Player 1 has no live game, and is a member of a quarter of the ended ones.
// Every player has a rating in the pool `large`, and one in a hundred is a bot. The pool `small` has 50 players.
const { KEYS } = require('../dist/src/games/lists/listings');
const { connectTo, newPlayer } = require('./clients');
const { query } = require('./servers');
const { sized } = require('./support');

const SOURCES = 20;

/** 16 finished, 2 active, 1 open and 1 invitation. */
async function playSources(call, [host, guest]) {
  const as = ({ authorization }) => ({ authorization });
  const create = (request) => call('/v1/games', { ruleset: 'hyena', ...request }, as(host));
  await create();
  await create({ seats: ['me', `player:${guest.id}`] });
  for (let index = 2; index < SOURCES; index++) {
    const { id } = await create({
      ruleset: index % 2 ? 'hyena' : 'hounds-and-jackals',
      metadata: { round: `${index % 3}` },
    });
    let game = await call(`/v1/games/${id}/players`, {}, as(guest));
    const move = async (request) =>
      (await call(`/v1/games/${id}/moves`, request, as([host, guest][game.turn.seat]))).game;
    while (game.seq < sized(104, 8)) game = await move(game.legalMoves[0]);
    if (index > 3) await move({ type: 'resign' });
  }
}

function multiply(size, [host, guest]) {
  const recast = (column) =>
    `replace(replace(${column}::text, '${host.id}', host::text), '${guest.id}', guest::text)`;
  const visibility = `CASE WHEN is_private THEN 'private' ELSE 'public' END`;
  // Only in the listings, which is all that a filter reads.
  const tag = (text, condition) => `
    INSERT INTO listings (game_id, key, visibility, stage, ruleset, rated, created_at)
    SELECT game_id, '${KEYS.tag(text)}', visibility, stage, ruleset, rated, l.created_at
    FROM copies c JOIN listings l ON l.game_id = c.id AND key = '${KEYS.all}' WHERE ${condition}`;
  return `
  SET session_replication_role = replica;
  CREATE TEMPORARY TABLE copies AS
  SELECT n, md5('game' || n)::uuid AS id, n <= ${size / 2} AS is_private,
    (SELECT array_agg(id ORDER BY created_at) FROM games)[1 + (n + n / ${SOURCES}) % ${SOURCES}] AS source,
    md5('player' || CASE WHEN n % 5 = 0 THEN 0 ELSE 2 + 2 * (n / ${SOURCES}) END)::uuid AS host,
    md5('player' || 3 + 2 * (n / ${SOURCES}))::uuid AS guest,
    date_trunc('second', now()) - interval '1 hour' - n * interval '10 seconds' AS created_at
  FROM generate_series(1, ${size}) AS n;
  CREATE TEMPORARY TABLE numbers AS SELECT generate_series(0, ${(2 * size) / SOURCES + 3}) AS n;
  INSERT INTO players (id, name, banned, created_at) SELECT md5('player' || n)::uuid, 'Player', false, now() FROM numbers;
  INSERT INTO players (id, name, folded_name, banned, created_at)
  SELECT md5('idle' || n)::uuid, (ARRAY['Amira ', 'Иван '])[1 + n % 2] || md5(n::text),
    (ARRAY['amira ', 'иван '])[1 + n % 2] || md5(n::text), n <= 100,
    date_trunc('second', now()) - (${size} - n) * interval '1 minute'
  FROM generate_series(1, ${size} - (SELECT count(*) FROM players)) AS n;
  UPDATE players SET is_bot = true WHERE name <> 'Player' AND hashtext(id::text) % 100 = 0;
  INSERT INTO standings (player_id, pool, ruleset, played, won, drawn, rated_games, mu, sigma, rating)
  SELECT id, pool, 'hyena', 1, 1, 0, 1, 25, 8, hashtext(id::text) % 100000 / 10000.0
  FROM (SELECT id, 'large' AS pool FROM players UNION ALL (SELECT id, 'small' FROM players LIMIT 50)) AS members;
  INSERT INTO tokens (id, player_id, hash, created_at)
  SELECT md5('token' || n)::uuid, md5('player' || n)::uuid, encode(sha256(('token' || n)::bytea), 'hex'), now() FROM numbers;
  INSERT INTO games (id, created_at, created_by, ruleset, visibility, setup, seed, seq, status, state, turn_player_id, wake_at)
  SELECT c.id, c.created_at, host, ruleset, ${visibility}, ${recast('setup')}::json,
    seed, seq, status, ${recast('state')}::json, ${recast('turn_player_id')}::uuid, wake_at
  FROM copies c JOIN games g ON g.id = c.source;
  INSERT INTO moves SELECT c.id, seq, CASE WHEN seq <= 2 THEN ${recast('entry')}::json ELSE entry END
  FROM copies c JOIN moves m ON m.game_id = c.source ORDER BY c.id, seq;
  INSERT INTO memberships (game_id, player_id, plays, ruleset, status, created_at, ended_at)
  SELECT c.id, ${recast('player_id')}::uuid, plays, ruleset, status, c.created_at, c.created_at + (ended_at - m.created_at)
  FROM copies c JOIN memberships m ON m.game_id = c.source;
  INSERT INTO memberships (game_id, player_id, plays, ruleset, status, created_at, ended_at)
  SELECT game_id, md5('player1')::uuid, true, ruleset, status, c.created_at, ended_at
  FROM copies c JOIN memberships ON game_id = c.id AND player_id = guest WHERE ended_at IS NOT NULL AND n % 4 = 0;
  INSERT INTO endings (game_id, ended_at)
  SELECT c.id, c.created_at + (ended_at - g.created_at)
  FROM copies c JOIN games g ON g.id = c.source JOIN endings e ON e.game_id = c.source;
  INSERT INTO listings (game_id, key, visibility, stage, ruleset, rated, created_at)
  SELECT c.id, ${recast('key')}, ${visibility},
    CASE WHEN stage = 'finished' AND n % 25 = 7 THEN 'imported-finished' ELSE stage END, ruleset, rated, c.created_at
  FROM copies c JOIN listings l ON l.game_id = c.source;
  ${tag('prize:gold', `n % ${size / 20} < 2`)};
  ${tag('league:other', 'n % 5 = 1')}`;
}

async function stock(url, databaseUrl, size) {
  const call = connectTo(url);
  const players = [await newPlayer(call), await newPlayer(call)];
  await playSources(call, players);
  console.error(`Storing ${size} games...`);
  for (const sql of [multiply(size, players), 'VACUUM ANALYZE', 'CHECKPOINT']) await query(databaseUrl, sql);
}

const asStocked = (number) => ({ authorization: `Bearer token${number}` });

module.exports = { asStocked, stock };
