import type { MigrationInterface, QueryRunner } from 'typeorm';

export class IdempotencyKeys1798156801000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE idempotency_keys (
        player_id uuid NOT NULL,
        key text NOT NULL,
        fingerprint text NOT NULL,
        game_id uuid NOT NULL,
        after_seq integer NOT NULL,
        last_seq integer NOT NULL,
        created_at timestamptz NOT NULL,
        PRIMARY KEY (player_id, key)
      );
      CREATE INDEX idempotency_keys_oldest ON idempotency_keys (created_at);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE idempotency_keys');
  }
}
