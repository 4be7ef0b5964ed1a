import type { JSX } from 'preact';
import type { Callers } from './callers';
import { recall } from './memory';

/** The bar at the top of the page: who requests are sent as, and which game they are about. */
export function CallerBar({ callers }: { callers: Callers }): JSX.Element {
  const current = callers.current();
  const known = callers.all();
  const options = known.some(({ label }) => label === current.label) ? known : [...known, current];
  const { gameId } = recall().variables;
  const forget = (): void => {
    if (confirm(`Forget ${current.label}? This page may hold the only copy of the token or key.`))
      callers.forget({ token: current.token });
  };
  return (
    <>
      <button onClick={() => scrollTo(0, 0)}>Guide</button>
      <label for="send-as">Send as</label>
      <select
        id="send-as"
        onChange={({ currentTarget }) => callers.choose(options[currentTarget.selectedIndex])}
      >
        {options.map(({ label }) => (
          <option key={label} selected={label === current.label}>
            {label}
          </option>
        ))}
      </select>
      <button disabled={!current.token || Boolean(current.actAs)} onClick={forget}>
        Forget
      </button>
      {gameId && (
        <span class="game-id">
          Game <code>{gameId}</code>
        </span>
      )}
      <p role="status">{callers.notice}</p>
    </>
  );
}
