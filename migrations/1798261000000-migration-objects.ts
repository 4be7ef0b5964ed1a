import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The names of what migrations have made. Each upgrade adds to it, so it starts with only the earlier functions. */
export class MigrationObjects1798261000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE migration_objects (name text PRIMARY KEY);
      INSERT INTO migration_objects
      VALUES ('append_changes'), ('refuse_log_change'), ('refuse_partial_removal'), ('refuse_live_removal')`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE migration_objects');
  }
}
