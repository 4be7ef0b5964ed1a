import { Injectable } from '@nestjs/common';

const MAX_HINTS = 100;

/** One reader's subscription to a topic. Wake-ups that come while the reader is busy merge into one. */
export class Watch {
  private isWoken = false;
  private isClosed = false;
  private resume?: () => void;
  private hints: Set<string> | null = new Set();

  constructor(private readonly onClose: () => void) {}

  /** Waits for a wake-up, unless one has come since the last call. Returns false once the watch is closed. */
  async next(): Promise<boolean> {
    if (!this.isWoken && !this.isClosed) await new Promise<void>((resolve) => (this.resume = resolve));
    this.isWoken = false;
    return !this.isClosed;
  }

  /** Waits until the watch is closed, ignoring wake-ups. */
  async closed(): Promise<void> {
    while (await this.next());
  }

  /**
   * Returns and clears the hints received since the last call. Null means that anything may have changed: a
   * wake-up had no hint, or there were too many.
   */
  takeHints(): string[] | null {
    const { hints } = this;
    this.hints = new Set();
    return hints && [...hints];
  }

  wake(hint?: string): void {
    if (hint === undefined || (this.hints?.size ?? 0) >= MAX_HINTS) this.hints = null;
    else this.hints?.add(hint);
    this.isWoken = true;
    this.resume?.();
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.onClose();
    this.resume?.();
  }
}

/**
 * Publish and subscribe, for readers such as event streams that wait for something to change in the database. A
 * reader watches a topic, which is a string that names a game, a player or the like. A writer publishes the
 * topic after its commit, and the reader wakes up and reads the database again.
 *
 *   const watch = wakeups.watch(topic); // the reader
 *   do {
 *     await sendWhatIsNew();
 *   } while (await watch.next());
 *
 *   wakeups.publish([topic]); // the writer
 *
 * A wake-up carries no data, so an extra one costs only a read, and the next one makes up for one that is lost.
 * watch.ts is one reader's subscription, and postgres-relay.ts carries wake-ups to other instances.
 */
@Injectable()
export class Wakeups {
  /** Sends published topics to the other instances. `PostgresRelay` sets it when the database is a server. */
  relay?: (topics: string[]) => void;
  private readonly watches = new Map<string, Set<Watch>>();

  /** Subscribes to a topic. Call it before the first read, or a change just after that read would be missed. */
  watch(topic: string): Watch {
    const watches = this.watches.get(topic) ?? new Set();
    const watch: Watch = new Watch(() => {
      watches.delete(watch);
      if (watches.size === 0) this.watches.delete(topic);
    });
    this.watches.set(topic, watches.add(watch));
    return watch;
  }

  /**
   * Wakes the topics' readers on every instance. Call it only after the commit, so that they can see the
   * change. `topic:hint` also tells them what changed, such as which of a player's games.
   */
  publish(topics: string[]): void {
    this.wakeLocal(topics);
    this.relay?.(topics);
  }

  /** Wakes the readers on this instance only. */
  wakeLocal(topics: string[]): void {
    for (const hinted of topics) {
      const [topic, hint] = hinted.split(':');
      this.watches.get(topic)?.forEach((watch) => watch.wake(hint));
    }
  }

  isWatched(topic: string): boolean {
    return this.watches.has(topic);
  }

  watchedIds(prefix: string): string[] {
    return [...this.watches.keys()]
      .filter((topic) => topic.startsWith(prefix))
      .map((topic) => topic.slice(prefix.length));
  }
}
