// What the commands draw on a terminal.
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

/** Lays out rows of cells as lines of text, in columns that line up on the left. */
export function inColumns(rows: string[][]): string {
  const widths = rows[0].map((_cell, column) => Math.max(...rows.map((row) => row[column].length)));
  const lineOf = (row: string[]): string =>
    row.map((cell, column) => cell.padEnd(widths[column])).join('   ');
  return rows.map((row) => lineOf(row).trimEnd()).join('\n');
}
