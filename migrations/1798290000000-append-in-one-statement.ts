import type { MigrationInterface, QueryRunner } from 'typeorm';
import { AppendConditions1798252000000 } from './1798252000000-append-conditions';

/** `append_changes` stores a whole batch with one statement, so that its set-up and the write fence are paid for once. */
export class AppendInOneStatement1798290000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- The plan is kept, so it may not rest on a table having been small when it was made.
      CREATE OR REPLACE FUNCTION append_changes(changes json, stored_at timestamptz, lock_timeout text)
      RETURNS TABLE (index integer, version text, names json) LANGUAGE plpgsql
      SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
      BEGIN
        IF lock_timeout IS NOT NULL THEN PERFORM set_config('lock_timeout', lock_timeout, true); END IF;
        RETURN QUERY WITH stored AS (
          UPDATE games SET
            seq = change.seq, status = change.status, state = change.state, turn_player_id = change."turnPlayerId",
            wake_at = CASE WHEN change."wakeAt" IS NOT NULL THEN least(wake_at, change."wakeAt") END
          FROM json_to_recordset(changes) AS change (
            index integer, id uuid, "afterSeq" integer, seq integer, status text, state json, "turnPlayerId" uuid,
            "wakeAt" timestamptz, moves json, "playerId" uuid, key text, fingerprint text,
            version xid, "callerId" uuid, "tokenHash" text, "namesOf" uuid[], "hasMetadata" boolean)
          -- Without a plain = there is no hash or merge join, so each change finds its row by the index, in the order given.
          WHERE games.id = ANY (ARRAY[change.id]) AND games.seq - change."afterSeq" = 0
            AND (change.version IS NULL OR (
              games.xmin = change.version
              AND (SELECT name IS NOT NULL AND NOT banned FROM players WHERE id = change."callerId")
              AND (change."tokenHash" IS NULL OR (SELECT true FROM tokens WHERE hash = change."tokenHash"))))
            AND (change."hasMetadata" IS NOT TRUE OR setup -> 'metadata' IS NOT NULL)
            AND (change.key IS NULL
              OR (SELECT true FROM idempotency_keys WHERE player_id = change."playerId" AND key = change.key) IS NULL)
          RETURNING change.index, change.id, change."afterSeq", change.seq, change.moves, change."playerId", change.key,
            change.fingerprint, change."namesOf", games.xmin::text AS version
        ), logged AS (
          INSERT INTO moves (game_id, seq, entry)
          SELECT id, "afterSeq" + place, entry
          FROM stored, json_array_elements(moves) WITH ORDINALITY AS entries (entry, place)
        ), keyed AS (
          INSERT INTO idempotency_keys (player_id, key, fingerprint, game_id, after_seq, last_seq, created_at)
          SELECT "playerId", key, fingerprint, id, "afterSeq", seq, stored_at FROM stored WHERE key IS NOT NULL
        )
        SELECT stored.index, stored.version, to_json(ARRAY(
          SELECT (SELECT json_build_object('id', id, 'name', name, 'isBot', is_bot) FROM players WHERE id = seated)
          FROM unnest("namesOf") AS seated))
        FROM stored;
      END $$`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await new AppendConditions1798252000000().up(runner);
  }
}
