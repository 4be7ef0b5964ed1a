import type { MigrationInterface, QueryRunner } from 'typeorm';

const NAME = 'SELECT name FROM players WHERE id = seated';
const PLAYER = `SELECT json_build_object('id', id, 'name', name, 'isBot', is_bot) FROM players WHERE id = seated`;

const editAppendFunction = (before: string, after: string): string => `
  DO $$ BEGIN
    EXECUTE replace(pg_get_functiondef('append_changes'::regproc), $sql$${before}$sql$, $sql$${after}$sql$);
  END $$`;

/** Marks players as bots. `append_changes` now returns each seated player whole, and not only the name. */
export class OwnBots1798250001000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE players ADD is_bot boolean NOT NULL DEFAULT false;
      CREATE INDEX players_bots ON players (created_at, id) WHERE is_bot;
      CREATE INDEX players_hidden ON players (id) WHERE name IS NULL OR banned;
      ANALYZE players;
      ${editAppendFunction(NAME, PLAYER)};
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ${editAppendFunction(PLAYER, NAME)};
      DROP INDEX players_hidden;
      ALTER TABLE players DROP is_bot;
    `);
  }
}
