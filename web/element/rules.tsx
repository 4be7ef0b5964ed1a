import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Ruleset } from 'taba-client';
import type { Language } from '../common/language';

/** A button, and the dialog that it opens. */
export function Rules({ ruleset, say }: { ruleset: Ruleset; say: Language['say'] }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" part="button rules" onClick={() => dialog.current?.showModal()}>
        {say('element.rules.open')}
      </button>
      <dialog ref={dialog} part="dialog" aria-label={say('element.rules.title', { game: ruleset.name })}>
        <div class="row">
          <h2>{ruleset.name}</h2>
          <button type="button" part="button" onClick={() => dialog.current?.close()}>
            {say('element.rules.close')}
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
                <li class="note">{say('element.rules.ruling', { ruling })}</li>
              ))}
            </ul>
          </section>
        ))}
      </dialog>
    </>
  );
}
