import type { JSX } from 'preact';
import { api, dataOf } from '../api/client';
import type { Game, Ruleset, Seat } from '../api/types';
import { tellNews, useAction, useLoaded } from '../common/hooks';
import { Failure } from '../common/notices';
import { say } from '../common/page-language';
import { openGame } from '../common/routes';
import { playerName } from '../common/words';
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

export function Invitation({ game, rulesets }: { game: Game; rulesets: Ruleset[] }): JSX.Element {
  const asker = useAsker(game);
  const action = useAction();
  const params = { path: { id: game.id } };
  const accept = (): Promise<void> =>
    dataOf(api.POST('/v1/games/{id}/players', { params, body: {} }))
      .then(openGame)
      .then(tellNews);
  const decline = (): Promise<void> => api.DELETE('/v1/games/{id}/players/me', { params }).then(tellNews);
  const says = asker
    ? say('page.invitation.from', { name: playerName(asker) })
    : say('page.invitation.unsigned');
  return (
    <GameCard game={game} rulesets={rulesets} says={says}>
      <div class="row start">
        <button class="primary" onClick={() => action.run(accept)}>
          {say('page.invitation.accept')}
        </button>
        <button onClick={() => action.run(decline)}>{say('page.invitation.decline')}</button>
        {asker && (
          <button onClick={() => action.run(() => setBlocked(game.createdBy, true))}>
            {say('page.block')}
          </button>
        )}
      </div>
      <Failure of={action} />
    </GameCard>
  );
}
