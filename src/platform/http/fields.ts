import { applyDecorators } from '@nestjs/common';
import { type TObject, type TSchema, Type } from '@sinclair/typebox';
import { Type as NestedType, Transform } from 'class-transformer';
import * as check from 'class-validator';
import { integer, oneOf, time, uuid } from '../schema/shorthands';
import { Documented, type DtoClass, type FieldOptions, schemaOfDto } from './dto-schema';

// A field's rule is stated once, as a JSON Schema. The contract shows it, and class-validator enforces it.

export const MAX_INT32 = 2 ** 31 - 1;

/** The class-transformer group of a query, in which every value arrives as text. */
export const FROM_QUERY = 'query';

const TYPES = {
  integer: check.isInt,
  boolean: check.isBoolean,
  string: check.isString,
  array: check.isArray,
  object: check.isObject,
};

type Test = (value: unknown) => boolean;

/** The check for each keyword. `type` is first, so the rest may rely on it. An object's properties are checked elsewhere. */
const KEYWORDS = Object.entries<(value: never, rule: never) => boolean>({
  type: (value, type: keyof typeof TYPES) => TYPES[type](value),
  enum: check.isIn,
  minimum: check.min,
  maximum: check.max,
  pattern: check.matches,
  format: (value, format) => format === 'uuid' && check.isUUID(value, 'loose'),
  minLength: (text: string, least: number) => check.arrayMinSize([...text], least),
  maxLength: (text: string, most: number) => check.arrayMaxSize([...text], most),
  minItems: check.arrayMinSize,
  maxItems: check.arrayMaxSize,
  items: (list: unknown[], item: TSchema) => list.every(testOf(item)),
  anyOf: (value, schemas: TSchema[]) => schemas.some((schema) => testOf(schema)(value)),
});

export function testOf(schema: TSchema): Test {
  const rules = KEYWORDS.filter(([name]) => name in schema).map(([name, holds]) => ({
    holds,
    rule: (name === 'pattern' ? new RegExp(schema.pattern as string) : schema[name]) as never,
  }));
  return (value) => rules.every(({ holds, rule }) => holds(value as never, rule));
}

export const satisfies = (complaint: string, test: Test): PropertyDecorator =>
  check.ValidateBy({ name: complaint, validator: { validate: test } }, { message: `$property ${complaint}` });

const fromText = (convert: (text: string) => unknown, groups?: string[]): PropertyDecorator =>
  Transform(({ value }: { value: unknown }) => (typeof value === 'string' ? convert(value) : value), {
    groups,
  });

export function valueInQuery(text: string, { type }: TSchema): unknown {
  const types = [type as unknown].flat();
  if (types.includes('integer') && /^-?\d+$/.test(text)) return Number(text);
  // PowerShell and Python write True.
  if (types.includes('boolean') && /^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return text;
}

/** Give a `test` only where the rule differs from the schema. */
export function CustomField(
  schema: TSchema,
  expected: string,
  options: FieldOptions = {},
  test = testOf(schema),
): PropertyDecorator {
  // Not @IsOptional, which would let null through as well.
  const isGiven = (_dto: object, value: unknown): boolean =>
    value !== undefined && !(options.nullable && value === null);
  return applyDecorators(
    Documented({ ...options, schema }),
    fromText((text) => valueInQuery(text, schema), [FROM_QUERY]),
    options.required
      ? check.IsDefined({ message: '$property is required, and may not be null' })
      : check.ValidateIf(isGiven),
    satisfies(`must be ${expected}`, test),
  );
}

export const IntField = (min: number, max: number, options?: FieldOptions): PropertyDecorator =>
  CustomField(integer(min, max), `a whole number from ${min} to ${max}`, options);

export const BoolField = (options?: FieldOptions): PropertyDecorator =>
  CustomField(Type.Boolean(), 'true or false', options);

export const EnumField = (values: readonly string[], options?: FieldOptions): PropertyDecorator =>
  CustomField(oneOf(values), `one of ${values.join(', ')}`, options);

export const UuidField = (options?: FieldOptions): PropertyDecorator =>
  applyDecorators(
    CustomField(uuid(), 'a UUID', options),
    fromText((text) => text.toLowerCase()),
  );

export const PatternField = (pattern: RegExp, expected: string, options?: FieldOptions): PropertyDecorator =>
  CustomField(Type.String({ pattern: pattern.source }), expected, options);

export const hasTextLength = (value: string, maxLength: number): boolean =>
  value !== '' && [...value].length <= maxLength;

export const isStorableText = (value: string): boolean => value.isWellFormed() && !value.includes('\0');

export const TextField = (maxLength: number, options?: FieldOptions): PropertyDecorator =>
  applyDecorators(
    CustomField(Type.String({ minLength: 1, maxLength }), `text of 1 to ${maxLength} characters`, options),
    satisfies(
      'may not hold a NUL or a lone surrogate',
      (value) => typeof value !== 'string' || isStorableText(value),
    ),
  );

/**
 * A date, or a time as ISO 8601, psql (`19:03:47+01`) or git (`19:03:47 +0100`) writes it, or with `UTC` after it.
 * An offset's plus sign arrives as a space if the URL was not encoded.
 */
const TIME =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)(?: ?([ +-]\d\d)(?::?(\d\d))?| ?(?:Z|UTC|GMT))?)?$/i;

/** Gives back the text, or an invalid date, if it is not such a time. */
export function timeIn(text: string): Date | string {
  const [, day, clock = '00:00', hours = '+00', minutes = '00'] = TIME.exec(text) ?? [];
  // Date alone would take 30 February.
  if (!check.isISO8601(day, { strict: true }) || day < '0002') return text;
  return new Date(`${day}T${clock}${hours.replace(' ', '+')}:${minutes}`);
}

export const TimeField = (options?: FieldOptions): PropertyDecorator =>
  applyDecorators(
    CustomField(time(), 'an ISO time, such as 2030-01-31T18:00:00Z', options, check.isDate),
    fromText(timeIn),
  );

export const Trimmed = (): PropertyDecorator => fromText((text) => text.trim());

export const NestedField = (dto: DtoClass, options?: FieldOptions): PropertyDecorator =>
  applyDecorators(
    CustomField(schemaOfDto(dto), 'an object', options),
    NestedType(() => dto),
    check.ValidateNested(),
  );

/** For fields that are known only as data: `fieldFor` gives each schema its decorator. */
export const FieldsFrom =
  ({ properties }: TObject, fieldFor: (schema: TSchema) => PropertyDecorator): ClassDecorator =>
  (dto) =>
    Object.entries(properties).forEach(([name, schema]) => fieldFor(schema)(dto.prototype as object, name));
