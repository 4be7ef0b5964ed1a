import { type TSchema, Type } from '@sinclair/typebox';
import { nullable } from '../schema/shorthands';

export type DtoClass<T extends object = object> = new () => T;

export interface FieldOptions {
  description?: string;
  required?: boolean;
  nullable?: boolean;
  /** For the docs; the service applies it. */
  default?: unknown;
}

export interface FieldSpec extends FieldOptions {
  schema: TSchema;
}

const FIELDS = Symbol('fields');

/** A DTO's documented fields, its base classes' included. */
export const fieldsOf = (dto: object): [string, FieldSpec][] =>
  (Reflect.getMetadata(FIELDS, dto) as [string, FieldSpec][] | undefined) ?? [];

export const Documented =
  (spec: FieldSpec): PropertyDecorator =>
  ({ constructor: dto }, name) =>
    Reflect.defineMetadata(FIELDS, [...fieldsOf(dto), [name, spec]], dto);

export const schemaOfField = (spec: FieldSpec): TSchema => ({
  ...(spec.nullable ? nullable(spec.schema) : spec.schema),
  ...(spec.description && { description: spec.description }),
  ...(spec.default !== undefined && { default: spec.default }),
});

export function schemaOfDto(dto: DtoClass): TSchema {
  const properties = fieldsOf(dto).map(([name, spec]) => {
    const schema = schemaOfField(spec);
    return [name, spec.required ? schema : Type.Optional(schema)] as const;
  });
  return Type.Object(Object.fromEntries(properties), {
    title: dto.name.replace(/Dto$/, 'Request'),
    additionalProperties: false,
  });
}
