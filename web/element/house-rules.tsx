import type { JSX } from 'preact';
import type { Ruleset } from '../api/types';
import type { Language } from '../common/language';

interface Props {
  ruleset: Ruleset;
  options: object;
  say: Language['say'];
}

interface OptionSchema {
  type?: unknown;
  default?: unknown;
  description: string;
}

export const schemaOf = ({ optionsSchema }: Ruleset, name: string): OptionSchema =>
  (optionsSchema.properties as Record<string, OptionSchema>)[name];

export const defaultOf = (ruleset: Ruleset, name: string): unknown => schemaOf(ruleset, name).default;

/** A line for each house rule that these options change, such as "Bridges: Off". */
export function houseRulesIn({ ruleset, options, say }: Props): string[] {
  const given = new Map<string, unknown>(Object.entries(options));
  return ruleset.optionLabels
    .filter(({ name, isHouseRule }) => isHouseRule && given.get(name) !== defaultOf(ruleset, name))
    .flatMap(({ name, label: rule, values }) =>
      values
        .filter(({ value }) => value === given.get(name))
        .map(({ label: value }) => say('element.house-rule', { rule, value })),
    );
}

export function HouseRules(props: Props): JSX.Element | null {
  const lines = houseRulesIn(props);
  if (lines.length === 0) return null;
  return (
    <div class="house-rules" part="house-rules">
      <b>{props.say('element.house-rules')}</b>
      <ul>
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
    </div>
  );
}
