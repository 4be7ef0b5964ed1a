import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A reserve of time needs the length of each outage, and not only the end of the last. */
export class Outages1798272000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`ALTER TABLE uptime ADD outages jsonb NOT NULL DEFAULT '[]'`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE uptime DROP outages');
  }
}
