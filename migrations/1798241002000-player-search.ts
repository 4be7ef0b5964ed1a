import type { MigrationInterface, QueryRunner } from 'typeorm';

const NAMES_AT_ONCE = 5000;

/** As name-search.ts folds a name. It is copied, because a migration must not change with the source. */
const foldName = (name: string): string =>
  name
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}]/gu, '')
    .normalize('NFKC')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replaceAll('i\u0307', 'i')
    .normalize('NFC');

export class PlayerSearch1798241002000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE players ADD name_locked boolean NOT NULL DEFAULT false, ADD folded_name text COLLATE "C",
        ADD CONSTRAINT players_erased_whole CHECK (name IS NOT NULL OR folded_name IS NULL);
      -- The index folds an ASCII name by itself, so only the other rows are rewritten.
      DECLARE unfolded CURSOR FOR SELECT id, name FROM players WHERE name COLLATE "C" ~ '[^ -~]';
    `);
    for (;;) {
      const rows = (await runner.query(`FETCH ${NAMES_AT_ONCE} FROM unfolded`)) as {
        id: string;
        name: string;
      }[];
      if (rows.length === 0) break;
      await runner.query(
        `UPDATE players SET folded_name = new.name FROM unnest($1::uuid[], $2::text[]) AS new (id, name)
         WHERE players.id = new.id`,
        [rows.map(({ id }) => id), rows.map(({ name }) => foldName(name))],
      );
    }
    await runner.query(`
      CLOSE unfolded;
      CREATE INDEX players_by_name ON players (coalesce(folded_name, lower(name COLLATE "C")), id);
      CREATE INDEX players_banned ON players (created_at, id) WHERE banned;
      ANALYZE players;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX players_banned; ALTER TABLE players DROP name_locked, DROP folded_name');
  }
}
