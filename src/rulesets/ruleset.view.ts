import { type Static, type TObject, type TSchema, Type } from '@sinclair/typebox';
import { boardSchema, walk } from '../engine/core/board';
import { isHouseRule } from '../engine/core/house-rules';
import type { Language, Values } from '../engine/core/language';
import { botsOf, type Options, type Ruleset } from '../engine/core/ruleset';
import { DIE, type Thrower } from '../engine/core/throws';
import { BOTS, COLORS } from '../engine/core/vocabulary';
import { rulesText } from '../engine/core/words';
import { reasonsOf } from '../engine/frames/narration';
import { RULESET_IDS } from '../engine/rulesets/catalogue';
import { pageSchema } from '../platform/http/page';
import { integer, nullable, object, oneOf, text } from '../platform/schema/shorthands';
import { optionsRequestSchema } from './options';
import { anyOptionsSchema, throwValueSchema } from './ruleset.schemas';

const optionLabelsSchema = Type.Array(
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
function describedOptions(ruleset: Ruleset, { say }: Language): TObject {
  const schema = optionsRequestSchema(ruleset);
  const properties = Object.entries(schema.properties).map(
    ([name, option]) =>
      [name, { ...option, description: say(ruleset.words.options[name].description) }] as const,
  );
  return { ...schema, properties: Object.fromEntries(properties) };
}

const throwerSchema = object(
  {
    kind: oneOf(['die', 'sticks'], { description: 'One six-sided die, or two-sided sticks.' }),
    count: integer(1, undefined, 'How many `faces` a throw has.'),
    values: Type.Array(integer(0), {
      description:
        "A throw's value, by the die's face less one, or by the number of sticks that show an odd face.",
    }),
    odds: Type.Array(
      object({ value: throwValueSchema, ways: integer(1), outOf: integer(1), probability: Type.Number() }),
    ),
  },
  { title: 'Thrower' },
);

/** Spelt out, since Java generators read a free-form object as one with no fields, or with only text in them. */
const jsonSchemaOfOptions = Type.Unsafe<TObject>(
  object(
    {
      title: text(),
      type: oneOf(['object']),
      properties: Type.Unknown(),
      additionalProperties: Type.Boolean(),
    },
    { title: 'OptionsSchema', description: "A JSON Schema for a new game's `options`, with their defaults." },
  ),
);

export const rulesetSchema = object(
  {
    id: oneOf(RULESET_IDS),
    name: text(),
    rulesVersion: integer(1),
    formOf: nullable(text(), 'The id of the game of which this is a historical form.'),
    hasSolver: Type.Boolean({
      description: 'Without one, it has no analysis or review, and only the random bot.',
    }),
    summary: text(),
    history: text(),
    rules: Type.Array(
      object(
        {
          id: text('The same in every language.'),
          title: text(),
          rules: Type.Array(text()),
          rulings: Type.Array(text(), { description: 'How Taba settles what the sources leave open.' }),
        },
        { title: 'RulesSection' },
      ),
    ),
    reasons: Type.Array(object({ code: text(), text: text() }, { title: 'RuleReason' }), {
      description: 'Every `reason` that a frame or an `illegal-move` can give, with its text.',
    }),
    seats: object({ min: integer(2), max: integer(2) }),
    optionsSchema: jsonSchemaOfOptions,
    optionLabels: optionLabelsSchema,
    options: Type.Unsafe<Options>({
      ...anyOptionsSchema,
      description: 'Those in the query, over the defaults. A house rule that has its default is left out.',
    }),
    colors: Type.Array(oneOf(COLORS)),
    bots: Type.Array(oneOf(BOTS)),
    throw: throwerSchema,
    openingThrow: throwerSchema,
    board: boardSchema,
  },
  { title: 'Ruleset' },
);
export type RulesetView = Static<typeof rulesetSchema>;

export const rulesetPageSchema = pageSchema('RulesetPage', rulesetSchema);

const throwerView = ({ kind, count, values, odds }: Thrower): Static<typeof throwerSchema> => ({
  kind,
  count,
  values: [...values],
  odds: [...odds],
});

export function rulesetView(ruleset: Ruleset, options: Options, language: Language): RulesetView {
  const { summary, history, sections } = rulesText(ruleset.words, options, language);
  return {
    id: ruleset.id,
    name: language.say(ruleset.words.name),
    rulesVersion: ruleset.rulesVersion,
    formOf: ruleset.formOf ?? null,
    hasSolver: ruleset.race !== undefined,
    summary,
    history,
    rules: sections,
    reasons: Object.entries(reasonsOf(ruleset, options)).map(([code, message]) => ({
      code,
      text: language.say(...message),
    })),
    seats: ruleset.seats,
    optionsSchema: describedOptions(ruleset, language),
    optionLabels: optionLabels(ruleset, language),
    options,
    colors: [...COLORS],
    bots: [...botsOf(ruleset)],
    throw: throwerView(ruleset.thrower),
    openingThrow: throwerView(DIE),
    board: ruleset.picture.board(options),
  };
}
