// Stops one release from writing to the tables of another, as an old instance would during a rolling deploy.
//
// Every statement ends with a comment that names the schema that this release expects:
//
//   UPDATE players SET name = $1 WHERE id = $2 /* taba schema 12 */
//
// A trigger on every table refuses a write that names another schema. The mark is in the statement because that
// reaches Postgres through any pooler, which a session's settings do not. An operator's own SQL has no mark, and passes.
import type { DataSource, EntityManager, QueryRunner } from 'typeorm';

const MARK_PREFIX = '/* taba schema ';
/** Every release answers an error of class 57, "operator intervention", with 503 and Retry-After. */
const REFUSED = '57T00';
const TRANSACTION_CONTROL = /^(START TRANSACTION|COMMIT|ROLLBACK|SAVEPOINT|RELEASE)\b/;

/** A schema's number is how many migrations it has had. */
const markOf = (source: DataSource): string => `${MARK_PREFIX}${source.migrations.length} */`;

export function markStatements(runner: QueryRunner): QueryRunner {
  const mark = markOf(runner.dataSource);
  const send = runner.query.bind(runner) as (sql: string, ...rest: unknown[]) => Promise<unknown>;
  runner.query = ((sql: string, ...rest: unknown[]) =>
    send(TRANSACTION_CONTROL.test(sql) ? sql : `${sql}\n${mark}`, ...rest)) as QueryRunner['query'];
  return runner;
}

/** Drops the triggers, which would refuse the migrations' own writes. */
export async function removeFence(transaction: EntityManager): Promise<void> {
  await transaction.query('DROP FUNCTION IF EXISTS refuse_other_releases CASCADE');
}

export async function addFence(transaction: EntityManager, tables: string[]): Promise<void> {
  const triggers = tables.map(
    (table) => `
      CREATE TRIGGER refuse_other_releases BEFORE INSERT OR UPDATE OR DELETE ON ${table}
      FOR EACH STATEMENT EXECUTE FUNCTION refuse_other_releases();`,
  );
  await transaction.query(`
    CREATE FUNCTION refuse_other_releases() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      IF strpos(current_query(), '${markOf(transaction.dataSource)}') > 0 THEN RETURN NULL; END IF;
      IF strpos(current_query(), '${MARK_PREFIX}') > 0 THEN
        RAISE EXCEPTION 'another release of Taba has migrated this database, so this one may not write to it'
          USING ERRCODE = '${REFUSED}';
      END IF;
      RETURN NULL;
    END $$;
    ${triggers.join('')}`);
}
