export class Listeners {
  private readonly listeners = new Set<() => void>();

  /** Returns the function that removes the listener. */
  add(listener: () => void): () => void {
    const entry = (): void => listener();
    this.listeners.add(entry);
    return () => void this.listeners.delete(entry);
  }

  /** Like `add`, and also calls the listener once to begin with, as soon as the caller's own code has run. */
  subscribe(listener: () => void): () => void {
    let isSubscribed = true;
    const remove = this.add(listener);
    queueMicrotask(() => isSubscribed && listener());
    return () => {
      isSubscribed = false;
      remove();
    };
  }

  notify(): void {
    for (const listener of [...this.listeners]) if (this.listeners.has(listener)) callSafely(listener);
  }
}

/** A listener's exception is reported as uncaught, as an event handler's is, and does not stop the library. */
export function callSafely(listener: () => void): void {
  try {
    listener();
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}
