import type { MigrationInterface, QueryRunner } from 'typeorm';

export class SeeksAndAbortCauses1798250002000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE games ADD aborted_because text;

      CREATE TABLE seeks (player_id uuid NOT NULL, game_id uuid NOT NULL, PRIMARY KEY (player_id, game_id));
      INSERT INTO seeks SELECT player_id, game_id FROM games JOIN memberships ON game_id = id
      WHERE games.status = 'waiting' AND queue IS NOT NULL AND plays;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE seeks; ALTER TABLE games DROP aborted_because');
  }
}
