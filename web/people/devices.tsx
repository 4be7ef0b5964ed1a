import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Taba, type TabaError } from 'taba-client';
import { api, dataOf, taba } from '../api/client';
import { myId, myName, rememberPlayer } from '../api/player';
import type { Player } from '../api/types';
import { useAction, useLoaded, useTitle } from '../common/hooks';
import { Failure, Pending } from '../common/notices';
import { signInLink } from '../common/routes';
import { ShareLink } from '../common/share-link';
import { playerName } from '../common/words';

export function DeviceLink(): JSX.Element {
  const [token, setToken] = useState<string>();
  const action = useAction();
  const make = async (): Promise<void> =>
    setToken((await dataOf(api.POST('/v1/players/me/tokens', { body: { label: 'Another device' } }))).token);
  return token ? (
    <>
      <ShareLink label="Open this on your other device" to={signInLink(token)} />
      <p class="note">It works once, and whoever opens it plays as you. Show it to nobody.</p>
    </>
  ) : (
    <>
      <button onClick={() => action.run(make)}>Play on another device</button>
      <Failure of={action} />
    </>
  );
}

const apiWith = (token: string): Taba['api'] => new Taba({ url: taba.url, token }).api;

const ownerOf = (token: string): Promise<Player> =>
  dataOf(apiWith(token).GET('/v1/players/me')).catch((error: TabaError) => {
    if (error.code !== 'unauthenticated') throw error;
    throw new Error('This sign-in link has been used, or is cut short. Get a new one.');
  });

export function SignInPage({ token }: { token: string }): JSX.Element {
  const owner = useLoaded(() => ownerOf(token), []);
  const action = useAction();
  useTitle('Sign in · Taba');
  if (!owner.value) return <Pending of={owner} />;
  const { id, name } = owner.value;
  // The link's token is traded for a new one, whose first use makes the link worthless.
  const accept = async (): Promise<void> => {
    const fresh = await dataOf(apiWith(token).POST('/v1/players/me/token'));
    rememberPlayer({ id, name: name ?? '', token: fresh.token });
    await dataOf(api.GET('/v1/players/me'));
    location.replace('#');
  };
  return (
    <main class="home">
      <h1>Play as {playerName(owner.value)} on this device?</h1>
      {myId() && myId() !== id && (
        <p>
          This device will forget {playerName({ name: myName() })}, whose games you can then reach only from
          another one.
        </p>
      )}
      <div class="row">
        <button class="primary" onClick={() => action.run(accept)}>
          Yes, sign in
        </button>
        <a class="button" href="#">
          No
        </a>
      </div>
      <Failure of={action} />
    </main>
  );
}
