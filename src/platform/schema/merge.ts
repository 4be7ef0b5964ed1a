import { type SchemaOptions, type TObject, type TSchema, type TUnsafe, Type } from '@sinclair/typebox';
import { anyOf, distinct, nullable, oneOf } from './shorthands';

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

/** The one kind of union that client generators agree on: a named branch for each value of one field. */
export const discriminated = <T>(
  field: string,
  branches: (readonly [value: string, schema: TObject])[],
  options: SchemaOptions,
): TUnsafe<T> =>
  Type.Unsafe<T>({
    ...options,
    oneOf: branches.map(([, schema]) => schema),
    discriminator: {
      propertyName: field,
      mapping: Object.fromEntries(
        branches.map(([value, { title }]) => [value, `#/components/schemas/${title}`]),
      ),
    },
  });

export const typesOf = ({ properties }: TObject): string[] => properties.type.enum as string[];

const pascalCase = (type: string): string =>
  type.replace(/(?:^|-)(\w)/g, (_match, letter: string) => letter.toUpperCase());

/**
 * A union told apart by `type`, in which objects that share a type share a branch. `branchOptions` gives a branch
 * its title, from a name such as `BearOff`.
 */
export function byType<T>(
  objects: readonly TObject[],
  branchOptions: (name: string) => SchemaOptions & { title: string },
  options: SchemaOptions,
): TUnsafe<T> {
  const branches = [...new Set(objects.flatMap(typesOf))].map((type) => {
    const sharers = objects
      .filter((schema) => typesOf(schema).includes(type))
      .map((schema) => Type.Object({ ...schema.properties, type: oneOf([type]) }));
    return [type, mergedObject(sharers, branchOptions(pascalCase(type)))] as const;
  });
  return discriminated('type', branches, options);
}
