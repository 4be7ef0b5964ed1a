// Hosts such as Supabase publish a database over HTTP as the roles below, and grant them each new table by default.
// They would read the dice seeds of live games, and add tokens. So their rights on all that Taba made are revoked.
//
// The schema may also hold the operator's own tables and views, which are left alone. So `migration_objects` lists
// what the migrations made. It holds names, because those survive a dump, whose restore grants everything afresh.
import type { EntityManager } from 'typeorm';

const WEB_ROLES = `SELECT oid FROM pg_roles WHERE rolname IN ('anon', 'authenticated')`;

/** Only the tables' owner can revoke. */
const CAN_REVOKE = `
  SELECT FROM pg_class WHERE oid = 'migrations'::regclass AND pg_has_role(relowner, 'USAGE') AND EXISTS (${WEB_ROLES})`;

/**
 * Every role has what is granted to PUBLIC, whose id is 0. That may still call an ordinary function, which can do only
 * what its caller can, and which a role that the operator granted our tables needs.
 */
const REVOCATIONS = `
  WITH tables AS (SELECT oid FROM pg_class WHERE oid::regclass::text IN (SELECT name FROM migration_objects)),
  objects AS (
    SELECT 'TABLE ' || oid::regclass AS object, relacl AS acl, true AS bars_public FROM pg_class
    WHERE oid IN (TABLE tables) OR relkind = 'S' AND oid IN (
      SELECT objid FROM pg_depend WHERE classid = 'pg_class'::regclass AND refobjid IN (TABLE tables))
    UNION ALL
    SELECT 'ROUTINE ' || oid::regprocedure, coalesce(proacl, acldefault('f', proowner)), prosecdef FROM pg_proc
    WHERE oid::regproc::text IN (SELECT name FROM migration_objects))
  SELECT DISTINCT format('REVOKE ALL ON %s FROM %s CASCADE', object,
    CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END) AS statement
  FROM objects, aclexplode(acl) WHERE grantee IN (${WEB_ROLES}) OR grantee = 0 AND bars_public`;

/** Lists `tables`, and each table, view, sequence and function that this transaction has made. */
export async function recordObjects(transaction: EntityManager, tables: string[]): Promise<void> {
  await transaction.query(
    `INSERT INTO migration_objects
    SELECT unnest($1::text[])
    UNION SELECT oid::regclass::text FROM pg_class
      WHERE xmin = pg_current_xact_id()::xid AND relkind IN ('r', 'p', 'v', 'm', 'S') AND relpersistence <> 't'
    UNION SELECT oid::regproc::text FROM pg_proc WHERE xmin = pg_current_xact_id()::xid
    ON CONFLICT DO NOTHING`,
    [tables],
  );
}

/** The statements that would shut the web roles out. There are none if they have no rights. */
export async function revocations(manager: EntityManager): Promise<string[]> {
  if ((await manager.query<object[]>(CAN_REVOKE)).length === 0) return [];
  return (await manager.query<{ statement: string }[]>(REVOCATIONS)).map(({ statement }) => statement);
}
