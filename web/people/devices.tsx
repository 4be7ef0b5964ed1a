import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Schemas, TabaError } from 'taba-client';
import { api, dataOf } from '../api/client';
import { forgetPlayer } from '../api/player';
import type { Device } from '../api/types';
import { useAction, useLoaded } from '../common/hooks';
import { Failure } from '../common/notices';
import { say } from '../common/page-language';
import { signInLink } from '../common/routes';
import { ShareLink } from '../common/share-link';
import { duration, moment } from '../common/words';
import { labelThisDevice, readDevices } from './device-label';

const LINK_SECONDS = 600;
/** The list is read this often, to show a device as soon as it has used a link. */
const CHECK_MS = 3000;

const isLink = ({ replaceBy }: Device): boolean => replaceBy !== null;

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

function LastDeviceWarning({ onAnswer }: { onAnswer: (isSure: boolean) => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="question"
      aria-labelledby="last-device"
      onClose={({ currentTarget }) => onAnswer(currentTarget.returnValue === 'sure')}
    >
      <form method="dialog">
        <h2 id="last-device">{say('page.devices.last.title')}</h2>
        <p>{say('page.devices.last.text')}</p>
        <div class="row start">
          <button class="primary">{say('page.devices.last.stay')}</button>
          <button value="sure">{say('page.devices.last.leave')}</button>
        </div>
      </form>
    </dialog>
  );
}

export function Devices(): JSX.Element {
  const loaded = useLoaded(() => readDevices().then(labelThisDevice), []);
  const [link, setLink] = useState<Schemas['NewToken']>();
  const [last, setLast] = useState<Device>();
  const action = useAction();
  const heading = useRef<HTMLHeadingElement>(null);
  const devices = loaded.value ?? [];
  const unusedLink = devices.some((device) => device.id === link?.id && isLink(device)) ? link : undefined;
  useEffect(() => {
    const timer = loaded.value && setTimeout(loaded.retry, CHECK_MS);
    return () => clearTimeout(timer);
  }, [loaded.value]);

  const makeLink = async (): Promise<void> => {
    setLink(
      await dataOf(api.POST('/v1/players/me/tokens', { body: { replaceWithinSeconds: LINK_SECONDS } })),
    );
    loaded.retry();
  };
  const signOut = async (device: Device): Promise<void> => {
    // The list on screen may be old: the other devices may have signed out since.
    const isLast = device.current && (await readDevices()).every((each) => each.current || isLink(each));
    if (isLast) return setLast(device);
    await revoke(device);
    heading.current?.focus();
    loaded.retry();
  };
  const answer = (isSure: boolean): void => {
    setLast(undefined);
    if (isSure && last) action.run(() => revoke(last));
  };

  return (
    <section>
      <h2 ref={heading} tabIndex={-1}>
        {say('page.devices.title')}
      </h2>
      <Failure of={loaded} />
      <ul class="lines devices">
        {devices.map((device) => (
          <DeviceLine key={device.id} device={device} onSignOut={() => action.run(() => signOut(device))} />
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
      {last && <LastDeviceWarning onAnswer={answer} />}
    </section>
  );
}
