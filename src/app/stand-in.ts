import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Settings } from '../platform/settings/settings';

export interface StandInOrder {
  settings: Settings;
  port: number;
  reason: string;
}

/**
 * A small server that holds Taba's port and answers 503 while the application cannot start, as during an upgrade. It
 * runs in a thread of its own, because the embedded database blocks the main thread for the whole of each statement.
 */
export class StandIn {
  /** The port that it took, if `PORT` is 0. */
  port: number;
  private worker?: Worker;

  constructor(private readonly settings: Settings) {
    this.port = settings.port;
  }

  async listen(reason: string): Promise<void> {
    await this.close();
    const workerData: StandInOrder = { settings: this.settings, port: this.port, reason };
    this.worker = new Worker(join(__dirname, 'stand-in-worker.js'), { workerData, execArgv: [] });
    [this.port] = (await once(this.worker, 'message')) as [number];
  }

  /** Frees the port. The thread ends by itself, once it has answered the requests that it has. */
  async close(): Promise<void> {
    const { worker } = this;
    if (!worker) return;
    this.worker = undefined;
    worker.postMessage('close');
    await once(worker, 'message');
  }
}
