import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../api/client';

/** The latest result of `load`, which runs again when `inputs` change. An answer that is overtaken is dropped. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): { value?: T; error?: string } {
  const [loaded, setLoaded] = useState<{ value?: T; error?: string }>({});
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setLoaded({ value }),
      (error: unknown) => isCurrent && setLoaded({ error: messageOf(error) }),
    );
    return () => {
      isCurrent = false;
    };
  }, inputs);
  return loaded;
}

export interface Action {
  run: (work: () => Promise<unknown>) => void;
  isBusy: boolean;
  error?: string;
}

/** Runs one request at a time, and keeps its failure to show. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ isBusy: false });
  const run: Action['run'] = (work) => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    work().then(
      () => setState({ isBusy: false }),
      (error: unknown) => setState({ isBusy: false, error: messageOf(error) }),
    );
  };
  return { ...state, run };
}

/** A number that goes up with each event, to reload by. */
export function useEventCount(subscribe: (onEvent: () => void) => (() => void) | undefined): number {
  const [count, setCount] = useState(0);
  useEffect(() => subscribe(() => setCount((before) => before + 1)), []);
  return count;
}
