const { cpus, totalmem } = require('node:os');

/** Every benchmark takes --tiny, which shows only that it still runs. Each then reads its other arguments. */
const isTiny = process.argv.includes('--tiny');
process.argv = process.argv.filter((word) => word !== '--tiny');
const sized = (full, tiny) => (isTiny ? tiny : full);

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

function spread(values, digits) {
  const [median, low, high] = [0.5, 0, 1].map((share) => percentile(values, share).toFixed(digits));
  return `${median} (${low} to ${high})`;
}

const machine = () =>
  `${cpus().length} cores of ${cpus()[0].model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}`;

function printTable(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column] ?? '').length)));
  for (const row of rows)
    console.log(
      row.map((cell, column) => String(cell)[column ? 'padStart' : 'padEnd'](widths[column])).join('   '),
    );
  console.log();
}

module.exports = { isTiny, machine, percentile, printTable, sized, spread };
