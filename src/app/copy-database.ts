import type { DataSource, EntityManager, EntityMetadata } from 'typeorm';
import { carryMarkOver } from '../games/deadlines/restores';
import { UserError } from '../platform/errors/user-error';
import { DATABASE_SCHEMA, TRANSIENT_ENTITIES } from './database-schema';

const ROWS_AT_ONCE = 2000;

const tablesOf = (source: DataSource): EntityMetadata[] =>
  DATABASE_SCHEMA.entities.map((entity) => source.getMetadata(entity));

export async function countRows(manager: EntityManager): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const { target, tableName } of tablesOf(manager.dataSource))
    counts[tableName] = await manager.count(target);
  return counts;
}

/**
 * Copies a table a page at a time, in the order of its primary key. Rows stay in Postgres's own JSON text, so
 * JavaScript never converts a number or a date.
 */
async function copyTable(
  from: DataSource,
  to: EntityManager,
  table: EntityMetadata,
  onRows: (count: number) => void,
): Promise<void> {
  const { tableName } = table;
  const key = table.primaryColumns.map((column) => column.databaseName).join(', ');
  const afterLast = `WHERE (${key}) > (SELECT ${key} FROM json_populate_record(NULL::${tableName}, $1))`;
  for (let last: string[] = []; ;) {
    const page = `SELECT row_to_json(t)::text AS row FROM ${tableName} t ${last.length > 0 ? afterLast : ''} ORDER BY ${key} LIMIT ${ROWS_AT_ONCE}`;
    const rows = (await from.query<{ row: string }[]>(page, last)).map(({ row }) => row);
    if (rows.length === 0) return;
    await to.query(`INSERT INTO ${tableName} SELECT * FROM json_populate_recordset(NULL::${tableName}, $1)`, [
      `[${rows.join()}]`,
    ]);
    onRows(rows.length);
    last = rows.slice(-1);
  }
}

/** Moves each sequence past the copied values, so that new rows do not reuse them. */
async function advanceSequences(
  to: EntityManager,
  { tableName, generatedColumns }: EntityMetadata,
): Promise<void> {
  for (const { databaseName: column } of generatedColumns)
    await to.query(`SELECT setval(pg_get_serial_sequence($1, $2), max(${column})) FROM ${tableName}`, [
      tableName,
      column,
    ]);
}

/** Copies every table in one transaction, between two databases with the same schema. */
export async function copyDatabase(
  from: DataSource,
  to: DataSource,
  onRows: (count: number) => void,
): Promise<void> {
  // Counting a large folder takes longer than the transaction may stand idle.
  const expected = JSON.stringify(await countRows(from.manager));
  await to.transaction(async (transaction) => {
    const tables = tablesOf(to);
    await transaction.query(`LOCK ${tables.map(({ tableName }) => tableName).join(', ')} IN EXCLUSIVE MODE`);
    for (const entity of TRANSIENT_ENTITIES) await transaction.deleteAll(entity);
    const [name, count] = Object.entries(await countRows(transaction)).find(([, rows]) => rows > 0) ?? [];
    if (name)
      throw new UserError(
        `The target is not empty (${name}: ${count}), so nothing was copied: give it a new database`,
      );

    for (const table of tables) {
      await copyTable(from, transaction, table, onRows);
      await advanceSequences(transaction, table);
    }
    await carryMarkOver(from.manager, transaction);
    const copied = JSON.stringify(await countRows(transaction));
    if (copied !== expected) throw new Error(`Copied ${copied}, but the folder holds ${expected}`);
    await transaction.query(`ANALYZE ${tables.map(({ tableName }) => tableName).join(', ')}`);
  });
}
