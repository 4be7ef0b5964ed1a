import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Restores1798261001000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE uptime ADD mark text, ADD restored_at timestamptz');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE uptime DROP mark, DROP restored_at');
  }
}
