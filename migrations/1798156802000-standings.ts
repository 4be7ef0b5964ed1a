import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Standings1798156802000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE standings (
        player_id uuid NOT NULL REFERENCES players,
        ruleset text NOT NULL,
        played integer NOT NULL,
        won integer NOT NULL,
        drawn integer NOT NULL,
        rated_games integer NOT NULL,
        mu double precision NOT NULL,
        sigma double precision NOT NULL,
        rating double precision NOT NULL,
        PRIMARY KEY (player_id, ruleset)
      );
      CREATE INDEX standings_leaderboard ON standings (ruleset, rating, player_id) WHERE rated_games > 0;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE standings');
  }
}
