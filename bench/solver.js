// The solver's cost and accuracy, and how well the bots play. No HTTP and no database.
// Arguments pick parts: building, houseRules, speed, accuracy, strength.
require('reflect-metadata');
const { execFileSync } = require('node:child_process');
const { monitorEventLoopDelay } = require('node:perf_hooks');
const { chooserFor } = require('../dist/src/rulesets/bots');
const { facesFrom } = require('../dist/src/rulesets/dice');
const { runToEnd } = require('../dist/src/engine/core/steps');
const { winnerOf } = require('../dist/src/engine/referee/ending');
const { evolve } = require('../dist/src/engine/referee/evolve');
const { Referee } = require('../dist/src/engine/referee/referee');
const { RULESETS } = require('../dist/src/engine/rulesets/registry');
const { seatAll } = require('../dist/src/engine/referee/seating');
const { initialState } = require('../dist/src/engine/referee/state');
const { planGame } = require('../dist/src/games/new-game');
const { Analyst } = require('../dist/src/solver/analyst');
const { turnEndsAt } = require('../dist/src/solver/edge');
const { solveExpectedTurns } = require('../dist/src/solver/expected-turns');
const { raceChances } = require('../dist/src/solver/race-chances');
const { exploreRace } = require('../dist/src/solver/race-graph');
const { review } = require('../dist/src/solver/review');
const { exactCurves, policyStep, survivalByTurn } = require('../dist/src/solver/survival');
const { buildInThread, orderFor } = require('../dist/src/rulesets/race-tables/table-order');
const { machine, percentile, printTable, sized } = require('./support');

