import { type TObject, type TSchema, Type } from '@sinclair/typebox';
import type { Options, Ruleset } from '../../engine/core/ruleset';
import { RULESETS } from '../../engine/rulesets/registry';
import { invalidField, invalidParameter } from '../../platform/errors/problem';
import { CustomField, valueInQuery } from '../../platform/http/fields';
import { faultIn } from '../../schema/check';
import { anyOptionsSchema } from '../contract/ruleset.schemas';

/** A ruleset's options as they are sent, with their defaults: any may be left out. */
export const optionsRequestSchema = ({ schemas, typeName }: Ruleset): TObject =>
  Type.Partial(schemas.options, { title: `${typeName}OptionsRequest`, additionalProperties: false });

/** An option's description in the contract: which rulesets take it, and with what default. */
function describeOption(name: string): string {
  const idsByText = new Map<string, string[]>();
  for (const { id, schemas } of RULESETS.filter(({ schemas }) => name in schemas.options.properties)) {
    const option = schemas.options.properties[name];
    const usual = 'default' in option && `The default is \`${JSON.stringify(option.default)}\`.`;
    const text = [option.description, usual].filter(Boolean).join(' ');
    idsByText.set(text, [...(idsByText.get(text) ?? []), id]);
  }
  return [...idsByText].map(([text, ids]) => `For ${ids.join(', ')}: ${text}`).join('\n\n');
}

export const anyOptionsRequestSchema = Type.Object(
  Object.fromEntries(
    Object.entries(anyOptionsSchema.properties).map(([name, schema]) => [
      name,
      Type.Optional({ ...schema, description: describeOption(name) }),
    ]),
  ),
  { title: 'GameOptionsRequest', additionalProperties: false },
);

export const OptionsField = (): PropertyDecorator =>
  CustomField(anyOptionsRequestSchema, 'an object', {
    description: "Any of the ruleset's options. The rest take their defaults.",
  });

/** The given options over the defaults. Throws the problem that `refuse` makes if one is not valid. */
export function resolveOptions(
  ruleset: Ruleset,
  seatCount: number,
  given: object = {},
  refuse = invalidField,
): Options {
  const options = { ...ruleset.defaultOptions(seatCount), ...given };
  const fault = faultIn('options', options, ruleset.schemas.options);
  if (fault) throw refuse(fault.path, fault.complaint);
  if ((options.firstSeat ?? 0) >= seatCount)
    throw refuse('options.firstSeat', `must be a seat from 0 to ${seatCount - 1}, or null`);
  return options;
}

function valuesOf({ enum: values, type, minimum, maximum }: TSchema): string {
  if (Array.isArray(values)) return `one of ${values.join(', ')}`;
  return type === 'boolean' ? 'true or false' : `a whole number from ${minimum} to ${maximum}`;
}

/** Options that came as text, read as this ruleset's. */
export function optionsInQuery({ name: game, schemas }: Ruleset, query: object): object {
  const options = Object.entries(query).map(([name, text]) => {
    const schema = schemas.options.properties[name] as TSchema | undefined;
    if (!schema) throw invalidParameter(name, `is not an option of ${game}`);
    const value = valueInQuery(String(text), schema);
    if (faultIn('', value, schema)) throw invalidParameter(name, `must be ${valuesOf(schema)}`);
    return [name, value] as const;
  });
  return Object.fromEntries(options);
}

export function whyNotSeatCount({ name, seats: { min, max } }: Ruleset, seatCount: number): string | null {
  if (seatCount >= min && seatCount <= max) return null;
  return `must come to ${min === max ? min : `${min} to ${max}`} seats for ${name}, not ${seatCount}`;
}
