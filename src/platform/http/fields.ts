import { applyDecorators } from '@nestjs/common';
import { type TObject, type TSchema, Type } from '@sinclair/typebox';
import Ajv, { type ValidateFunction } from 'ajv';
import { Type as NestedType, Transform } from 'class-transformer';
import * as check from 'class-validator';
import { integer, oneOf, time, uuid } from '../schema/shorthands';
import { Documented, type DtoClass, type FieldOptions, fieldsOf, schemaOfDto } from './dto-schema';

// A field's rule is stated once, as a JSON Schema. The contract shows it, and class-validator enforces it, with Ajv as the test.

export const MAX_INT32 = 2 ** 31 - 1;

/** The class-transformer group of a query, in which every value arrives as text. */
export const FROM_QUERY = 'query';

const ajv = new Ajv({
  meta: false,
  validateSchema: false,
  strictTypes: false,
  unicodeRegExp: false,
}).addFormat('uuid', (text) => check.isUUID(text, 'loose'));

type Test = (value: unknown) => boolean;

/** An object's properties are checked elsewhere, where a fault is told by its name. */
const withoutProperties = (schema: TSchema): object =>
  JSON.parse(JSON.stringify(schema), (_key, part: TSchema | null) =>
    part?.type === 'object' ? { type: 'object' } : part,
  ) as object;

/** The schema is compiled at its first use, so that it does not slow the start. Call this once: Ajv keeps what it compiles. */
export function testOf(schema: TSchema): Test {
  let validate: ValidateFunction | undefined;
  return (value) => (validate ??= ajv.compile(withoutProperties(schema)))(value);
}

/** A rule is in the group of its field's name, so that the pipe can leave out the fields that were not sent. */
export const satisfies =
  (complaint: string, test: Test): PropertyDecorator =>
  (dto, name) =>
    check.ValidateBy(
      { name: complaint, validator: { validate: (value) => value === undefined || test(value) } },
      { message: `$property ${complaint}`, groups: [String(name)] },
    )(dto, name);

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
  return applyDecorators(
    Documented({ ...options, schema }),
    fromText((text) => valueInQuery(text, schema), [FROM_QUERY]),
    ...(options.required ? [check.IsDefined({ message: '$property is required, and may not be null' })] : []),
    ...(options.nullable && !options.required ? [check.IsOptional()] : []),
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
    CustomField(
      schemaOfDto(dto),
      `an object, with the fields ${fieldsOf(dto)
        .map(([name]) => name)
        .join(', ')}`,
      options,
    ),
    NestedType(() => dto),
    check.ValidateNested(),
  );

/** For fields that are known only as data: `fieldFor` gives each schema its decorator. */
export const FieldsFrom =
  ({ properties }: TObject, fieldFor: (schema: TSchema) => PropertyDecorator): ClassDecorator =>
  (dto) =>
    Object.entries(properties).forEach(([name, schema]) => fieldFor(schema)(dto.prototype as object, name));
