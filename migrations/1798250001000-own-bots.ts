import type { MigrationInterface, QueryRunner } from 'typeorm';

export class OwnBots1798250001000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE players ADD is_bot boolean NOT NULL DEFAULT false;
      CREATE INDEX players_bots ON players (created_at, id) WHERE is_bot;
      CREATE INDEX players_hidden ON players (id) WHERE name IS NULL OR banned;
      ANALYZE players;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP INDEX players_hidden;
      ALTER TABLE players DROP is_bot;
    `);
  }
}
