import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { taba } from '../api/client';

export function Countdown({ deadline }: { deadline: string }): JSX.Element {
  const [now, setNow] = useState(taba.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(taba.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.floor((Date.parse(deadline) - now) / 1000));
  const minutes = Math.floor(seconds / 60);
  return (
    <span role="timer" class={seconds < 10 ? 'clock urgent' : 'clock'}>
      {minutes >= 100
        ? `${Math.round(minutes / 60)} h`
        : `${minutes}:${String(seconds % 60).padStart(2, '0')}`}
    </span>
  );
}
