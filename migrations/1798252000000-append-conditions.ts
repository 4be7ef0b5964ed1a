import type { MigrationInterface, QueryRunner } from 'typeorm';
import { AppendFunction1798197002000 } from './1798197002000-append-function';

/**
 * `append_changes` no longer stores a change if its game's metadata was erased after the read. It also returns each
 * player whole, and not only the name.
 */
export class AppendConditions1798252000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- Each plan is kept, so none may rest on a table having been small when it was made.
      CREATE OR REPLACE FUNCTION append_changes(changes json, stored_at timestamptz, lock_timeout text)
      RETURNS TABLE (index integer, version text, names json) LANGUAGE plpgsql SET enable_seqscan = off AS $$
      DECLARE
        change record;
      BEGIN
        IF lock_timeout IS NOT NULL THEN PERFORM set_config('lock_timeout', lock_timeout, true); END IF;
        FOR change IN SELECT * FROM json_to_recordset(changes) AS (
          index integer, id uuid, "afterSeq" integer, seq integer, status text, state json, "turnPlayerId" uuid,
          "wakeAt" timestamptz, moves json, "playerId" uuid, key text, fingerprint text,
          version xid, "callerId" uuid, "tokenHash" text, "namesOf" uuid[], "hasMetadata" boolean)
        LOOP
          IF change.key IS NOT NULL THEN
            CONTINUE WHEN EXISTS (SELECT FROM idempotency_keys WHERE player_id = change."playerId" AND key = change.key);
          END IF;
          UPDATE games SET
            seq = change.seq, status = change.status, state = change.state, turn_player_id = change."turnPlayerId",
            wake_at = CASE WHEN change."wakeAt" IS NOT NULL THEN least(wake_at, change."wakeAt") END
          WHERE id = change.id AND seq = change."afterSeq" AND (change.version IS NULL OR (
            xmin = change.version
            AND (SELECT name IS NOT NULL AND NOT banned FROM players WHERE id = change."callerId")
            AND (change."tokenHash" IS NULL OR (SELECT true FROM tokens WHERE hash = change."tokenHash"))))
            AND (change."hasMetadata" IS NOT TRUE OR setup -> 'metadata' IS NOT NULL)
          RETURNING change.index, xmin::text,
            to_json(ARRAY(
              SELECT (SELECT json_build_object('id', id, 'name', name, 'isBot', is_bot) FROM players WHERE id = seated)
              FROM unnest(change."namesOf") AS seated))
          INTO index, version, names;
          CONTINUE WHEN NOT FOUND;

          INSERT INTO moves (game_id, seq, entry)
          SELECT change.id, change."afterSeq" + place, entry
          FROM json_array_elements(change.moves) WITH ORDINALITY AS entries (entry, place);
          IF change.key IS NOT NULL THEN
            INSERT INTO idempotency_keys (player_id, key, fingerprint, game_id, after_seq, last_seq, created_at)
            VALUES (change."playerId", change.key, change.fingerprint, change.id, change."afterSeq", change.seq, stored_at);
          END IF;
          RETURN NEXT;
        END LOOP;
      END $$;
      ALTER FUNCTION append_changes SET plan_cache_mode = force_generic_plan;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    const earlier = new AppendFunction1798197002000();
    await earlier.down(runner);
    await earlier.up(runner);
  }
}
