import type { JSX } from 'preact';

export const NameField = ({
  name,
  onInput,
}: {
  name: string;
  onInput: (name: string) => void;
}): JSX.Element => (
  <label class="field">
    Your name
    <input
      value={name}
      placeholder="Guest"
      autocomplete="nickname"
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  </label>
);
