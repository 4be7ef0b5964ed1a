// Parsing a contract and compiling its schemas takes seconds, so the test files of a worker share the result.
const Ajv = require('ajv/dist/2020');
const addFormats = require('ajv-formats');
const { parse } = require('yaml');

const jsonOfYaml = new Map();
const compiled = new Map();

function remembered(map, key, make) {
  if (!map.has(key)) map.set(key, make());
  return map.get(key);
}

const closeObjects = (_key, value) =>
  value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value;

/** A contract as JSON text, and an Ajv that knows it as `contract`. */
exports.compileContract = (yaml, isClosed) => {
  const json = remembered(jsonOfYaml, yaml, () => JSON.stringify(parse(yaml)));
  const ajv = remembered(compiled, isClosed + json, () =>
    addFormats(
      new Ajv({ strict: false, validateSchema: false, inlineRefs: false, code: { optimize: false } }),
    ).addSchema(JSON.parse(json, isClosed ? closeObjects : undefined), 'contract'),
  );
  return { json, ajv };
};
