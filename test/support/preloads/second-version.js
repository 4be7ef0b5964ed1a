// Preloaded into a server: Hyena gets a second version, with a new option, in which mothers begin in the village.
const { Type } = require('@sinclair/typebox');
const english = require('../../../dist/src/engine/languages/en.json');
const { RETIRED_RULESETS, RULESETS } = require('../../../dist/src/engine/rulesets/registry');

const place = RULESETS.findIndex(({ id }) => id === 'hyena');
const first = RULESETS[place];
const options = Type.Object(
  { ...first.schemas.options.properties, dowry: Type.Integer({ minimum: 0, maximum: 9 }) },
  { title: 'HyenaOptionsV2' },
);

Object.assign(english, { dowry: 'Dowry', 'dowry.value': '{tabas} tabas' });
const dowry = { label: 'dowry', description: 'dowry', value: (tabas) => ['dowry.value', { tabas }] };

RETIRED_RULESETS.push(first);
RULESETS[place] = {
  ...first,
  rulesVersion: 2,
  words: { ...first.words, options: { ...first.words.options, dowry } },
  schemas: { ...first.schemas, options },
  race: { ...first.race, variantOf: (chosen) => ({ ...first.race.variantOf(chosen), dowry: 0 }) },
  defaultOptions: (seatCount) => ({ ...first.defaultOptions(seatCount), dowry: 3 }),
  startPosition: ({ dowry }, seatCount) => ({
    beads: Array(seatCount).fill({ role: 'mother', leg: 'outward', space: 0, tabas: dowry }),
  }),
};
