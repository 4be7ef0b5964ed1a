/** Notes a game as it is stored. The function that it returns puts that back in place of what came later, as a failover can. */
export async function rewindable(database, { id }) {
  const [{ row }] = await database.query('SELECT to_jsonb(games) AS row FROM games WHERE id = $1', [id]);
  const [{ log }] = await database.query('SELECT json_agg(moves) AS log FROM moves WHERE game_id = $1', [id]);
  const [{ list }] = await database.query(
    `SELECT string_agg(quote_ident(attname), ', ') AS list FROM pg_attribute
     WHERE attrelid = 'games'::regclass AND attnum > 0 AND NOT attisdropped AND attgenerated = '' AND attidentity = ''`,
  );
  // As on a replica, no trigger runs.
  return () =>
    database.query(`SET session_replication_role = replica;
      ALTER TABLE games DISABLE TRIGGER USER;
      ALTER TABLE moves DISABLE TRIGGER USER;
      DELETE FROM moves WHERE game_id = '${id}';
      INSERT INTO moves SELECT * FROM json_populate_recordset(NULL::moves, $log$${JSON.stringify(log)}$log$);
      UPDATE games SET (${list}) = (SELECT ${list} FROM jsonb_populate_record(NULL::games, $row$${JSON.stringify(row)}$row$))
      WHERE id = '${id}';
      ALTER TABLE games ENABLE TRIGGER USER;
      ALTER TABLE moves ENABLE TRIGGER USER`);
}
