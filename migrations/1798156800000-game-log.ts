import type { MigrationInterface, QueryRunner } from 'typeorm';

export class GameLog1798156800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE players (
        id uuid PRIMARY KEY,
        name text,
        token_hash text UNIQUE,
        next_token_hash text UNIQUE,
        created_at timestamptz NOT NULL
      );
      CREATE INDEX players_newest ON players (created_at, id);

      -- json, unlike jsonb, keeps the order of keys, so a stored answer and a replayed one are the same bytes.
      -- An ordinary move changes no indexed column, and the spare room lets it rewrite its row in place.
      CREATE TABLE games (
        id uuid PRIMARY KEY,
        created_at timestamptz NOT NULL,
        created_by uuid NOT NULL REFERENCES players,
        ruleset text NOT NULL,
        visibility text NOT NULL,
        setup json NOT NULL,
        seed text,
        invite_code text,
        watch_code text,
        queue text,
        rematch_id uuid,
        seq integer NOT NULL,
        status text NOT NULL,
        state json NOT NULL,
        turn_player_id uuid,
        wake_at timestamptz
      ) WITH (fillfactor = 70);
      CREATE INDEX games_newest ON games (created_at, id);
      CREATE INDEX games_by_status ON games (status, created_at, id);
      CREATE INDEX games_by_ruleset ON games (ruleset, created_at, id);
      CREATE INDEX games_by_ruleset_and_status ON games (ruleset, status, created_at, id);
      CREATE INDEX games_to_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
      CREATE UNIQUE INDEX games_one_waiting_per_queue ON games (queue) WHERE status = 'waiting' AND queue IS NOT NULL;

      CREATE TABLE moves (
        game_id uuid NOT NULL REFERENCES games,
        seq integer NOT NULL CHECK (seq > 0),
        entry json NOT NULL,
        PRIMARY KEY (game_id, seq)
      );
      CREATE FUNCTION refuse_log_change() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        RAISE EXCEPTION 'the move log is append-only: % is not allowed', TG_OP;
      END $$;
      CREATE TRIGGER moves_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON moves
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_log_change();
      ALTER TABLE moves ENABLE ALWAYS TRIGGER moves_are_append_only;

      CREATE TABLE memberships (
        game_id uuid NOT NULL REFERENCES games,
        player_id uuid NOT NULL REFERENCES players,
        plays boolean NOT NULL,
        ruleset text NOT NULL,
        status text NOT NULL,
        created_at timestamptz NOT NULL,
        ended_at timestamptz,
        PRIMARY KEY (game_id, player_id)
      );
      CREATE INDEX memberships_newest ON memberships (player_id, created_at, game_id);
      CREATE INDEX memberships_by_status ON memberships (player_id, status, created_at, game_id);
      CREATE INDEX memberships_ended ON memberships (player_id, ended_at) WHERE ended_at IS NOT NULL;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE memberships, moves, games, players; DROP FUNCTION refuse_log_change');
  }
}
