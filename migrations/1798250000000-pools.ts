import type { MigrationInterface, QueryRunner } from 'typeorm';

const rekey = (pool: string): string => `
  ALTER TABLE standings DROP CONSTRAINT standings_pkey, ADD PRIMARY KEY (player_id, ${pool} ruleset);
  ALTER TABLE rating_changes DROP CONSTRAINT rating_changes_pkey, ADD PRIMARY KEY (player_id, ${pool} ruleset, number);
  DROP INDEX standings_leaderboard, standings_established;
  CREATE INDEX standings_leaderboard ON standings (${pool} ruleset, rating, player_id) WHERE rated_games > 0;
  CREATE INDEX standings_established ON standings (${pool} ruleset, rating, player_id)
    WHERE rated_games >= 10 AND cardinality(opponents) >= 5;`;

export class Pools1798250000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE standings ADD pool text NOT NULL DEFAULT '';
      ALTER TABLE rating_changes ADD pool text NOT NULL DEFAULT '';
      ${rekey('pool,')}
      ANALYZE standings;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DELETE FROM standings WHERE pool <> '';
      DELETE FROM rating_changes WHERE pool <> '';
      ${rekey('')}
      ALTER TABLE standings DROP pool;
      ALTER TABLE rating_changes DROP pool;
    `);
  }
}
