import type { MigrationInterface, QueryRunner } from 'typeorm';

export class WebhookPausesAndSecrets1798243000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE webhooks ADD old_secrets jsonb NOT NULL DEFAULT '[]', ADD paused_until timestamptz`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE webhooks DROP old_secrets, DROP paused_until');
  }
}
