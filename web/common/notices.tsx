import type { ComponentChildren, JSX } from 'preact';
import { connection, taba } from '../api/client';
import { player } from '../api/player';
import type { Loaded } from './hooks';
import { languages, say } from './page-language';
import { useStore } from './store';

/** What went wrong, if anything did, and the way to try again. */
export function Failure({
  what,
  of: { error, isFinal, retry },
}: {
  /** A whole sentence, such as "Your games could not be read." */
  what?: string;
  of: { error?: string; isFinal?: boolean; retry?: () => void };
}): JSX.Element | null {
  if (!error) return null;
  return (
    <div class="row" role="alert">
      <div>
        {what && <p>{what}</p>}
        <p>{error}</p>
      </div>
      {retry && !isFinal && (
        <button type="button" onClick={retry}>
          {say('page.try-again')}
        </button>
      )}
    </div>
  );
}

export function Banners({ children }: { children: ComponentChildren }): JSX.Element {
  const { isLost } = useStore(connection);
  const { isLate } = useStore(languages);
  const { wasForgotten } = useStore(player);
  return (
    <div class="banners">
      {children}
      {(isLost || isLate) && (
        <Failure of={{ error: say('page.reconnecting'), retry: () => taba.reconnect() }} />
      )}
      {wasForgotten && (
        <div class="row" role="alert">
          {say('page.forgotten')}
          <button onClick={() => player.set({ wasForgotten: false })}>{say('page.close')}</button>
        </div>
      )}
    </div>
  );
}

export const SignUpClosed = (): JSX.Element => <p class="card">{say('page.sign-up-closed')}</p>;

/** A page whose content has not come. */
export const Pending = ({ of }: { of: Loaded<unknown> }): JSX.Element => (
  <main class="home" aria-busy={!of.error}>
    {of.error ? <h1>{say('page.unshown')}</h1> : <p>{say('page.loading')}</p>}
    <Failure of={of} />
  </main>
);
