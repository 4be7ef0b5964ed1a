import { isDeepStrictEqual } from 'node:util';
import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { Document, isCollection, isMap, isPair, isScalar, visit } from 'yaml';
import { DEFAULT_ACCESS, securityOf } from '../../platform/routing/route-policy';
import { VERSION } from '../../platform/settings/package';
import { isJsonObject } from '../../platform/text/json-text';
import { INTRODUCTION, SECURITY_SCHEMES, TAGS } from './introduction';
import { type Endpoint, endpointsOf, type Example, type Operation, type Parameter } from './operations';
import { problemSchema } from './problem.schema';
import recorded from './recorded-answers.json';

// `npm run generate` records these from the running service: see scripts/examples/record.js.

/** By name. */
export const RECORDED_EXAMPLES: Record<string, Example> = recorded.examples;

/** By operation id and status, the names of an answer's examples. */
const NAMES: Record<string, Record<string, string[] | undefined> | undefined> = recorded.answers;

/** Gives each of an operation's answers its examples. A route that has not been recorded yet gets none. */
function addExamples({ operationId, responses }: Operation): void {
  for (const [status, { content = {} }] of Object.entries(responses)) {
    const references = NAMES[operationId]?.[status]?.map(
      (name) => [name, { $ref: `#/components/examples/${name}` }] as const,
    );
    if (references)
      for (const media of Object.values(content)) media.examples = Object.fromEntries(references);
  }
}

/** Replaces each schema that has a title with a reference, and collects it in `named`. Most recur many times, hence `done`. */
function withReferences(
  node: unknown,
  named: Record<string, object>,
  done = new Map<object, object>(),
): unknown {
  if (Array.isArray(node)) return node.map((item) => withReferences(item, named, done));
  if (!isJsonObject(node)) return node;
  if (!done.has(node)) {
    const fields = Object.entries(node).filter(([, value]) => value !== undefined);
    done.set(
      node,
      referenceTo(
        Object.fromEntries(fields.map(([key, value]) => [key, withReferences(value, named, done)])),
        named,
      ),
    );
  }
  return done.get(node);
}

function referenceTo(schema: Record<string, unknown>, named: Record<string, object>): object {
  const { title } = schema;
  if (typeof title !== 'string') return schema;

  // A field may describe its own use of a shared schema; that stays with the reference.
  const { description, ...shape } = schema;
  const { description: shared, ...known } = (named[title] ??= { title, ...schema }) as Record<
    string,
    unknown
  >;
  if (!isDeepStrictEqual(known, shape)) throw new Error(`Two different schemas are named ${title}`);
  return { $ref: `#/components/schemas/${title}`, ...(description !== shared && { description }) };
}

/**
 * Postman imports every optional parameter switched on, with an invented value. Given an empty set of examples it
 * leaves the value empty, which counts as absent. An example of '' would do that too, but would not fit the schema.
 */
const emptyIfOptional = (parameter: Parameter): Parameter =>
  parameter.required ? parameter : { ...parameter, examples: {} };

function complete({ path, operation }: Endpoint): void {
  // A plain Nest route says nothing of its token.
  operation.security ??= securityOf(DEFAULT_ACCESS.auth);
  // Nest lists parameters as their decorators happen to run.
  const rank = ({ name, in: place }: Parameter): number =>
    place === 'path' ? path.indexOf(`{${name}}`) : path.length + ['query', 'header'].indexOf(place);
  operation.parameters = operation.parameters.map(emptyIfOptional).sort((a, b) => rank(a) - rank(b));
  addExamples(operation);
}

/** Where `npm start` serves. A contract that is fetched names the address that it came from instead. */
const LOCAL_SERVER = 'http://127.0.0.1:3000';

export function createDocument(app: INestApplication): OpenAPIObject {
  const builder = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('Taba')
    .setDescription(INTRODUCTION)
    .setVersion(VERSION)
    .addServer(LOCAL_SERVER);
  for (const [name, scheme] of Object.entries(SECURITY_SCHEMES)) builder.addSecurity(name, scheme);
  for (const [name, description] of Object.entries(TAGS)) builder.addTag(name, description);

  const { paths, components, ...head } = SwaggerModule.createDocument(app, builder.build(), {
    autoTagControllers: false,
  });
  endpointsOf({ paths }).forEach(complete);
  const named: Record<string, object> = {};
  withReferences(problemSchema, named);
  const referringPaths = withReferences(paths, named) as OpenAPIObject['paths'];
  const schemas = Object.fromEntries(
    Object.entries({ ...components?.schemas, ...named }).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
  return {
    ...head,
    paths: referringPaths,
    components: { ...components, schemas, examples: RECORDED_EXAMPLES },
  };
}

const LINE_WIDTH = 110;
const LONGEST_ONE_LINER = 80;

/** A short list or object of plain values goes on one line. */
export function toYaml(contract: OpenAPIObject): string {
  // Many tools still read YAML 1.1, in which a time or the word `off` is no string unless it is quoted.
  const document = new Document(contract, { aliasDuplicateObjects: false, compat: 'yaml-1.1' });
  visit(document, (_key, node) => {
    if (!isCollection(node) || (isMap(node) && node.has('description'))) return;
    const isFlat = node.items.every((item) => isScalar(isPair(item) ? item.value : item));
    node.flow = isFlat && JSON.stringify(node).length <= LONGEST_ONE_LINER;
  });
  return document.toString({ lineWidth: LINE_WIDTH });
}
