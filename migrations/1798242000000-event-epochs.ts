import type { MigrationInterface, QueryRunner } from 'typeorm';

export class EventEpochs1798242000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('CREATE TABLE event_epochs (first_position bigint PRIMARY KEY, name text NOT NULL)');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE event_epochs');
  }
}
