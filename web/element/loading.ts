import { useLayoutEffect, useState } from 'preact/hooks';

export interface Loading<T> {
  /** The last result. It stays while the next one loads. */
  value?: T;
  error?: Error;
  retry: () => void;
}

/** Runs `load` again when `inputs` change. Its signal is aborted then, and when the component goes. */
export function useLoading<T>(load: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): Loading<T> {
  const [outcome, setOutcome] = useState<Omit<Loading<T>, 'retry'>>({});
  const [retries, setRetries] = useState(0);
  useLayoutEffect(() => {
    const aborter = new AbortController();
    load(aborter.signal).then(
      (value) => aborter.signal.aborted || setOutcome({ value }),
      (error: Error) => aborter.signal.aborted || setOutcome({ error }),
    );
    return () => aborter.abort();
  }, [...inputs, retries]);
  const retry = (): void => {
    setOutcome({});
    setRetries(retries + 1);
  };
  return { ...outcome, retry };
}

/** Draws the component again whenever a client or a table changes. */
export function useChanges(source: { subscribe: (listener: () => void) => () => void } | undefined): void {
  const [, setCount] = useState(0);
  useLayoutEffect(() => source?.subscribe(() => setCount((count) => count + 1)), [source]);
}
