import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, dataOf } from '../api/client';
import { mayPlay, signIn } from '../api/identity';
import { myId, myName } from '../api/player';
import { useAction } from '../common/hooks';
import { NameField } from '../common/name-field';
import { Failure, SignUpClosed } from '../common/notices';
import { gameLink } from '../common/routes';
import { isKeptForMe, isOpen, mySeatsIn } from '../common/seats';
import { ShareLink } from '../common/share-link';
import { Session } from './session';

/** A game that is still waiting for players. */
export function Lobby({ session, isWatching }: { session: Session; isWatching: boolean }): JSX.Element {
  const {
    params,
    state: { game },
  } = session;
  const [name, setName] = useState(myName);
  const action = useAction();
  const join = async (): Promise<void> => {
    await signIn(name);
    await dataOf(api.POST('/v1/games/{id}/players', { params, body: {} }));
    await session.table.refresh();
  };
  const quit = async (): Promise<void> => {
    const isAlone = game.seats.every(({ player }) => !player || player.id === myId());
    if (isAlone && game.createdBy === myId())
      await dataOf(api.POST('/v1/games/{id}/moves', { params, body: { type: 'abort' } }));
    else await dataOf(api.DELETE('/v1/games/{id}/players/me', { params }));
    location.hash = '';
  };
  const isSeated = mySeatsIn(game).length > 0;
  const isWelcome = !isSeated && !isWatching && game.seats.some((seat) => isOpen(seat) || isKeptForMe(seat));
  return (
    <>
      {isSeated && game.seats.some(isOpen) && (
        <ShareLink label="Invite link" to={gameLink(game.id, game.inviteCode)} />
      )}
      <p class="note">The game starts when every seat is taken.</p>
      {isSeated && <button onClick={() => action.run(quit)}>Leave the table</button>}
      {isWelcome && !mayPlay() && <SignUpClosed />}
      {isWelcome && mayPlay() && (
        <>
          <NameField name={name} onInput={setName} />
          <button class="primary" onClick={() => action.run(join)}>
            Take a seat
          </button>
        </>
      )}
      <Failure of={{ error: action.error, retry: () => action.run(isSeated ? quit : join) }} />
    </>
  );
}
