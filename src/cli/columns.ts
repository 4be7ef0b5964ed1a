/** Lays out rows of cells as lines of text, in columns that line up on the left. */
export function inColumns(rows: string[][]): string {
  const widths = rows[0].map((_cell, column) => Math.max(...rows.map((row) => row[column].length)));
  const lineOf = (row: string[]): string =>
    row.map((cell, column) => cell.padEnd(widths[column])).join('   ');
  return rows.map((row) => lineOf(row).trimEnd()).join('\n');
}
