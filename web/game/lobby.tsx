import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, dataOf } from '../api/client';
import { mayPlay, signIn } from '../api/identity';
import { myId } from '../api/player';
import { tellNews, useAction } from '../common/hooks';
import { NameField } from '../common/name-field';
import { Failure, SignUpClosed } from '../common/notices';
import { say } from '../common/page-language';
import { gameLink } from '../common/routes';
import { isInvitation, isOpen, mySeatsIn } from '../common/seats';
import { ShareLink } from '../common/share-link';
import { useStore } from '../common/store';
import { AskFirst } from '../element/question';
import { isFast } from '../element/words';
import { widening } from './seeking';
import type { Shown } from './shown';

/** My wait for opponents. */
function Looking({ shown: { table, params } }: { shown: Shown }): JSX.Element {
  const { seek, points = 0 } = useStore(widening).seeks.find((each) => each.seek.table.id === table.id) ?? {};
  const action = useAction();
  const stop = async (): Promise<void> => {
    // The seek takes its requests in turn, so that a widening cannot undo this.
    if (!seek) await api.DELETE('/v1/games/{id}/players/me', { params });
    else if (!(await seek.cancel())) return;
    tellNews();
    location.hash = '';
  };
  return (
    <div slot="lobby" class="lobby">
      <p role="status">{say('table.lobby.range', { points })}</p>
      <p class="note">{say('page.form.wait', { isFast: isFast(table.game) })}</p>
      <button onClick={() => action.run(stop)}>{say('table.lobby.stop')}</button>
      <Failure of={action} />
    </div>
  );
}

/** A game that is still waiting for players. */
export function Lobby({ shown, isWatching }: { shown: Shown; isWatching: boolean }): JSX.Element {
  const { table, params } = shown;
  const { game } = table;
  const [name, setName] = useState<string>();
  const action = useAction();
  const isAlone = game.seats.every(({ player }) => !player || player.id === myId());
  const isOwnTable = game.createdBy === myId() && !game.fromMatchmaking;
  const join = async (): Promise<void> => {
    await signIn(name);
    await dataOf(api.POST('/v1/games/{id}/players', { params, body: {} }));
    tellNews();
    await table.refresh();
  };
  const quit = async (): Promise<void> => {
    if (isAlone && isOwnTable)
      await dataOf(api.POST('/v1/games/{id}/moves', { params, body: { type: 'abort' } }));
    else await dataOf(api.DELETE('/v1/games/{id}/players/me', { params }));
    tellNews();
    location.hash = '';
  };
  const seatBot = async (): Promise<void> => {
    const { bots } = table.ruleset;
    const bot = bots.find((each) => each === 'casual') ?? bots[0];
    await api.POST('/v1/games/{id}/players', { params, body: { bot } });
    await table.refresh();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    action.run(join);
  };
  const isSeated = mySeatsIn(game).length > 0;
  const isInvited = isInvitation(game);
  const isWelcome = isInvited || (!isSeated && !isWatching && game.seats.some(isOpen));
  if (isSeated && game.fromMatchmaking) return <Looking shown={shown} />;
  return (
    <div slot="lobby" class="lobby">
      {isSeated && game.seats.some(isOpen) && (
        <ShareLink label={say('table.lobby.invite-link')} to={gameLink(game.id, game.inviteCode)} />
      )}
      <p class="note">{say(isInvited ? 'table.lobby.invited' : 'table.lobby.starts')}</p>
      {isOwnTable && !game.rated && game.seats.some(isOpen) && (
        <button onClick={() => action.run(seatBot)}>{say('table.lobby.bot')}</button>
      )}
      {isSeated &&
        (isOwnTable && (isAlone || game.rematchOf) ? (
          <AskFirst
            label={say('table.lobby.leave')}
            question={say('table.lobby.call-off')}
            say={say}
            onSure={() => action.run(quit)}
          />
        ) : (
          <button onClick={() => action.run(quit)}>{say('table.lobby.leave')}</button>
        ))}
      {isWelcome && !mayPlay() && <SignUpClosed />}
      {isWelcome && mayPlay() && (
        <form onSubmit={submit}>
          <NameField name={name} onInput={setName} />
          <div class="row">
            <button class="primary">{say('table.lobby.join')}</button>
            {isInvited && (
              <AskFirst
                label={say('table.lobby.decline')}
                question={say('page.invitation.decline-question')}
                say={say}
                onSure={() => action.run(quit)}
              />
            )}
          </div>
        </form>
      )}
      <Failure of={action} />
    </div>
  );
}
