import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Ruleset } from '../api/types';

export function RulesDialog({ ruleset }: { ruleset: Ruleset }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" onClick={() => dialog.current?.showModal()}>
        Rules
      </button>
      <dialog ref={dialog} aria-label={`The rules of ${ruleset.name}`}>
        <div class="row">
          <h2>{ruleset.name}</h2>
          <button type="button" onClick={() => dialog.current?.close()}>
            Close
          </button>
        </div>
        <p>{ruleset.history}</p>
        {ruleset.rules.map(({ title, rules, rulings }) => (
          <section>
            <h3>{title}</h3>
            <ul>
              {rules.map((rule) => (
                <li>{rule}</li>
              ))}
              {rulings.map((ruling) => (
                <li class="note">Ruling: {ruling}</li>
              ))}
            </ul>
          </section>
        ))}
      </dialog>
    </>
  );
}
