// Tells when the database has been restored. A game that is live in a backup may have ended since, and shown its seed.
//
// Each heartbeat leaves a mark in the row of `uptime`, which says what wrote the row, and where. A restore keeps the
// mark, and changes one of the things that it names:
//
// - A dump is loaded by another transaction, so the row's `xmin` changes.
// - A recovery or a failover starts another timeline. It shows in `pg_control_recovery` until the next checkpoint.
// - A copy of an embedded folder has other files, which the setting `taba.folder` names.
import type { EntityManager } from 'typeorm';

const markOf = (transactionId: string): string => `concat_ws(' ', ${transactionId},
  greatest((pg_control_checkpoint()).timeline_id, (pg_control_recovery()).min_recovery_end_timeline),
  nullif(current_setting('taba.folder', true), ''))`;

export const NEW_MARK = markOf('pg_current_xact_id()::xid');

/** Whether there has been a restore since the last heartbeat. It is null if the row has no mark. */
export const IS_RESTORED = `uptime.mark <> ${markOf('uptime.xmin')}`;

/** Whether the database has been restored since `time`. It does not rely on a heartbeat having noticed. */
export async function wasRestoredSince(manager: EntityManager, time: Date | 'infinity'): Promise<boolean> {
  const sql = `SELECT FROM uptime WHERE restored_at >= $1 OR ${IS_RESTORED}`;
  return (await manager.query<object[]>(sql, [time])).length > 0;
}

/** Makes a copy no restore. If its source is one that no heartbeat has noticed, the copy's first heartbeat does. */
export async function carryMarkOver(source: EntityManager, copy: EntityManager): Promise<void> {
  if (!(await wasRestoredSince(source, 'infinity'))) await copy.query(`UPDATE uptime SET mark = ${NEW_MARK}`);
}
