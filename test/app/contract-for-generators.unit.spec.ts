import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RULESETS } from '../../src/engine/rulesets/registry';
import { contract } from '../support/contract';
import { operationsIn } from '../support/openapi';

// The rules for generators in docs/development.md, held for every schema in the document.

const TS_LIB = dirname(require.resolve('typescript'));
const TYPESCRIPT = readdirSync(TS_LIB)
  .filter((file) => /^lib\.(es.*|dom)\.d\.ts$/.test(file))
  .flatMap(
    (file) =>
      readFileSync(join(TS_LIB, file), 'utf8').match(/(?<=^(interface|type|declare \w+) )\w+/gm) ?? [],
  );

/** Types that are in scope without an import. */
const BUILT_IN = new Set([
  ...TYPESCRIPT,
  // Java
  ...`Byte Character Class Comparable Deprecated Double Enum Exception Float Integer Iterable Long Module Override
    Package Process Record Runnable Runtime Short System Thread Throwable Void`.split(/\s+/),
  // Kotlin, Swift, Rust, C# and Python
  ...`Action Any Bool Box Char Clock Collection Dictionary Duration Int List Nothing Option Optional Pair Result
    Sequence Task Type Unit Vec Warning`.split(/\s+/),
]);

const resolve = (document, schema) =>
  schema.$ref ? document.components.schemas[schema.$ref.split('/').pop()] : schema;

/** Every schema that can be reached from these, each with the name of its place. */
function reachedFrom(document, roots) {
  const found = new Map();
  function visit(place, given) {
    if (typeof given !== 'object' || found.has(given)) return;
    found.set(given, place);
    if (given.$ref) visit(given.$ref.split('/').pop(), resolve(document, given));
    for (const [name, field] of Object.entries(given.properties ?? {})) visit(`${place}.${name}`, field);
    for (const inner of [
      given.items,
      given.additionalProperties,
      given.anyOf,
      given.oneOf,
      given.allOf,
    ].flat())
      visit(place, inner);
  }
  for (const [place, schema] of roots) visit(place, schema);
  return [...found].map(([schema, place]) => ({ schema, place }));
}

const inContent = (place, content = {}) => Object.values(content).map(({ schema }) => [place, schema]);

const inAnswers = (document) =>
  reachedFrom(
    document,
    operationsIn(document).flatMap(({ operationId, responses }) =>
      Object.values(responses).flatMap(({ content }) => inContent(operationId, content)),
    ),
  );

const inRequests = (document) =>
  reachedFrom(
    document,
    operationsIn(document).flatMap(({ operationId, parameters, requestBody }) => [
      ...parameters.map(({ name, schema }) => [`${operationId}.${name}`, schema]),
      ...inContent(operationId, requestBody?.content),
    ]),
  );

const everywhere = (document) => [...inAnswers(document), ...inRequests(document)];

const placesWhere = (found, isAtFault) => [...new Set(found.filter(isAtFault).map(({ place }) => place))];

function hasOneBranchPerValue(document, { oneOf, discriminator }) {
  if (!oneOf || !discriminator?.mapping) return false;
  const { propertyName, mapping } = discriminator;
  return (
    Object.keys(mapping).length === oneOf.length &&
    oneOf.every((branch) => {
      const { properties, required = [] } = resolve(document, branch);
      const values = properties?.[propertyName]?.enum ?? [];
      return (
        required.includes(propertyName) &&
        values.length === 1 &&
        branch.$ref &&
        mapping[values[0]] === branch.$ref
      );
    })
  );
}

/** Branches of different JSON types cannot be taken for each other. */
function differInType(document, branches) {
  const types = branches.flatMap((branch) => resolve(document, branch).type ?? 'object');
  return new Set(types).size === types.length;
}

const ambiguousUnions = (document) =>
  placesWhere(everywhere(document), ({ schema }) => {
    const branches = schema.anyOf ?? schema.oneOf;
    return branches && !differInType(document, branches) && !hasOneBranchPerValue(document, schema);
  });

const defaultsInAnswers = (document) => placesWhere(inAnswers(document), ({ schema }) => 'default' in schema);

const OPTION_NAMES = RULESETS.flatMap(({ schemas }) => Object.keys(schemas.options.properties));

const defaultsOfOptions = (document) =>
  placesWhere(
    inRequests(document),
    ({ schema, place }) => 'default' in schema && OPTION_NAMES.includes(place.split('.').pop()),
  );

const builtInNames = ({ components }) => Object.keys(components.schemas).filter((name) => BUILT_IN.has(name));

/** Java generators drop what `patternProperties` holds, and take the values of an open map for text. */
const untypedMaps = (document) =>
  placesWhere(
    everywhere(document),
    ({ schema: { type, properties, additionalProperties } }) =>
      type === 'object' && !properties && Object.keys(additionalProperties ?? {}).length === 0,
  );

it.each([
  ['a union whose branches can be confused', ambiguousUnions],
  ['a default in an answer', defaultsInAnswers],
  ["a default for a ruleset's option", defaultsOfOptions],
  ['a schema named like a built-in type', builtInNames],
  ['a map that does not say what it holds', untypedMaps],
])('the contract never has %s', (_what, faultsIn) => {
  expect(faultsIn(contract)).toEqual([]);
});

it.each([
  ['Entry', ambiguousUnions, ({ Entry }) => delete Entry.discriminator],
  ['Entry', ambiguousUnions, ({ ResignEntry }) => ResignEntry.properties.type.enum.push('leave')],
  ['Turn.seat', defaultsInAnswers, ({ Turn }) => (Turn.properties.seat.default = 0)],
  [
    'GameOptionsRequest.beads',
    defaultsOfOptions,
    ({ GameOptionsRequest }) => (GameOptionsRequest.properties.beads.default = 5),
  ],
  ['Report', builtInNames, (schemas) => (schemas.Report = {})],
  [
    'Turn.extra',
    untypedMaps,
    ({ Turn }) => (Turn.properties.extra = { type: 'object', additionalProperties: true }),
  ],
])('a fault put into %s is found (%#)', (place, faultsIn, spoil) => {
  const copy = JSON.parse(JSON.stringify(contract));
  spoil(copy.components.schemas);
  expect(faultsIn(copy)).toEqual([place]);
});
