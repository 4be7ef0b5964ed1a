import type { JSX } from 'preact';
import type { InboxItem, TabaError } from 'taba-client';
import { api, dataOf } from '../api/client';
import type { Game, Ruleset, Seat } from '../api/types';
import { tellNews, useAction, useLoaded } from '../common/hooks';
import { Failure } from '../common/notices';
import { say } from '../common/page-language';
import { openGame } from '../common/routes';
import { playerName } from '../common/words';
import { AskFirst } from '../element/question';
import { setBlocked } from '../people/blocks';
import { GameCard } from './game-card';

/** Whoever asks need not have a seat, and an operator has no profile. */
function useAsker({ seats, createdBy: id }: Game): NonNullable<Seat['player']> | undefined {
  const seated = seats.find(({ player }) => player?.id === id)?.player;
  const loaded = useLoaded(
    async () => seated ?? dataOf(api.GET('/v1/players/{id}', { params: { path: { id } } })),
    [id],
  );
  const asker = seated ?? loaded.value;
  return asker?.name ? asker : undefined;
}

export function Invitation({
  game,
  rulesets,
  players,
}: Pick<InboxItem, 'game' | 'players'> & { rulesets: Ruleset[] }): JSX.Element {
  const asker = useAsker(game);
  const action = useAction();
  const params = { path: { id: game.id } };
  const accept = (): Promise<void> =>
    dataOf(api.POST('/v1/games/{id}/players', { params, body: {} }))
      // An offer that has lapsed is about to leave this list. Its own page says what became of it.
      .catch((error: TabaError) => (error.code === 'game-not-active' ? game : Promise.reject(error)))
      .then(openGame)
      .then(tellNews);
  const decline = (): Promise<void> => api.DELETE('/v1/games/{id}/players/me', { params }).then(tellNews);
  const says = asker
    ? say(game.rematchOf ? 'page.invitation.rematch' : 'page.invitation.from', { name: playerName(asker) })
    : say('page.invitation.unsigned');
  return (
    <GameCard game={game} rulesets={rulesets} says={says} players={players}>
      <div class="row start">
        <button class="primary" onClick={() => action.run(accept)}>
          {say('page.invitation.accept')}
        </button>
        <AskFirst
          label={say('page.invitation.decline')}
          question={say('page.invitation.decline-question')}
          say={say}
          onSure={() => action.run(decline)}
        />
        {asker && (
          <AskFirst
            label={say('page.block')}
            question={say('page.block.question', { name: playerName(asker) })}
            say={say}
            onSure={() => action.run(() => setBlocked(game.createdBy, true))}
          />
        )}
      </div>
      <Failure of={action} />
    </GameCard>
  );
}
