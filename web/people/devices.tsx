import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Schemas, TabaError } from 'taba-client';
import { api, dataOf } from '../api/client';
import { forgetPlayer } from '../api/player';
import type { Device } from '../api/types';
import { useAction, useLoaded } from '../common/hooks';
import { isolated } from '../common/language';
import { Failure } from '../common/notices';
import { say } from '../common/page-language';
import { signInLink } from '../common/routes';
import { ShareLink } from '../common/share-link';
import { duration, moment } from '../common/words';
import { Question } from '../element/question';
import { isLastAmong, isLink, labelThisDevice, readDevices } from './device-label';

const LINK_SECONDS = 600;
/** The list is read this often, to show a device as soon as it has used a link. */
const CHECK_MS = 3000;

interface Leaving {
  device: Device;
  isLast: boolean;
}

async function revoke({ id, current }: Device): Promise<void> {
  await api.DELETE('/v1/players/me/tokens/{id}', { params: { path: { id } } }).catch((error: TabaError) => {
    // It has gone already, perhaps by an earlier attempt whose answer was lost.
    if (error.code !== 'not-found' && error.code !== 'unauthenticated') throw error;
  });
  if (!current) return;
  location.hash = '';
  forgetPlayer({ wasForgotten: false });
}

function DeviceLine({ device, onSignOut }: { device: Device; onSignOut: () => void }): JSX.Element {
  const { id, label, current, createdAt, replaceBy } = device;
  return (
    <li aria-current={current}>
      <div id={id}>
        <bdi>{label ?? say(replaceBy ? 'page.devices.link' : 'page.devices.unnamed')}</bdi>
        <small>
          {replaceBy
            ? say('page.devices.works-until', { time: moment(replaceBy) })
            : say('page.devices.added', { current, time: moment(createdAt) })}
        </small>
      </div>
      <button aria-describedby={id} onClick={onSignOut}>
        {say(replaceBy ? 'page.cancel' : 'page.devices.sign-out')}
      </button>
    </li>
  );
}

/** Nobody but the operator can let a player back in after their last device. */
function SignOutQuestion({
  device,
  isLast,
  onAnswer,
}: Leaving & { onAnswer: (isSure: boolean) => void }): JSX.Element {
  const name = isolated(device.label ?? say('page.devices.unnamed'));
  return (
    <Question
      question={isLast ? say('page.devices.last.title') : say('page.devices.question', { device: name })}
      more={isLast ? say('page.devices.last.text') : undefined}
      yes={say(isLast ? 'page.devices.last.leave' : 'page.devices.sign-out')}
      no={say(isLast ? 'page.devices.last.stay' : 'page.cancel')}
      onAnswer={onAnswer}
    />
  );
}

export function Devices(): JSX.Element {
  const loaded = useLoaded(() => readDevices().then(labelThisDevice), [], CHECK_MS);
  const [link, setLink] = useState<Schemas['NewToken']>();
  const [leaving, setLeaving] = useState<Leaving>();
  const action = useAction();
  const heading = useRef<HTMLHeadingElement>(null);
  const devices = loaded.value ?? [];
  const unusedLink = devices.some((device) => device.id === link?.id && isLink(device)) ? link : undefined;

  const makeLink = async (): Promise<void> => {
    setLink(
      await dataOf(api.POST('/v1/players/me/tokens', { body: { replaceWithinSeconds: LINK_SECONDS } })),
    );
    loaded.retry();
  };
  const signOut = async (device: Device): Promise<void> => {
    await revoke(device);
    heading.current?.focus();
    loaded.retry();
  };
  // The list on screen may be old: the other devices may have signed out since.
  const ask = async (device: Device): Promise<void> =>
    setLeaving({ device, isLast: device.current && isLastAmong(await readDevices()) });
  const answer = (isSure: boolean): void => {
    setLeaving(undefined);
    if (isSure && leaving) action.run(() => signOut(leaving.device));
  };

  return (
    <section>
      <h2 ref={heading} tabIndex={-1}>
        {say('page.devices.title')}
      </h2>
      <Failure of={loaded} />
      <ul class="lines devices">
        {devices.map((device) => (
          <DeviceLine
            key={device.id}
            device={device}
            onSignOut={() => action.run(() => (isLink(device) ? signOut : ask)(device))}
          />
        ))}
      </ul>
      <div class="row start">
        <button onClick={() => action.run(makeLink)}>{say('page.devices.add')}</button>
      </div>
      {unusedLink && (
        <div class="card" key={unusedLink.id}>
          <ShareLink label={say('page.devices.open-link')} to={signInLink(unusedLink.token)} />
          <p class="note">{say('page.devices.link-terms', { time: duration(LINK_SECONDS) })}</p>
        </div>
      )}
      <Failure of={action} />
      {leaving && <SignOutQuestion {...leaving} onAnswer={answer} />}
    </section>
  );
}
