import { isUnavailable } from '../database/errors';

/** A mutex for each key: work under one key runs in the order that it came, and other keys are not held up. */
export class KeyedMutex {
  private readonly lastByKey = new Map<string, Promise<unknown>>();

  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const mine =
      this.lastByKey.get(key)?.then(work, (error: unknown) => {
        // The work behind it would each wait out the same outage.
        if (isUnavailable(error)) throw error;
        return work();
      }) ?? work();
    const forget = (): unknown => this.lastByKey.get(key) === mine && this.lastByKey.delete(key);
    this.lastByKey.set(key, mine);
    mine.then(forget, forget);
    return mine;
  }
}
