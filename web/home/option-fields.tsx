import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../common/page-language';
import { Select } from '../common/select';
import { defaultOf, schemaOf } from '../element/house-rules';
import { type OptionLabel, type Plan, valuesOf, wishes } from './wishes';

/** The one house rule that most people want, and so the one that is not folded away. */
const FEATURED = 'bearOffOnAny';

const isFolded = ({ name, isHouseRule }: OptionLabel): boolean => isHouseRule && name !== FEATURED;

function OptionField({ plan, option }: { plan: Plan; option: OptionLabel }): JSX.Element {
  const { name } = option;
  const usual = defaultOf(plan.ruleset, name) ?? (plan.usual as Record<string, unknown> | undefined)?.[name];
  const choices = valuesOf(option, plan.seatCount).map(({ value, label }): [unknown, string] => [
    value,
    label,
  ]);
  const { type, description } = schemaOf(plan.ruleset, name);
  return (
    <>
      <Select
        label={option.label}
        value={plan.options[name] ?? usual}
        choices={choices}
        onPick={(value) => wishes.set({ options: { ...wishes.state.options, [name]: value } })}
      />
      {/* On and Off do not say what an option does, as a number of beads does. */}
      {type === 'boolean' && (
        <small class="option-note">
          {say('element.house-rule', { rule: option.label, value: description })}
        </small>
      )}
    </>
  );
}

const fieldsFor = (plan: Plan, options: OptionLabel[]): JSX.Element[] =>
  options.map((option) => <OptionField key={option.name} plan={plan} option={option} />);

export const OptionFields = ({ plan }: { plan: Plan }): JSX.Element => (
  <>
    {fieldsFor(
      plan,
      plan.ruleset.optionLabels.filter((option) => !isFolded(option)),
    )}
  </>
);

/** It begins open if one of its rules is changed already, so that none is in force unseen. */
export function HouseRuleFields({ plan }: { plan: Plan }): JSX.Element | null {
  const { ruleset, options } = plan;
  const folded = ruleset.optionLabels.filter(isFolded);
  const [beginsOpen] = useState(
    folded.some(({ name }) => name in options && options[name] !== defaultOf(ruleset, name)),
  );
  if (folded.length === 0) return null;
  return (
    <details open={beginsOpen}>
      <summary>{say('element.house-rules')}</summary>
      <div class="fields">{fieldsFor(plan, folded)}</div>
    </details>
  );
}
