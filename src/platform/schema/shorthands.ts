import {
  type ObjectOptions,
  type SchemaOptions,
  type Static,
  type TInteger,
  type TObject,
  type TProperties,
  type TSchema,
  type TString,
  type TUnsafe,
  Type,
} from '@sinclair/typebox';

// Shorthands for JSON Schemas that double as static types. A schema with a `title` becomes a named
// component of the OpenAPI document.

export const object = <T extends TProperties>(properties: T, options?: ObjectOptions): TObject<T> =>
  Type.Object(properties, options);

export const oneOf = <const T extends string>(values: readonly T[], options?: SchemaOptions): TUnsafe<T> =>
  Type.Unsafe<T>({ type: 'string', enum: [...values], ...options });

export const integer = (minimum: number, maximum?: number, description?: string): TInteger =>
  Type.Integer({ minimum, ...(maximum !== undefined && { maximum }), ...(description && { description }) });

export const text = (description?: string): TString => Type.String(description ? { description } : {});

export const uuid = (description?: string): TString => ({ ...text(description), format: 'uuid' });

export const UUID_SOURCE = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';

export const time = (description?: string): TString => ({ ...text(description), format: 'date-time' });

export function nullable<T extends TSchema>(schema: T, description?: string): TUnsafe<Static<T> | null> {
  const isPlain = typeof schema.type === 'string' && !schema.title && !schema.enum;
  return Type.Unsafe({
    ...(isPlain ? { ...schema, type: [schema.type, 'null'] } : { anyOf: [schema, { type: 'null' }] }),
    ...(description && { description }),
  });
}

export const anyOf = <T>(schemas: readonly TSchema[], options?: SchemaOptions): TUnsafe<T> =>
  Type.Unsafe<T>({ anyOf: schemas, ...options });

export const distinct = <T extends TSchema>(schemas: readonly T[]): T[] => [
  ...new Map(schemas.map((schema) => [JSON.stringify(schema), schema])).values(),
];
