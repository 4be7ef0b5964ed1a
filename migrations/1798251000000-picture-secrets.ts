import type { MigrationInterface, QueryRunner } from 'typeorm';

export class PictureSecrets1798251000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE games ADD picture_secret text');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE games DROP picture_secret');
  }
}
