import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Endings1798241000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE endings (game_id uuid NOT NULL, ended_at timestamptz NOT NULL);
      -- Every game has a membership, its creator's, and every release has kept the time of ending there.
      INSERT INTO endings
      SELECT game_id, min(ended_at) FROM memberships WHERE ended_at IS NOT NULL GROUP BY game_id;
      ALTER TABLE endings ADD PRIMARY KEY (game_id), ADD FOREIGN KEY (game_id) REFERENCES games ON DELETE CASCADE;
      CREATE INDEX endings_in_order ON endings (ended_at, game_id);
      ANALYZE endings;

      CREATE TABLE ending_watermark (
        id boolean PRIMARY KEY CONSTRAINT ending_watermark_has_one_row CHECK (id),
        at timestamptz NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE endings, ending_watermark');
  }
}
