import type { MigrationInterface, QueryRunner } from 'typeorm';

export class MetadataAuthors1798240001000 implements MigrationInterface {
  /** A rematch's metadata was written by whoever created the first game of its series. */
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      WITH RECURSIVE rematches AS (
        SELECT id, rematch_of FROM games WHERE rematch_of IS NOT NULL AND setup -> 'metadata' IS NOT NULL
      ), authors (id, author) AS (
        SELECT rematches.id, created_by FROM rematches JOIN games ON games.id = rematches.rematch_of
        WHERE games.rematch_of IS NULL
        UNION ALL
        SELECT rematches.id, author FROM rematches JOIN authors ON authors.id = rematch_of
      )
      -- As text, because jsonb would change the order of the keys.
      UPDATE games SET setup = (left(rtrim(setup::text), -1) || ',"metadataBy":"' || author || '"}')::json
      FROM authors WHERE games.id = authors.id AND setup -> 'metadataBy' IS NULL;

      CREATE INDEX games_by_metadata_author ON games ((setup ->> 'metadataBy')) WHERE rematch_of IS NOT NULL;
    `);
  }

  /** Earlier releases ignore the field, so it can stay. */
  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX games_by_metadata_author');
  }
}
