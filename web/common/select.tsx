import type { JSX } from 'preact';

interface Props<T> {
  label: string;
  value: T;
  choices: [T, string][];
  onPick: (value: T) => void;
}

export const Select = <T,>({ label, value, choices, onPick }: Props<T>): JSX.Element => (
  <label class="field">
    {label}
    <select onChange={(event) => onPick(choices[event.currentTarget.selectedIndex][0])}>
      {choices.map(([choice, text]) => (
        <option value={String(choice)} selected={choice === value}>
          {text}
        </option>
      ))}
    </select>
  </label>
);
