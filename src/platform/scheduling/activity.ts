const RECENT_MS = 1000;

/** Tells whether anyone else has sent a request in the last second. It remembers only the last two senders. */
export class Activity {
  private latest = { key: '', at: -Infinity };
  private previousAt = -Infinity;

  note(key: string): void {
    if (key !== this.latest.key) this.previousAt = this.latest.at;
    this.latest = { key, at: performance.now() };
  }

  hasOthersThan(key: string): boolean {
    return performance.now() - (key === this.latest.key ? this.previousAt : this.latest.at) < RECENT_MS;
  }
}
