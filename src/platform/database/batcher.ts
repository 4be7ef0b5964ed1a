import { isUnavailable } from './errors';

const MAX_BATCH = 500;

interface Call<In, Out> {
  input: In;
  resolve(output: Out): void;
  reject(error: unknown): void;
}

/**
 * Combines concurrent calls into one database statement, so that many requests share one round trip. Calls wait
 * in a queue until the event loop's next `setImmediate`, or longer if `maxRunning` batches are already running.
 * Then the queued calls, up to `MAX_BATCH`, run as one batch.
 *
 *   const players = new Batcher((ids: string[]) => selectPlayersInOrder(ids));
 *   await Promise.all([players.call('a'), players.call('b')]); // one call of selectPlayersInOrder(['a', 'b'])
 *
 * Nothing is cached, and a call never joins a batch that has started. So a call sees every write that was
 * committed before it was made.
 */
export class Batcher<In, Out> {
  private readonly queue: Call<In, Out>[] = [];
  private running = 0;
  private isScheduled = false;

  /**
   * `run` must return one output for each input, in the same order. With `maxRunning` at 2, one slow batch does
   * not hold up all other calls, but batches are about half as large as with 1.
   */
  constructor(
    private readonly run: (inputs: In[]) => Promise<Out[]>,
    private readonly maxRunning = 2,
  ) {}

  call(input: In): Promise<Out> {
    return new Promise((resolve, reject) => {
      this.queue.push({ input, resolve, reject });
      this.schedule();
    });
  }

  private schedule(): void {
    if (this.isScheduled || this.running >= this.maxRunning || this.queue.length === 0) return;
    this.isScheduled = true;
    setImmediate(() => {
      this.isScheduled = false;
      void this.runNext();
      this.schedule();
    });
  }

  private async runNext(): Promise<void> {
    const calls = this.queue.splice(0, MAX_BATCH);
    if (calls.length === 0) return;
    this.running++;
    try {
      const outputs = await this.run(calls.map((call) => call.input));
      calls.forEach((call, index) => call.resolve(outputs[index]));
    } catch (error) {
      // If the database is unavailable, fail the queued calls too, or each batch would wait for its own
      // timeout.
      if (isUnavailable(error)) calls.push(...this.queue.splice(0));
      for (const call of calls) call.reject(error);
    } finally {
      this.running--;
      this.schedule();
    }
  }
}

/** A batcher that looks rows up by key, fetching each key once. */
export const lookupBatcher = <Row>(
  fetch: (keys: string[]) => Promise<Row[]>,
  keyOf: (row: Row) => string,
): Batcher<string, Row | undefined> =>
  new Batcher(async (keys) => {
    const rows = new Map((await fetch([...new Set(keys)])).map((row) => [keyOf(row), row]));
    return keys.map((key) => rows.get(key));
  });
