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
