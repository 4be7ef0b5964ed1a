import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Taba } from 'taba-client';
import type { Game, Seat } from '../api/types';
import { useSurroundings } from './host';
import { timeLeft } from './words';

const URGENT_MS = 10_000;

/** How far off a moment is by the server's clock, which is negative once it has passed. It keeps its component up to date. */
export function useMsUntil(taba: Taba, time: string | null | undefined, stepMs = 250): number {
  const [, tick] = useState(0);
  useLayoutEffect(() => {
    const timer = time ? setInterval(() => tick((count) => count + 1), stepMs) : undefined;
    return () => clearInterval(timer);
  }, [Boolean(time)]);
  return time ? Date.parse(time) - taba.now() : 0;
}

/** The free time for this decision, and then the reserve. */
export function Countdown({
  turn: { deadline, reserveFrom },
}: {
  turn: NonNullable<Game['turn']>;
}): JSX.Element | null {
  const { taba, say } = useSurroundings();
  const leftMs = useMsUntil(taba, deadline);
  if (!deadline) return null;
  const reserveMs = Date.parse(deadline) - Date.parse(reserveFrom ?? deadline);
  const parts = reserveMs > 0 && leftMs > reserveMs ? [leftMs - reserveMs, reserveMs] : [leftMs];
  return (
    <span role="timer" part="clock" class={leftMs < URGENT_MS ? 'clock urgent' : 'clock'}>
      {parts.map((ms) => timeLeft(say, ms)).join(' + ')}
    </span>
  );
}

export function Reserve({ game: { turn }, seat }: { game: Game; seat: Seat }): JSX.Element | null {
  const { taba, say } = useSurroundings();
  const freeMs = useMsUntil(taba, turn?.seat === seat.seat ? turn.reserveFrom : null);
  if (!turn || seat.bot || seat.reserveLeftMs === null) return null;
  return (
    <small class="tag reserve" part="reserve">
      {say('element.seat.reserve', { time: timeLeft(say, seat.reserveLeftMs + Math.min(freeMs, 0)) })}
    </small>
  );
}
