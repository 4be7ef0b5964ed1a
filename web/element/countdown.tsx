import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useSurroundings } from './host';

export function Countdown({ deadline }: { deadline: string }): JSX.Element {
  const { taba, say } = useSurroundings();
  const [now, setNow] = useState(taba.now());
  useLayoutEffect(() => {
    const timer = setInterval(() => setNow(taba.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.floor((Date.parse(deadline) - now) / 1000));
  const minutes = Math.floor(seconds / 60);
  return (
    <span role="timer" part="clock" class={seconds < 10 ? 'clock urgent' : 'clock'}>
      {minutes >= 100
        ? say('element.hours', { hours: Math.round(minutes / 60) })
        : `${minutes}:${String(seconds % 60).padStart(2, '0')}`}
    </span>
  );
}
