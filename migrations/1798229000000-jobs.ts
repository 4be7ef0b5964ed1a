import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Jobs1798229000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE jobs (
        id uuid PRIMARY KEY,
        kind text NOT NULL,
        data json NOT NULL,
        cursor text,
        due_at timestamptz NOT NULL
      );
      CREATE INDEX jobs_due ON jobs (due_at);

      -- Finishes the bans and deletions that were interrupted before they were stored as jobs.
      INSERT INTO jobs (id, kind, data, due_at)
      SELECT id, 'leave-games', json_build_object('playerId', id), 'epoch' FROM players
      WHERE (banned OR name IS NULL) AND id <> '00000000-0000-0000-0000-000000000000'
        AND EXISTS (SELECT FROM memberships WHERE player_id = players.id AND status IN ('waiting', 'active'));
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE jobs');
  }
}
