import type { JSX } from 'preact';
import type { Ruleset } from '../api/types';
import { capitalised, letterOf } from '../common/words';

export type Options = Record<string, unknown>;

interface OptionSchema {
  type: string | string[];
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  default?: unknown;
  description?: string;
}

export const numbersFrom = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

interface SelectProps<T> {
  label: string;
  value: T;
  choices: [T, string][];
  hint?: string;
  onPick: (value: T) => void;
}

export function Select<T>({ label, value, choices, hint, onPick }: SelectProps<T>): JSX.Element {
  return (
    <label class="field" title={hint}>
      {label}
      <select onChange={(event) => onPick(choices[event.currentTarget.selectedIndex][0])}>
        {choices.map(([choice, text]) => (
          <option selected={choice === value}>{text}</option>
        ))}
      </select>
    </label>
  );
}

function choicesOf(name: string, schema: OptionSchema, seatCount: number): [unknown, string][] {
  if (name === 'firstSeat')
    return [
      [undefined, 'Throw for it'],
      ...numbersFrom(0, seatCount - 1).map((seat): [number, string] => [seat, `Seat ${letterOf(seat)}`]),
    ];
  const values =
    schema.enum ??
    (schema.type === 'boolean' ? [true, false] : numbersFrom(schema.minimum ?? 0, schema.maximum ?? 0));
  const choices = values.map((value): [unknown, string] => [
    value,
    typeof value === 'boolean' ? (value ? 'On' : 'Off') : capitalised(String(value).replaceAll('-', ' ')),
  ]);
  return 'default' in schema ? choices : [[undefined, 'Usual'], ...choices];
}

interface Props {
  ruleset: Ruleset;
  seatCount: number;
  options: Options;
  onChange: (options: Options) => void;
}

/** One field for each option in the ruleset's own schema. */
export const OptionFields = ({ ruleset, seatCount, options, onChange }: Props): JSX.Element => (
  <>
    {Object.entries(ruleset.optionsSchema.properties as Record<string, OptionSchema>).map(
      ([name, schema]) => (
        <Select
          key={`${ruleset.id} ${name}`}
          label={capitalised(name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`))}
          hint={schema.description}
          value={options[name] ?? schema.default ?? undefined}
          choices={choicesOf(name, schema, seatCount)}
          onPick={(value) => onChange({ ...options, [name]: value })}
        />
      ),
    )}
  </>
);
