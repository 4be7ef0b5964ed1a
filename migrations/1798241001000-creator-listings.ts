import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreatorListings1798241001000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      UPDATE listings SET stage = 'imported-' || stage
      WHERE game_id IN (SELECT id FROM games WHERE setup ->> 'imported' IS NOT NULL);
      INSERT INTO listings (game_id, key, visibility, stage, ruleset, rated, created_at)
      SELECT game_id, 'creator:' || g.created_by, l.visibility, stage, l.ruleset, rated, l.created_at
      FROM listings l JOIN games g ON g.id = game_id WHERE key = 'all' ORDER BY game_id;
      ANALYZE listings;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DELETE FROM listings WHERE key LIKE 'creator:%';
      UPDATE listings SET stage = replace(stage, 'imported-', '') WHERE stage LIKE 'imported-%';
    `);
  }
}
