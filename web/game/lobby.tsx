import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, dataOf } from '../api/client';
import { myId, myName, signIn } from '../api/identity';
import { useAction } from '../common/hooks';
import { NameField } from '../common/name-field';
import { gameLink } from '../common/routes';
import type { Session } from './session';

export function ShareLink({ label, id, code }: { label: string; id: string; code?: string }): JSX.Element {
  const link = new URL(gameLink(id, code), location.href).href;
  const [isCopied, setCopied] = useState(false);
  // There is no clipboard over plain http, where the field still selects itself.
  const clipboard = navigator.clipboard as Clipboard | undefined;
  return (
    <div class="row share">
      <label class="field">
        {label}
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {clipboard && (
        <button onClick={() => void clipboard.writeText(link).then(() => setCopied(true))}>
          {isCopied ? 'Copied' : 'Copy'}
        </button>
      )}
    </div>
  );
}

/** A game that is still waiting for players. */
export function Lobby({ session, isSeated }: { session: Session; isSeated: boolean }): JSX.Element {
  const { game } = session.state;
  const [name, setName] = useState(myName);
  const { run, error } = useAction();
  const join = async (): Promise<void> => {
    await signIn(name);
    await session.join();
  };
  const quit = async (): Promise<void> => {
    const isAlone = game.seats.every(({ player }) => !player || player.id === myId());
    if (isAlone && game.createdBy === myId()) await session.send({ type: 'abort' });
    else await dataOf(api.DELETE('/v1/games/{id}/players/me', { params: session.params }));
    location.hash = '';
  };
  return (
    <>
      {isSeated ? (
        <>
          {game.seats.some(({ color, reservedFor }) => !color && !reservedFor) && (
            <ShareLink label="Invite link" id={game.id} code={game.inviteCode} />
          )}
          <p class="note">The game starts when every seat is taken.</p>
          <button onClick={() => run(quit)}>Leave the table</button>
        </>
      ) : (
        <>
          <NameField name={name} onInput={setName} />
          <button class="primary" onClick={() => run(join)}>
            Take a seat
          </button>
        </>
      )}
      {error && <p role="alert">{error}</p>}
    </>
  );
}
