import type { MigrationInterface, QueryRunner } from 'typeorm';

// The earlier table had a row for each pair of who may see a game (`audience`) and what finds it (`subject`).
// It used these ids for "anyone", "the operator" and "any filter".
const PUBLIC = `'ffffffff-ffff-ffff-ffff-fffffffffff0'::uuid`;
const PRIVATE = `'ffffffff-ffff-ffff-ffff-fffffffffff1'::uuid`;
const ANY_SUBJECT = `'ffffffff-ffff-ffff-ffff-ffffffffffff'::uuid`;

export class ListingKeys1798230000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE listings RENAME TO old_listings;
      CREATE TABLE listings (
        game_id uuid NOT NULL,
        key text COLLATE "C" NOT NULL,
        visibility text NOT NULL,
        stage text NOT NULL,
        ruleset text NOT NULL,
        rated boolean NOT NULL,
        created_at timestamptz NOT NULL
      );
      INSERT INTO listings
      SELECT game_id, key, CASE audience WHEN ${PUBLIC} THEN 'public' ELSE 'private' END, shelf, ruleset, rated, created_at
      FROM old_listings JOIN (
        SELECT id, 'all' FROM games
        UNION ALL
        SELECT game_id, CASE WHEN plays THEN 'player:' ELSE 'organiser:' END || player_id FROM memberships
        UNION ALL
        SELECT game_id, kind || audience FROM old_listings, unnest(ARRAY['joinable:', 'invited:']) AS kind
        WHERE subject = ${ANY_SUBJECT} AND audience NOT IN (${PUBLIC}, ${PRIVATE})
          AND shelf IN ('open', 'kept', 'invited') AND (kind = 'joinable:' OR shelf = 'invited')
        UNION ALL
        SELECT game_id, 'tag:' || replace(subject::text, '-', '') FROM old_listings l
        WHERE audience IN (${PUBLIC}, ${PRIVATE}) AND subject <> ${ANY_SUBJECT}
          AND NOT EXISTS (SELECT FROM memberships WHERE game_id = l.game_id AND player_id = l.subject)
      ) AS keys (game_id, key) USING (game_id)
      WHERE audience IN (${PUBLIC}, ${PRIVATE}) AND subject = ${ANY_SUBJECT};
      DROP TABLE old_listings;
      ALTER TABLE listings ADD PRIMARY KEY (game_id, key);
      CREATE INDEX listings_in_order ON listings (key, visibility, stage, ruleset, rated, created_at, game_id);
      ANALYZE listings;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    const has = (kind: string): string =>
      `EXISTS (SELECT FROM new_listings WHERE game_id = a.game_id AND key = '${kind}:' || split_part(a.key, ':', 2))`;
    await runner.query(`
      ALTER TABLE listings RENAME TO new_listings;
      CREATE TABLE listings (
        game_id uuid NOT NULL,
        audience uuid NOT NULL,
        subject uuid NOT NULL,
        shelf text NOT NULL,
        ruleset text NOT NULL,
        rated boolean NOT NULL,
        created_at timestamptz NOT NULL
      );
      INSERT INTO listings
      SELECT game_id,
        CASE WHEN a.key <> 'all' THEN split_part(a.key, ':', 2)::uuid WHEN a.visibility = 'public' THEN ${PUBLIC} ELSE ${PRIVATE} END,
        CASE WHEN s.key <> 'all' THEN split_part(s.key, ':', 2)::uuid ELSE ${ANY_SUBJECT} END,
        CASE
          WHEN a.key = 'all' OR a.stage NOT IN ('waiting', 'open') THEN a.stage
          WHEN ${has('invited')} THEN 'invited'
          WHEN NOT ${has('joinable')} THEN 'waiting'
          WHEN a.key LIKE 'player:%' THEN 'kept'
          ELSE 'open'
        END,
        a.ruleset, a.rated, a.created_at
      FROM new_listings a JOIN new_listings s USING (game_id)
      WHERE split_part(a.key, ':', 1) IN ('all', 'player', 'organiser') AND split_part(s.key, ':', 1) IN ('all', 'player', 'tag');
      DROP TABLE new_listings;
      ALTER TABLE listings ADD PRIMARY KEY (game_id, audience, subject);
      CREATE INDEX listings_in_order ON listings (audience, subject, shelf, ruleset, rated, created_at, game_id);
      ANALYZE listings;
    `);
  }
}