const MATCH_GAMES = sized(10_000, 2);
const REVIEWED_GAMES = sized(300, 1);
const tables = new Map();
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(0)} MB`;
const SOLVED = RULESETS.filter(({ id, race }) => race && sized(true, id === 'hyena'));

function tableOf(ruleset, options) {
  const order = orderFor(ruleset, options);
  if (!tables.has(order.name)) tables.set(order.name, buildInThread(order));
  return tables.get(order.name);
}

/** The variants without house rules. A historical form has the same ones as its modern game. */
function variantsOf(ruleset) {
  const { preload = [{}] } = SOLVED.find(({ id }) => id === (ruleset.formOf ?? ruleset.id)).race;
  return preload.map((changes) => ruleset.race.variantOf({ ...ruleset.defaultOptions(2), ...changes }));
}

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function play(ruleset, table, bots, seed) {
  const { game, arrivals } = planGame(
    { ruleset: ruleset.id, rulesVersion: ruleset.rulesVersion, seats: bots.map((bot) => `bot:${bot}`) },
    'bench',
    new Date(0),
  );
  const analyst = new Analyst(game.setup, table);
  const referee = new Referee(game.setup, game.state, {
    now: 0,
    faces: (...throwing) => facesFrom(seed, ...throwing),
    choose: chooserFor(seed, () => analyst),
  });
  seatAll(referee, arrivals);
  runToEnd(referee.followUps());
  return referee;
}

/**
 * Builds each ruleset's tables in a new process, so that one build's freed memory does not hide the next one's.
 */
function building() {
  const rows = SOLVED.map(({ id }) =>
    JSON.parse(execFileSync(process.execPath, [__filename, '--build', id])),
  );
  printTable([
    ['all its tables', 'seconds', 'added at the peak', 'afterwards', 'longest pause, ms'],
    ...rows,
  ]);
}

async function buildOne(ruleset) {
  const before = process.memoryUsage.rss();
  let peak = before;
  const sampler = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 5);
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const start = performance.now();
  for (const variant of variantsOf(ruleset)) await tableOf(ruleset, variant);
  const seconds = (performance.now() - start) / 1000;
  await new Promise((resolve) => setTimeout(resolve, 500));
  clearInterval(sampler);
  const added = [peak, process.memoryUsage.rss()].map((bytes) => megabytes(bytes - before));
  console.log(JSON.stringify([ruleset.name, seconds.toFixed(1), ...added, (delay.max / 1e6).toFixed(0)]));
}

async function houseRules() {
  const ruleset = RULESETS.find(({ id }) => id === 'hounds-and-jackals');
  const rows = [[`one table of ${ruleset.name}`, 'seconds', 'kept']];
  for (const changes of sized([{}, { bridges: false }, { bridges: false, guards: false }], [{}])) {
    const start = performance.now();
    const { bytes } = await tableOf(ruleset, { ...ruleset.defaultOptions(2), ...changes });
    rows.push([JSON.stringify(changes), ((performance.now() - start) / 1000).toFixed(1), megabytes(bytes)]);
  }
  printTable(rows);
}

async function speed() {
  const rows = [['ms', 'analysis p50', 'p99', 'review p50', 'max']];
  for (const [ruleset, seats] of SOLVED.flatMap((each) =>
    [...new Set([2, each.seats.max])].map((count) => [each, count]),
  )) {
    const table = await tableOf(ruleset, ruleset.defaultOptions(seats));
    const [analyses, reviews] = [[], []];
    for (let game = 0; game < sized(30, 1); game++) {
      const { setup, entries } = play(ruleset, table, Array(seats).fill('casual'), `speed ${game}`);
      reviews.push(timed(() => review(new Analyst(setup, table), setup, entries)));
      let state = initialState(setup);
      for (const entry of entries) {
        state = evolve(setup, state, entry);
        analyses.push(timed(() => new Analyst(setup, table).analyse(state.play)));
      }
    }
    const figures = [
      percentile(analyses, 0.5),
      percentile(analyses, 0.99),
      percentile(reviews, 0.5),
      Math.max(...reviews),
    ];
    rows.push([`${ruleset.name}, ${seats} seats`, ...figures.map((ms) => ms.toFixed(2))]);
  }
  printTable(rows);
}

/** Compares every position's stored curve with the exact one, turn by turn, and then whole races of sampled positions. */
async function accuracy() {
  const rows = [['largest error', 'expected turns', 'any curve, any turn', 'win chance, sampled']];
  for (const [ruleset, options] of SOLVED.flatMap((each) =>
    variantsOf(each).map((variant) => [each, variant]),
  )) {
    const table = await tableOf(ruleset, options);
    const graph = exploreRace(ruleset, options);
    const { turns, policy } = solveExpectedTurns(graph);
    const stored = Array.from(graph.keys, (key) => Float32Array.from(table.curve(key)));
    const survival = survivalByTurn(graph, policyStep(graph, policy));
    // The sum of a curve is a second, independent way to a position's expected turns.
    const summed = new Float64Array(graph.size);
    let curveError = 0;
    for (let turn = 0; turn < sized(900, 2); turn++) {
      const exact = survival.next().value;
      stored.forEach((curve, position) => {
        curveError = Math.max(curveError, Math.abs((curve[turn] ?? 0) - exact[turnEndsAt(position)]));
        summed[position] += exact[turnEndsAt(position)];
      });
    }
    const turnsError = summed.reduce(
      (worst, sum, position) => Math.max(worst, Math.abs(sum - table.expectedTurns(graph.keys[position]))),
      0,
    );

    // Errors matter most in close races, so each position races against those nearest to it in expected turns.
    const byTurns = [...turns.keys()].slice(1).sort((a, b) => turns[a] - turns[b]);
    const sample = byTurns
      .filter((_, index) => index < 200 || index % Math.ceil(graph.size / 3000) === 0)
      .slice(0, sized(Infinity, 10));
    const exact = exactCurves(graph, policyStep(graph, policy), sample);
    let chanceError = 0;
    for (const seats of new Set([2, ruleset.seats.max])) {
      for (let first = 0; first + seats <= sample.length; first++) {
        const fromTable = raceChances(
          sample.slice(first, first + seats).map((position) => table.curve(graph.keys[position])),
        );
        raceChances(exact.slice(first, first + seats)).forEach(
          (chance, seat) => (chanceError = Math.max(chanceError, Math.abs(chance - fromTable[seat]))),
        );
      }
    }
    rows.push([
      `${ruleset.name}, ${graph.size} positions`,
      ...[turnsError, curveError, chanceError].map((error) => error.toExponential(1)),
    ]);
  }
  printTable(rows);
}

async function strength() {
  const pairs = [
    ['expert', 'casual'],
    ['casual', 'random'],
    ['expert', 'random'],
  ];
  const matches = [[`wins of ${MATCH_GAMES} games`, ...pairs.map((pair) => pair.join(' v '))]];
  const losses = [['loss of a wrong choice', 'wrong', 'p25', 'p50', 'p75', 'p90', 'p99']];
  for (const ruleset of SOLVED) {
    const table = await tableOf(ruleset, ruleset.defaultOptions(2));
    const gamesOf = function* (bots, count) {
      for (let game = 0; game < count; game++) yield play(ruleset, table, bots, `match ${game}`);
    };
    const rate = (bots) => {
      let wins = 0;
      for (const { state } of gamesOf(bots, MATCH_GAMES)) wins += Number(winnerOf(state) === 0);
      return (wins / MATCH_GAMES).toFixed(3);
    };
    matches.push([ruleset.name, ...pairs.map(rate)]);
    for (const bot of ['random', 'casual', 'expert']) {
      const all = [...gamesOf([bot, bot], REVIEWED_GAMES)].flatMap(({ setup, entries }) =>
        review(new Analyst(setup, table), setup, entries).moves.flatMap(({ choice }) => choice?.loss ?? []),
      );
      const wrong = all.filter((loss) => loss > 0);
      const spread = [0.25, 0.5, 0.75, 0.9, 0.99].map((share) => (percentile(wrong, share) ?? 0).toFixed(4));
      losses.push([
        `${ruleset.name}, ${bot}`,
        `${((100 * wrong.length) / all.length).toFixed(1)}%`,
        ...spread,
      ]);
    }
  }
  printTable(matches);
  printTable(losses);
}

async function main() {
  const named = process.argv.slice(2);
  if (named[0] === '--build') return buildOne(SOLVED.find(({ id }) => id === named[1]));
  console.log(`${machine()}\n`);
  for (const part of [building, houseRules, speed, accuracy, strength])
    if (named.length === 0 || named.includes(part.name)) await part();
}

main();
