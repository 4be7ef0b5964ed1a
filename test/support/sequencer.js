// With no timings from an earlier run, Jest starts the largest files first. These take long whatever their size,
// and one that started last would leave a core idle until it ended.
const Sequencer = require('@jest/test-sequencer').default;

const LONG =
  /\b(package|swagger-ui|developer-tools|generated-clients|solve|fuzz|two-instances|outages|crashes|benchmarks|page-browsers|stored-formats|examples|migrate-and-copy|durability|append-only-log)\.\w+\.spec\.ts$/;

module.exports = class extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => LONG.test(b.path) - LONG.test(a.path));
  }
};
