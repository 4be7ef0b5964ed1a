import type { JSX } from 'preact';
import { say } from '../common/page-language';
import { Select } from '../common/select';
import { type Plan, valuesOf, wishes } from './wishes';

/** One field for each of the ruleset's options. */
export function OptionFields({ plan: { ruleset, seatCount, options } }: { plan: Plan }): JSX.Element {
  const schemas = ruleset.optionsSchema.properties as Record<string, { default?: unknown }>;
  return (
    <>
      {ruleset.optionLabels.map((option) => {
        const { name } = option;
        const usual = schemas[name].default;
        const choices = valuesOf(option, seatCount).map(({ value, label }): [unknown, string] => [
          value,
          label,
        ]);
        return (
          <Select
            key={name}
            label={option.label}
            value={options[name] ?? usual}
            // An option without a default depends on the others, as the hunt does on the number of seats.
            choices={usual === undefined ? [[undefined, say('page.form.as-usual')], ...choices] : choices}
            onPick={(value) => wishes.set({ options: { ...wishes.state.options, [name]: value } })}
          />
        );
      })}
    </>
  );
}
