import type { MigrationInterface, QueryRunner } from 'typeorm';

export class SignInLinks1798244000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE tokens ADD replace_by timestamptz;
      CREATE INDEX tokens_to_replace ON tokens (replace_by) WHERE replace_by IS NOT NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    // Without the column, an unused link would work for ever.
    await runner.query(`
      DELETE FROM tokens WHERE replace_by IS NOT NULL;
      ALTER TABLE tokens DROP replace_by`);
  }
}
