// Preloaded into a server: Hyena of 1925 calls every position possible, even those that the solver's tables lack.
const { RULESETS } = require('../../../dist/src/engine/rulesets/registry');

const place = RULESETS.findIndex(({ id }) => id === 'hyena-1925');
RULESETS[place] = { ...RULESETS[place], whyImpossible: () => null };
