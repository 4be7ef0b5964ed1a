import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { taba } from '../api/client';
import { player } from '../api/player';
import { failureOf } from '../api/problems';
import { streamPlace } from '../api/stream-places';
import { Store, useStore } from './store';

const NEWS_GAP_MS = 200;
const POLL_MS = 2000;

export interface Loaded<T> {
  value?: T;
  error?: string;
  /** Trying again cannot help. */
  isFinal?: boolean;
  retry: () => void;
}

/**
 * The latest result of `load`, which runs again when `inputs` change. An answer that is overtaken is dropped.
 * With `refreshMs`, it also runs that long after each result.
 */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[], refreshMs?: number): Loaded<T> {
  const [loaded, setLoaded] = useState<Omit<Loaded<T>, 'retry'>>({});
  const [retries, setRetries] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setLoaded({ value }),
      (error: unknown) => isCurrent && setLoaded(({ value }) => ({ value, ...failureOf(error) })),
    );
    return () => {
      isCurrent = false;
    };
  }, [...inputs, retries]);
  const retry = (): void => setRetries((before) => before + 1);
  useEffect(() => {
    const timer =
      refreshMs && 'value' in loaded && !loaded.isFinal ? setTimeout(retry, refreshMs) : undefined;
    return () => clearTimeout(timer);
  }, [loaded, refreshMs]);
  return { ...loaded, retry };
}

/** The pause between refreshes of something that nobody needs while the tab is hidden. */
export function useRefreshMs(ms: number): number | undefined {
  const [isHidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const note = (): void => setHidden(document.hidden);
    document.addEventListener('visibilitychange', note);
    return () => document.removeEventListener('visibilitychange', note);
  }, []);
  return isHidden ? undefined : ms;
}

export interface Action {
  run: (work: () => Promise<unknown>) => void;
  isBusy: boolean;
  error?: string;
  isFinal?: boolean;
  retry: () => void;
}

/** Runs one request at a time, and keeps its failure to show. */
export function useAction(): Action {
  const [state, setState] = useState<{ isBusy: boolean; error?: string; work?: () => Promise<unknown> }>({
    isBusy: false,
  });
  const run: Action['run'] = (work) => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    work().then(
      () => setState({ isBusy: false }),
      (error: unknown) => setState({ isBusy: false, ...failureOf(error), work }),
    );
  };
  return { ...state, run, retry: () => state.work && run(state.work) };
}

/** A number that goes up when any game of mine may have changed, to reload by. */
export const news = new Store({ count: 0 });
export const tellNews = (): void => news.set({ count: news.state.count + 1 });

/** Follows my games while the component is on screen, and gives the count of `news`. */
export function useMyNews(): number {
  const { id } = useStore(player);
  const { isHeld } = useStore(streamPlace);
  const { count } = useStore(news);
  useEffect(() => {
    if (!id) return;
    let timer: number | undefined;
    const tell = (): void => {
      clearTimeout(timer);
      // While the server is away, each reload would only add to the requests that are being retried.
      if (taba.connection === 'live') timer = setTimeout(tellNews, NEWS_GAP_MS);
    };
    const stopping = new AbortController();
    const poller = isHeld ? undefined : setInterval(tell, POLL_MS);
    if (isHeld) taba.followMyGames(tell, stopping).catch(tell);
    return () => {
      stopping.abort();
      clearInterval(poller);
    };
  }, [id, isHeld]);
  return count;
}

/** What the page on screen calls itself. The tab's title is made from it. */
export const pageTitle = new Store<{ title?: string }>({});

export function useTitle(title: string | undefined): void {
  useLayoutEffect(() => {
    pageTitle.set({ title });
    return () => pageTitle.set({ title: undefined });
  }, [title]);
}
