import { type TObject, type TSchema, Type } from '@sinclair/typebox';
import { withoutUsualRules } from '../engine/core/house-rules';
import type { Options, Ruleset } from '../engine/core/ruleset';
import { RULESETS } from '../engine/rulesets/registry';
import { invalidField } from '../platform/errors/problem';
import { CustomField, valueInQuery } from '../platform/http/fields';
import { faultIn } from '../platform/schema/check';
import { anyOptionsSchema } from './ruleset.schemas';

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

function valuesOf({ enum: values, type, minimum, maximum }: TSchema): string {
  if (Array.isArray(values)) return `one of ${values.join(', ')}`;
  if (type === 'boolean') return 'true or false';
  return `a whole number from ${minimum} to ${maximum}${[type].flat().includes('null') ? ', or null' : ''}`;
}

/** The complaint about an option that is unknown or has a wrong value. It says what is allowed. */
export function whatIsAllowed({ name: game, schemas }: Ruleset, name: string): string {
  const { properties } = schemas.options;
  return Object.hasOwn(properties, name)
    ? `must be ${valuesOf(properties[name])}`
    : `is not an option of ${game}, whose options are ${Object.keys(properties).join(', ')}`;
}

/**
 * The given options over the defaults, without the house rules that change nothing. Throws the error that `refuse`
 * makes if one is not valid.
 */
export function resolveOptions(
  ruleset: Ruleset,
  seatCount: number,
  given: object = {},
  refuse: (path: string, complaint: string) => Error = invalidField,
): Options {
  const options = { ...ruleset.defaultOptions(seatCount), ...given };
  const fault = faultIn('', options, ruleset.schemas.options);
  if (fault) throw refuse(`options.${fault.path}`, whatIsAllowed(ruleset, fault.path));
  if ((options.firstSeat ?? 0) >= seatCount)
    throw refuse('options.firstSeat', `must be a seat from 0 to ${seatCount - 1}, or null`);
  return withoutUsualRules(ruleset, options);
}

/** Options that came as text, read as this ruleset's. `resolveOptions` checks them. */
export function optionsInQuery({ schemas }: Ruleset, query: object): object {
  const options = Object.entries(query).map(([name, text]) => {
    const schema = schemas.options.properties[name] as TSchema | undefined;
    return [name, schema ? valueInQuery(String(text), schema) : String(text)] as const;
  });
  return Object.fromEntries(options);
}

export function whyNotSeatCount({ name, seats: { min, max } }: Ruleset, seatCount: number): string | null {
  if (seatCount >= min && seatCount <= max) return null;
  return `must come to ${min === max ? min : `${min} to ${max}`} seats for ${name}, not ${seatCount}`;
}
