// Records the contract's example answers from the built service, and prints them as JSON.
//
// To give a new route its example, add one `show` call to a scene in games.js or accounts.js. The errors that all
// routes share are recorded for it by refusals.js.
const { format, resolveConfig } = require('prettier');
const { accounts, operations, operator, players } = require('./accounts');
const { devices } = require('./devices');
const { firstGame, ratedGame, records, rulesets, tables } = require('./games');
const { overview } = require('./overview');
const { pictures } = require('./pictures');
const { Recorder } = require('./recorder');
const { refusals } = require('./refusals');
const { removals } = require('./removals');
const { withService } = require('./service');

/** In order: a scene may use what the earlier ones returned. */
const SCENES = [
  players,
  rulesets,
  firstGame,
  ratedGame,
  tables,
  records,
  accounts,
  devices,
  operator,
  overview,
  operations,
  removals,
  pictures,
  refusals,
];

async function record(service) {
  const recorder = await Recorder.on(service);
  const { call, show, refuse, routes } = recorder;
  const cast = { ...service, call, show, refuse, routes };
  for (const scene of SCENES) Object.assign(cast, await scene(cast));
  return recorder.finish();
}

async function main() {
  const json = JSON.stringify(await withService(record));
  process.stdout.write(await format(json, { ...(await resolveConfig(__filename)), parser: 'json' }));
}

main().catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
