import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { readMyName } from '../api/identity';
import { player } from '../api/player';
import { say } from './page-language';
import { useStore } from './store';

interface Props {
  /** What the person has typed. Until they type, it is undefined, and the field shows the server's name. */
  name: string | undefined;
  onInput: (name: string) => void;
}

export function NameField({ name, onInput }: Props): JSX.Element {
  const me = useStore(player);
  useEffect(() => {
    readMyName();
    addEventListener('focus', readMyName);
    return () => removeEventListener('focus', readMyName);
  }, [me.id]);
  return (
    <label class="field">
      {say('page.name.label')}
      <input
        value={name ?? me.name ?? ''}
        placeholder={me.id ? undefined : say('page.name.guest')}
        autocomplete="nickname"
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
