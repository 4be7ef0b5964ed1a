import type { MigrationInterface, QueryRunner } from 'typeorm';

const refuseOnLog = (operations: string): string => `
  DROP TRIGGER moves_are_append_only ON moves;
  CREATE TRIGGER moves_are_append_only BEFORE ${operations} ON moves
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_log_change();
  ALTER TABLE moves ENABLE ALWAYS TRIGGER moves_are_append_only`;

export class WholeGameRemoval1798240000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ${refuseOnLog('UPDATE OR TRUNCATE')};

      -- Runs at the end of a statement that deleted entries. Nothing may be left of their games by then.
      -- Each plan is kept, so none may rest on a table having been small when it was made.
      CREATE FUNCTION refuse_partial_removal() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
      DECLARE
        game uuid;
      BEGIN
        FOR game IN SELECT DISTINCT game_id FROM deleted LOOP
          IF EXISTS (SELECT FROM games WHERE id = game) OR EXISTS (SELECT FROM moves WHERE game_id = game) THEN
            RAISE EXCEPTION 'the move log is append-only: it can be deleted only whole, together with its game';
          END IF;
        END LOOP;
        RETURN NULL;
      END $$;
      CREATE TRIGGER moves_go_with_their_game AFTER DELETE ON moves REFERENCING OLD TABLE AS deleted
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_partial_removal();
      ALTER TABLE moves ENABLE ALWAYS TRIGGER moves_go_with_their_game;

      CREATE FUNCTION refuse_live_removal() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        RAISE EXCEPTION 'game % is %: only a game that has ended can be deleted', OLD.id, OLD.status;
      END $$;
      CREATE TRIGGER live_games_stay BEFORE DELETE ON games
        FOR EACH ROW WHEN (OLD.status NOT IN ('finished', 'aborted')) EXECUTE FUNCTION refuse_live_removal();
      ALTER TABLE games ENABLE ALWAYS TRIGGER live_games_stay;

      -- A player's rating history outlives its games.
      ALTER TABLE rating_changes DROP CONSTRAINT rating_changes_game_id_fkey;

      -- Not a partial index, for which Postgres would use no statistics, and so might read the whole table instead.
      CREATE INDEX events_by_game ON events ((data ->> 'gameId'));
      ANALYZE events;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP INDEX events_by_game;
      ALTER TABLE rating_changes ADD FOREIGN KEY (game_id) REFERENCES games NOT VALID;
      DROP FUNCTION refuse_live_removal, refuse_partial_removal CASCADE;
      ${refuseOnLog('UPDATE OR DELETE OR TRUNCATE')};
    `);
  }
}
