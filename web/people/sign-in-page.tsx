import type { JSX } from 'preact';
import { Taba, type TabaError } from 'taba-client';
import { api, dataOf, taba } from '../api/client';
import { myId, rememberPlayer } from '../api/player';
import { Refusal } from '../api/problems';
import type { Device, Player } from '../api/types';
import { useAction, useLoaded, useTitle } from '../common/hooks';
import { Failure, Pending } from '../common/notices';
import { say } from '../common/page-language';
import { playerName } from '../common/words';
import { isLastAmong, readDevices } from './device-label';

const apiWith = (token: string): Taba['api'] => new Taba({ url: taba.url, token }).api;

function explainDeadLink(error: TabaError): never {
  throw error.code === 'unauthenticated' ? new Refusal('page.sign-in.dead') : error;
}

const ownerOf = (token: string): Promise<Player> =>
  dataOf(apiWith(token).GET('/v1/players/me')).catch(explainDeadLink);

/** The link's token is traded for a new one. The first use of that ends the link, and lifts its time limit. */
async function signInWith(link: string, oldDevices: Device[]): Promise<void> {
  const [oldToken, old] = [taba.token, oldDevices.find(({ current }) => current)];
  const { token } = await dataOf(apiWith(link).POST('/v1/players/me/token')).catch(explainDeadLink);
  const { id, name } = await ownerOf(token);
  location.replace('#');
  rememberPlayer({ id, name: name ?? '', token });
  // Otherwise the old player's other devices would go on counting this one.
  if (oldToken && old)
    await apiWith(oldToken).DELETE('/v1/players/me/tokens/{id}', { params: { path: { id: old.id } } });
}

export function SignInPage({ token }: { token: string }): JSX.Element {
  const loaded = useLoaded(
    () =>
      Promise.all([
        ownerOf(token),
        myId() ? dataOf(api.GET('/v1/players/me')).catch(() => undefined) : undefined,
        myId() ? readDevices().catch(() => undefined) : undefined,
      ]),
    [],
  );
  const action = useAction();
  useTitle(say('page.sign-in.title'));
  if (!loaded.value) return <Pending of={loaded} />;
  const [owner, me, devices] = loaded.value;
  const isLast = devices !== undefined && isLastAmong(devices);
  const replace = async (): Promise<void> => {
    // The other devices may have signed out since, and then the warning must be read first.
    const now = me ? await readDevices() : [];
    return me && !isLast && isLastAmong(now) ? loaded.retry() : signInWith(token, now);
  };
  // A second token for this browser would count as another device, and hide that this one is the last.
  const accept = (): void => (me?.id === owner.id ? location.replace('#') : action.run(replace));
  return (
    <main class="home">
      <h1>{say('page.sign-in.question', { name: playerName(owner) })}</h1>
      {me && me.id !== owner.id && (
        <p>
          {say(isLast ? 'page.sign-in.loses' : 'page.sign-in.replaces', {
            name: playerName(me),
          })}
        </p>
      )}
      <div class="row start">
        <button class="primary" onClick={accept}>
          {say('page.sign-in.yes')}
        </button>
        <a class="button" href="#">
          {say('page.no')}
        </a>
      </div>
      <Failure of={action} />
    </main>
  );
}
