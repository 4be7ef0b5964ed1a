import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { say } from './page-language';

export function ShareLink({ label, to }: { label: string; to: string }): JSX.Element {
  const link = new URL(to, location.href).href;
  const [isCopied, setCopied] = useState(false);
  // There is no clipboard over plain http, where the field still selects itself.
  const clipboard = navigator.clipboard as Clipboard | undefined;
  return (
    <div class="row share">
      <label class="field">
        {label}
        <input dir="ltr" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {clipboard && (
        <button type="button" onClick={() => void clipboard.writeText(link).then(() => setCopied(true))}>
          {say(isCopied ? 'page.copied' : 'page.copy')}
        </button>
      )}
    </div>
  );
}
