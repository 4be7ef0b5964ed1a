const { cpus, totalmem } = require('node:os');

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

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

module.exports = { machine, percentile, printTable };
