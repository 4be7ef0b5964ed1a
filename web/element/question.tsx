// What cannot be undone asks first. A sandboxed frame allows neither `confirm` nor a form, so this is a dialog with plain buttons.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Language } from '../common/language';

interface Props {
  question: string;
  more?: string;
  yes: string;
  no: string;
  onAnswer: (isSure: boolean) => void;
}

/** The focus begins on the answer that changes nothing. */
export function Question({ question, more, yes, no, onAnswer }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="question"
      part="dialog"
      aria-label={question}
      onClose={({ currentTarget }) => onAnswer(currentTarget.returnValue === 'yes')}
    >
      <h2>{question}</h2>
      {more && <p>{more}</p>}
      <div class="row">
        <button type="button" class="primary" part="button" onClick={() => dialog.current?.close()}>
          {no}
        </button>
        <button type="button" part="button" onClick={() => dialog.current?.close('yes')}>
          {yes}
        </button>
      </div>
    </dialog>
  );
}

interface AskFirstProps {
  label: string;
  question: string;
  say: Language['say'];
  part?: string;
  onSure: () => void;
}

export function AskFirst({ label, question, say, part, onSure }: AskFirstProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const answer = (isSure: boolean): void => {
    setAsking(false);
    if (isSure) onSure();
  };
  return (
    <>
      <button type="button" part={part} onClick={() => setAsking(true)}>
        {label}
      </button>
      {isAsking && <Question question={question} yes={label} no={say('element.cancel')} onAnswer={answer} />}
    </>
  );
}
