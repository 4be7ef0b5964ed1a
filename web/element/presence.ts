import { useLayoutEffect, useState } from 'preact/hooks';
import { isLive } from 'taba-client';
import { useSurroundings } from './host';
import type { Session } from './session';

/** The server calls a player online for 30 seconds after their last request, so asking more often would tell little. */
const CHECK_MS = 10_000;

/** By id, whether each of the other people in a live game is online. */
export function usePresence({ table: { game }, mySeats, settings }: Session): Map<string, boolean> {
  const { taba } = useSurroundings();
  const [online, setOnline] = useState(new Map<string, boolean>());
  const others =
    isLive(game) && !settings.isReplay ? game.seats.filter(({ seat }) => !mySeats.includes(seat)) : [];
  const ids = [...new Set(others.flatMap(({ player }) => player?.id ?? []))];
  useLayoutEffect(() => {
    if (ids.length === 0) return setOnline(new Map());
    const stopping = new AbortController();
    const { signal } = stopping;
    let timer: number | undefined;
    const check = async (): Promise<void> => {
      // After a failure nothing is known, and so nothing is shown.
      const answer = document.hidden
        ? undefined
        : await taba.api.GET('/v1/players', { params: { query: { ids } }, signal }).catch(() => {});
      if (signal.aborted) return;
      setOnline(new Map(answer?.data.items.map(({ id, online }) => [id, online])));
      timer = setTimeout(() => void check(), CHECK_MS);
    };
    void check();
    return () => (stopping.abort(), clearTimeout(timer));
  }, [ids.join()]);
  return online;
}
