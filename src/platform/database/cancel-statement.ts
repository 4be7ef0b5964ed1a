import { once } from 'node:events';
import { connect } from 'node:net';
import type { Client } from 'pg';

const CANCEL_REQUEST = 80877102;
const PATIENCE_MS = 1000;

/** What the server, or a pooler in its place, gave a client to name it by. `pg` has these, and its types do not. */
interface BackendKey {
  processID: number;
  secretKey: number;
}

/**
 * Asks the server to stop the client's running statement, as Ctrl-C does in psql. The request goes over a connection
 * of its own, which the server closes when it is done. It never rejects. (The `cancel` of `pg` needs a deprecated
 * property, and does not say when it is done.)
 */
export async function cancelStatement({
  host,
  port,
  processID,
  secretKey,
}: Client & BackendKey): Promise<void> {
  const request = Buffer.alloc(16);
  [request.length, CANCEL_REQUEST, processID, secretKey].forEach((value, index) =>
    request.writeInt32BE(value, 4 * index),
  );
  const address = host.startsWith('/') ? { path: `${host}/.s.PGSQL.${port}` } : { host, port };
  const socket = connect({ ...address, signal: AbortSignal.timeout(PATIENCE_MS) });
  socket.resume().write(request);
  await once(socket, 'close').catch(() => {});
}
