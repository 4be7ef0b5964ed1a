import type { JSX } from 'preact';
import type { ComponentChildren } from 'preact';
import { connection, taba } from '../api/client';
import { player } from '../api/player';
import type { Loaded } from './hooks';
import { useStore } from './store';

/** What went wrong, if anything did, and the way to try again. */
export function Failure({
  what,
  of: { error, retry },
}: {
  what?: string;
  of: { error?: string; retry?: () => void };
}): JSX.Element | null {
  if (!error) return null;
  return (
    <div class="row" role="alert">
      <span>
        {what} {error}
      </span>
      {retry && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

export function Banners({ children }: { children: ComponentChildren }): JSX.Element {
  const { isLost } = useStore(connection);
  const { wasForgotten } = useStore(player);
  return (
    <div class="banners">
      {children}
      {isLost && <Failure of={{ error: 'Connection lost. Reconnecting…', retry: () => taba.reconnect() }} />}
      {wasForgotten && (
        <div class="row" role="alert">
          This server no longer knows your player, so you are a visitor.
          <button onClick={() => player.set({ wasForgotten: false })}>Close</button>
        </div>
      )}
    </div>
  );
}

export const SignUpClosed = (): JSX.Element => (
  <p class="card">
    Sign-up is closed on this server. To play, open a sign-in link from the people who run it, or from another
    device of yours.
  </p>
);

/** A page whose content has not come. */
export const Pending = ({ of }: { of: Loaded<unknown> }): JSX.Element => (
  <main class="home">{of.error ? <Failure of={of} /> : <p>Loading…</p>}</main>
);
