import type { TSchema } from '@sinclair/typebox';
import Ajv, { type ErrorObject, type ValidateFunction } from 'ajv';
import addFormats from 'ajv-formats';
import { UUID_SOURCE } from './shorthands';

// Validates values against JSON Schemas. This is for input that class-validator cannot describe: a ruleset's
// options and positions, and game records.

const ajv = addFormats(new Ajv({ allowUnionTypes: true }), ['date-time'])
  // Our own UUID format, because that of ajv-formats also accepts a urn: prefix, which Postgres refuses.
  .addFormat('uuid', new RegExp(`^${UUID_SOURCE}$`));
const validators = new WeakMap<TSchema, ValidateFunction>();

export interface SchemaFault {
  /** A dotted path that starts with the name given to `faultIn`, such as `options.beads`. */
  path: string;
  complaint: string;
  /** True if the shape is right, and only a value or a length is out of range. */
  isOutOfRange: boolean;
}

/** A copy in which every object refuses unknown fields. */
const closed = (schema: TSchema): object =>
  JSON.parse(JSON.stringify(schema), (_key, value: { type?: unknown; properties?: unknown } | null) =>
    value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value,
  ) as object;

function describe(name: string, { instancePath, keyword, params, message }: ErrorObject): SchemaFault {
  const { additionalProperty, missingProperty, allowedValues } = params as Record<
    string,
    string | string[] | undefined
  >;
  const path = [name, ...instancePath.split('/'), additionalProperty ?? missingProperty]
    .filter(Boolean)
    .join('.');
  const complaints: Record<string, string | undefined> = {
    additionalProperties: 'is not a known field',
    required: 'is required',
    enum: `must be one of ${String(allowedValues).replaceAll(',', ', ')}`,
    type: message?.replace(',', ' or '),
  };
  return {
    path,
    complaint: complaints[keyword] ?? message ?? 'is not valid',
    isOutOfRange: /^(min|max)/.test(keyword),
  };
}

/** The first way in which a value fails its schema, or null. */
export function faultIn(name: string, value: unknown, schema: TSchema): SchemaFault | null {
  let validate = validators.get(schema);
  if (!validate) validators.set(schema, (validate = ajv.compile(closed(schema))));
  return validate(value) || !validate.errors ? null : describe(name, validate.errors[0]);
}
