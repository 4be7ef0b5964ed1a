// Preloaded into a server, or a command.
const { chase } = require('tsx/cjs/api').require('./chase.ts', __filename);
const { RULESETS } = require('../../../dist/src/engine/rulesets/registry');

Object.assign(require('../../../dist/src/engine/languages/en.json'), require('./en.json'));
RULESETS.push(chase);
