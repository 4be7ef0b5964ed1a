import { SingleBar } from 'cli-progress';

/** A progress line on standard error. It redraws in place on a terminal, and prints now and then elsewhere. */
export function startProgress(label: string, total: number, unit = ''): SingleBar {
  const count = unit && ` {value}/{total} ${unit}`;
  const bar = new SingleBar({
    format: `${label} [{bar}] {percentage}%${count}`,
    barsize: 30,
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: 5000,
    linewrap: true,
  });
  bar.start(total, 0);
  return bar;
}
