import { Client } from 'pg';
import { defer } from './deferred';
import { until } from './waiting';

const LOCK = 17;

/**
 * Stops the service's transactions at a chosen point, so that a race runs the same way every time. `trigger` is that
 * point, as in CREATE TRIGGER: "AFTER INSERT ON listings". Each waits there, with its locks held, until `release`.
 * With `each` as 'STATEMENT', a BEFORE trigger stops a statement before it has locked any row.
 */
export async function holdTransactions({ url }, trigger, condition = 'true', each = 'ROW') {
  const holder = new Client(url);
  await holder.connect();
  defer(() => holder.end());
  await holder.query(`
    CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN PERFORM pg_advisory_xact_lock_shared(${LOCK}); RETURN coalesce(NEW, OLD); END';
    CREATE TRIGGER hold ${trigger} FOR EACH ${each} WHEN (${condition}) EXECUTE FUNCTION hold();
    SELECT pg_advisory_lock(${LOCK})`);
  const waitingFor = async (kinds) => {
    const sql = 'SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = ANY ($1)';
    return (await holder.query(sql, [kinds])).rowCount;
  };
  return {
    /** How many transactions stand at that point, or behind one that does. */
    waiting: () => waitingFor(['advisory', 'transactionid', 'tuple']),
    untilHeld: () => until(() => waitingFor(['advisory'])),
    /** Waits until `request` is blocked by a held transaction, or has been answered without waiting for it. */
    untilBlockedOrDone(request) {
      let isDone = false;
      void request.finally(() => (isDone = true)).catch(() => {});
      return until(async () => isDone || (await waitingFor(['transactionid', 'tuple'])));
    },
    async release() {
      await holder.query(`SELECT pg_advisory_unlock(${LOCK})`);
      await holder.query('DROP FUNCTION hold CASCADE');
    },
  };
}
