import { type SchemaOptions, type TObject, type TSchema, Type } from '@sinclair/typebox';
import { anyOf, distinct, nullable } from './shorthands';

// Merges alternative schemas, such as each ruleset's moves, into one that accepts them all. The contract
// publishes that in place of an `anyOf`, which generated clients handle badly: they take the first branch that
// fits, or mix the branches, and lose fields either way.

const LOWER_BOUNDS = ['minimum', 'minItems', 'minLength'];
const UPPER_BOUNDS = ['maximum', 'maxItems', 'maxLength'];

const unique = <T>(values: T[]): T[] => [...new Set(values)];

/** A schema's alternatives, each of one JSON type. */
function alternativesIn(schema: TSchema): TSchema[] {
  if (schema.anyOf) return (schema.anyOf as TSchema[]).flatMap(alternativesIn);
  return [schema.type as string | string[]].flat().map((type) => ({ ...schema, type }));
}

/** The loosest of the values that the schemas give a keyword, or undefined if one of them sets no limit. */
function loosest(keyword: string, schemas: TSchema[]): unknown {
  const values = schemas.map((schema): unknown => schema[keyword]);
  if (values.includes(undefined)) return undefined;
  if (LOWER_BOUNDS.includes(keyword)) return Math.min(...(values as number[]));
  if (UPPER_BOUNDS.includes(keyword)) return Math.max(...(values as number[]));
  if (keyword === 'enum') return unique(values.flat());
  if (keyword === 'items') return merged(values as TSchema[]);
  return unique(values.map((value) => JSON.stringify(value))).length === 1 ? values[0] : undefined;
}

function mergedOfOneType(schemas: TSchema[]): TSchema {
  if (distinct(schemas).length === 1) return schemas[0];
  const { title: _title, description: _description, ...first } = schemas[0];
  const limits = Object.fromEntries(
    Object.keys(first)
      .filter((keyword) => keyword !== 'properties' && keyword !== 'required')
      .map((keyword) => [keyword, loosest(keyword, schemas)] as const)
      .filter(([, value]) => value !== undefined),
  );
  return schemas.every(({ properties }) => properties)
    ? mergedObject(schemas as TObject[], limits)
    : Type.Unsafe(limits);
}

/** One schema that accepts whatever any of these does. It has an `anyOf` only between different JSON types. */
export function merged(schemas: readonly TSchema[]): TSchema {
  if (distinct(schemas).length === 1) return schemas[0];
  const alternatives = schemas.flatMap(alternativesIn);
  const types = unique(alternatives.map(({ type }) => type as string));
  const ofEachType = types
    .filter((type) => type !== 'null')
    .map((type) => mergedOfOneType(alternatives.filter((schema) => schema.type === type)));
  const schema = ofEachType.length === 1 ? ofEachType[0] : anyOf(ofEachType);
  const description = unique(schemas.flatMap((one) => one.description ?? [])).join(' ');
  return { ...(types.includes('null') ? nullable(schema) : schema), ...(description && { description }) };
}

/** One object with the fields of all of these. It requires those that they all require. */
export function mergedObject(objects: readonly TObject[], options?: SchemaOptions): TObject {
  const names = unique(objects.flatMap(({ properties }) => Object.keys(properties)));
  const fields = names.map((name) => {
    const schema = merged(objects.flatMap(({ properties }) => properties[name] ?? []));
    const isRequired = objects.every(({ required }) => required?.includes(name));
    return [name, isRequired ? schema : Type.Optional(schema)] as const;
  });
  return Type.Object(Object.fromEntries(fields), options);
}
