// Preloaded into a server, and so into the threads that build its solver's tables, which takes seconds. The first
// server of a test run to build a table saves it for the others. A table that is only ever built on demand is built
// each time, so that a test has something to wait for.
const { randomUUID } = require('node:crypto');
const { existsSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Deserializer, Serializer } = require('node:v8');
const { isMainThread } = require('node:worker_threads');

function save(file, table) {
  // Unlike v8.serialize, it gives each array back with a buffer of its own, as the thread needs to hand it over.
  const serializer = new Serializer();
  serializer.writeHeader();
  serializer.writeValue(table);
  const draft = file + randomUUID();
  writeFileSync(draft, serializer.releaseBuffer());
  renameSync(draft, file);
}

function load(file) {
  const deserializer = new Deserializer(readFileSync(file));
  deserializer.readHeader();
  return deserializer.readValue();
}

if (!isMainThread) {
  const { orderFor } = require('../../../dist/src/rulesets/race-tables/table-order');
  const solver = require('../../../dist/src/solver/race-table');
  const build = solver.buildRaceTable;
  solver.buildRaceTable = (ruleset, options) => {
    const { name } = orderFor(ruleset, options);
    const isPreloaded = (changes) =>
      orderFor(ruleset, { ...ruleset.defaultOptions(2), ...changes }).name === name;
    if (!ruleset.race.preload?.some(isPreloaded)) return build(ruleset, options);
    const file = join(process.env.TABA_TEST_SCRATCH, `table ${name}`);
    if (!existsSync(file)) save(file, build(ruleset, options));
    return load(file);
  };
}
