import { Listeners } from './listeners.js';

/**
 * The lifetime of a client, a table or a request. A scope is closed when it or its parent is.
 *
 * It stands in for nested AbortSignals: Node 20 warns when a signal has more than ten listeners, and older browsers
 * lack `AbortSignal.any`.
 */
export class Scope {
  private readonly listeners = new Listeners();
  private wasClosed = false;

  constructor(
    private readonly parent?: Scope,
    private readonly signal?: AbortSignal,
  ) {}

  get isClosed(): boolean {
    return Boolean(this.wasClosed || this.signal?.aborted || this.parent?.isClosed);
  }

  close(): void {
    this.wasClosed = true;
    this.signal?.removeEventListener('abort', this.closeOnAbort);
    this.listeners.notify();
  }

  /** Returns the function that removes the listener. */
  onClose(listener: () => void): () => void {
    // Adding the same function again does nothing, so the signal has one listener however many we have.
    this.signal?.addEventListener('abort', this.closeOnAbort);
    const removers = [this.listeners.add(listener), this.parent?.onClose(listener)];
    return () => removers.forEach((remove) => remove?.());
  }

  private readonly closeOnAbort = (): void => this.close();
}
