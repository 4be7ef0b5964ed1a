// A part of the fairness benchmark: one caller cycles through every mix of house rules that has a solver table of its
// own, while another makes moves and uses a mix of their own.
const { readFileSync } = require('node:fs');
const { setTimeout: sleep } = require('node:timers/promises');
const { Pool } = require('undici');
const { orderFor } = require('../dist/src/rulesets/race-tables/table-order');
const { currentRuleset } = require('../dist/src/engine/rulesets/catalogue');
const { RULESETS } = require('../dist/src/engine/rulesets/registry');
const { connectTo } = require('./clients');
const { printTable, sized } = require('./support');

const SECONDS = sized(40, 0.5);
const CONNECTIONS = 8;
const OTHER_PLAYERS_MIX = [currentRuleset('hounds-and-jackals'), { bearOffOnAny: true }];

function valuesOf({ enum: values, type, maximum }) {
  return values ?? (type === 'boolean' ? [true, false] : [...Array(maximum + 1).keys()]);
}

function analysisOf(ruleset, given) {
  const options = { ...ruleset.defaultOptions(2), ...given };
  return {
    table: orderFor(ruleset, options).name,
    path: `/v1/rulesets/${ruleset.id}/analysis`,
    body: { options, position: ruleset.startPosition(options, 2), seat: 0 },
  };
}

/** One request for each table, with the largest tables first. */
function everyMix() {
  const requests = RULESETS.flatMap((ruleset) => {
    const withOption = (mixes, [name, schema]) =>
      mixes.flatMap((mix) => valuesOf(schema).map((value) => ({ ...mix, [name]: value })));
    return Object.entries(ruleset.schemas.options.properties)
      .filter(([name]) => name !== 'beads' && name !== 'firstSeat')
      .reduce(withOption, [{}])
      .map((mix) => analysisOf(ruleset, mix));
  });
  return [...new Map(requests.map((request) => [request.table, request])).values()];
}

/** `timeMoves(seconds)` times the other player's moves. Gives those times, and the greedy caller's answers. */
async function cycleThroughMixes(taba, player, timeMoves, seconds = SECONDS) {
  const megabytes = () =>
    (/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${taba.pid}/status`, 'utf8'))[1] * 1024) / 1e6;
  const before = megabytes();
  let peak = before;
  const sampler = setInterval(() => (peak = Math.max(peak, megabytes())), 20);

  const own = analysisOf(...OTHER_PLAYERS_MIX);
  const mixes = everyMix()
    .filter(({ table }) => table !== own.table)
    .slice(sized(0, -1));
  const pool = new Pool(taba.url, { localAddress: '127.0.1.1' });
  const statuses = {};
  let [next, isOver] = [0, false];
  async function cycle() {
    while (!isOver) {
      const { path, body } = mixes[next++ % mixes.length];
      const answer = await pool.request({ method: 'POST', path, body: JSON.stringify(body) });
      statuses[answer.statusCode] = (statuses[answer.statusCode] ?? 0) + 1;
      await answer.body.dump();
    }
  }
  const cycling = Array.from({ length: CONNECTIONS }, cycle);

  const call = connectTo(taba.url);
  async function timeOwnMix(afterSeconds) {
    await sleep(1000 * afterSeconds);
    const start = performance.now();
    await call(own.path, own.body, player);
    return performance.now() - start;
  }
  const [times, first, again] = await Promise.all([
    timeMoves(seconds),
    timeOwnMix(seconds / 8),
    timeOwnMix(seconds),
  ]);
  isOver = true;
  await Promise.all(cycling);
  clearInterval(sampler);
  printTable([
    ['beside every mix', 'own mix first, ms', 'again, ms', 'MB before', 'peak MB'],
    [`${mixes.length} tables`, ...[first, again, before, peak].map((figure) => figure.toFixed(0))],
  ]);
  return { times, statuses };
}

module.exports = { cycleThroughMixes };
