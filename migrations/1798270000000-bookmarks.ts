import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Bookmarks1798270000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE bookmarks (
        game_id uuid PRIMARY KEY CONSTRAINT bookmarks_game_id_fkey REFERENCES games ON DELETE CASCADE,
        seq integer NOT NULL,
        play json NOT NULL
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE bookmarks');
  }
}
