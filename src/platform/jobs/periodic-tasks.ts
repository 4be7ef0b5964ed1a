import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { LOGGER, type Logger } from '../logger';

type Task = () => Promise<void | { hasMore: boolean }>;

/**
 * Runs periodic tasks. A task never overlaps itself, and is run again after a failure. One that can take long must
 * pass its work to the `Scheduler`.
 */
@Injectable()
export class PeriodicTasks {
  private readonly stopping = new AbortController();
  private readonly loops: Promise<void>[] = [];

  constructor(@Inject(LOGGER) private readonly logger: Logger) {
    setMaxListeners(0, this.stopping.signal);
  }

  /** Runs a task now, and again `intervalMs` after each run ends, or at once if it has more to do. */
  repeat(name: string, intervalMs: number, task: Task): void {
    this.loops.push(this.loop(name, intervalMs, task));
  }

  /** Aborted at shutdown, so that long work can stop early. */
  get signal(): AbortSignal {
    return this.stopping.signal;
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.loops);
  }

  private async loop(name: string, intervalMs: number, task: Task): Promise<void> {
    const { signal } = this.stopping;
    let isFailing = false;
    while (!signal.aborted) {
      try {
        const outcome = await task();
        isFailing = false;
        if (outcome?.hasMore) continue;
      } catch (err) {
        if (!isFailing) this.logger.warn({ err }, `${name} failed, and will be tried again`);
        isFailing = true;
      }
      await sleep(intervalMs, undefined, { signal }).catch(() => {});
    }
  }
}
