import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Each seek holds its player's wish, so a kind of table has one queue, with any number of waiting games. */
export class Wishes1798271000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE seeks ADD queue text COLLATE "C", ADD opened_at timestamptz, ADD ruleset text, ADD pool text,
        ADD is_fast boolean, ADD accepts_bots boolean, ADD points_within integer, ADD points integer, ADD expires_at timestamptz;
      UPDATE seeks SET queue = regexp_replace(g.queue, '/bots$', ''), opened_at = created_at, ruleset = g.ruleset,
        pool = coalesce(setup ->> 'pool', ''), is_fast = true, accepts_bots = g.queue LIKE '%/bots',
        expires_at = created_at + interval '24 hours'
      FROM games g WHERE id = game_id AND status = 'waiting';
      -- Someone who sat in both of a kind's queues keeps the older seat.
      DELETE FROM seeks WHERE queue IS NULL OR EXISTS (
        SELECT FROM seeks s WHERE (s.player_id, s.queue) = (seeks.player_id, seeks.queue)
          AND (s.opened_at, s.game_id) < (seeks.opened_at, seeks.game_id));
      UPDATE seeks SET points = floor(1000 + 40 * coalesce((SELECT rating::float8 FROM standings s
        WHERE (s.player_id, s.pool, s.ruleset) = (seeks.player_id, seeks.pool, seeks.ruleset)), 0) + 0.5);

      ALTER TABLE seeks DROP CONSTRAINT seeks_pkey, ADD PRIMARY KEY (player_id, queue),
        ALTER opened_at SET NOT NULL, ALTER ruleset SET NOT NULL, ALTER pool SET NOT NULL, ALTER is_fast SET NOT NULL,
        ALTER accepts_bots SET NOT NULL, ALTER points SET NOT NULL, ALTER expires_at SET NOT NULL;
      CREATE INDEX seeks_by_game ON seeks (game_id);
      CREATE INDEX seeks_oldest ON seeks (queue, opened_at, game_id, points,
        (points - coalesce(points_within, 1000000)), (points + coalesce(points_within, 1000000)));

      DROP INDEX games_one_waiting_per_queue;
      UPDATE games SET queue = seeks.queue FROM seeks WHERE id = game_id AND accepts_bots;
    `);
  }

  /** The index allows a queue one waiting game, so the others become ordinary games. */
  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      UPDATE games SET queue = NULL WHERE status = 'waiting' AND queue IS NOT NULL AND id NOT IN (
        SELECT DISTINCT ON (queue) game_id FROM seeks ORDER BY queue, opened_at);
      DELETE FROM seeks WHERE (SELECT queue IS NULL FROM games WHERE id = game_id);
      UPDATE games SET queue = queue || '/bots' WHERE id IN (SELECT game_id FROM seeks GROUP BY 1 HAVING bool_and(accepts_bots));
      CREATE UNIQUE INDEX games_one_waiting_per_queue ON games (queue) WHERE status = 'waiting' AND queue IS NOT NULL;
      DROP INDEX seeks_by_game;
      ALTER TABLE seeks DROP queue, DROP opened_at, DROP ruleset, DROP pool, DROP is_fast, DROP accepts_bots,
        DROP points_within, DROP points, DROP expires_at, ADD PRIMARY KEY (player_id, game_id);
    `);
  }
}
