import { type Static, type TObject, type TSchema, Type } from '@sinclair/typebox';
import { walk } from '../engine/core/board';
import { isHouseRule } from '../engine/core/house-rules';
import type { Language, Values } from '../engine/core/language';
import type { Ruleset } from '../engine/core/ruleset';
import { nullable, object, text } from '../platform/schema/shorthands';
import { optionsRequestSchema } from './options';

export const optionLabelsSchema = Type.Array(
  object(
    {
      name: text('As in `options`.'),
      label: text(),
      isHouseRule: Type.Boolean({
        description: "A game's `options` hold a house rule only if it differs from its default.",
      }),
      values: Type.Array(
        object({ value: nullable(Type.Unknown()), label: text() }, { title: 'OptionValueLabel' }),
      ),
    },
    { title: 'OptionLabel' },
  ),
  { description: 'For a form: a label for each option, and for each value that it can have.' },
);

function everyValue({ enum: values, type, minimum, maximum }: TSchema): Values[string][] {
  if (values) return values as Values[string][];
  if (type === 'boolean') return [true, false];
  return [...([type].flat().includes('null') ? [null] : []), ...walk(minimum as number, maximum as number)];
}

export const optionLabels = (ruleset: Ruleset, { say }: Language): Static<typeof optionLabelsSchema> =>
  Object.entries(ruleset.schemas.options.properties).map(([name, schema]) => ({
    name,
    label: say(ruleset.words.options[name].label),
    isHouseRule: isHouseRule(ruleset, name),
    values: everyValue(schema).map((value) => ({
      value,
      label: say(...ruleset.words.options[name].value(value)),
    })),
  }));

/** The schema of a new game's options, with its descriptions in one language. */
export function describedOptions(ruleset: Ruleset, { say }: Language): TObject {
  const schema = optionsRequestSchema(ruleset);
  const properties = Object.entries(schema.properties).map(
    ([name, option]) =>
      [name, { ...option, description: say(ruleset.words.options[name].description) }] as const,
  );
  return { ...schema, properties: Object.fromEntries(properties) };
}
