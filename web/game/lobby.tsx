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
import type { Shown } from './shown';

/** A game that is still waiting for players. */
export function Lobby({ shown, isWatching }: { shown: Shown; isWatching: boolean }): JSX.Element {
  const { table, params } = shown;
  const { game } = table;
  const [name, setName] = useState<string>();
  const action = useAction();
  const join = async (): Promise<void> => {
    await signIn(name);
    await dataOf(api.POST('/v1/games/{id}/players', { params, body: {} }));
    tellNews();
    await table.refresh();
  };
  const quit = async (): Promise<void> => {
    const isAlone = game.seats.every(({ player }) => !player || player.id === myId());
    if (isAlone && game.createdBy === myId())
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
  // Matchmaking's tables take no bot, and any public game with a clock may be one of those.
  const isOwnTable = game.createdBy === myId() && (game.visibility === 'private' || !game.clock);
  return (
    <div slot="lobby" class="lobby">
      {isSeated && game.seats.some(isOpen) && (
        <ShareLink label={say('table.lobby.invite-link')} to={gameLink(game.id, game.inviteCode)} />
      )}
      <p class="note">{say(isInvited ? 'table.lobby.invited' : 'table.lobby.starts')}</p>
      {isOwnTable && !game.rated && game.seats.some(isOpen) && (
        <button onClick={() => action.run(seatBot)}>{say('table.lobby.bot')}</button>
      )}
      {isSeated && <button onClick={() => action.run(quit)}>{say('table.lobby.leave')}</button>}
      {isWelcome && !mayPlay() && <SignUpClosed />}
      {isWelcome && mayPlay() && (
        <form onSubmit={submit}>
          <NameField name={name} onInput={setName} />
          <div class="row">
            <button class="primary">{say('table.lobby.join')}</button>
            {isInvited && (
              <button type="button" onClick={() => action.run(quit)}>
                {say('table.lobby.decline')}
              </button>
            )}
          </div>
        </form>
      )}
      <Failure of={action} />
    </div>
  );
}
