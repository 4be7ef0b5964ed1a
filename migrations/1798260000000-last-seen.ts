import type { MigrationInterface, QueryRunner } from 'typeorm';

export class LastSeen1798260000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    // Nobody knows when the players who are already here last came, so they count as seen now. No row is rewritten.
    await runner.query('ALTER TABLE players ADD seen_at timestamptz DEFAULT now()');
    await runner.query('ALTER TABLE players ALTER seen_at DROP DEFAULT');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE players DROP seen_at');
  }
}
