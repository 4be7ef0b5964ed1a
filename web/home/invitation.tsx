import type { JSX } from 'preact';
import { api, dataOf } from '../api/client';
import type { Game, Ruleset } from '../api/types';
import { useAction, useLoaded } from '../common/hooks';
import { Failure } from '../common/notices';
import { openGame } from '../common/routes';
import { playerName } from '../common/words';
import { GameCard } from './game-card';

/** Whoever asks need not have a seat, and an operator has no profile. */
async function unseatedAsker({ createdBy: id }: Game): Promise<string> {
  const asker = await dataOf(api.GET('/v1/players/{id}', { params: { path: { id } } })).catch(
    () => undefined,
  );
  return asker?.name ? playerName(asker) : 'The organiser';
}

export function Invitation({
  game,
  rulesets,
  onAnswer,
}: {
  game: Game;
  rulesets: Ruleset[];
  onAnswer: () => void;
}): JSX.Element {
  const seated = game.seats.find(({ player }) => player?.id === game.createdBy)?.player;
  const other = useLoaded(async () => (seated ? undefined : unseatedAsker(game)), [game.id]).value;
  const asker = seated ? playerName(seated) : (other ?? 'Someone');
  const action = useAction();
  const params = { path: { id: game.id } };
  const accept = (): Promise<void> =>
    dataOf(api.POST('/v1/games/{id}/players', { params, body: {} })).then(openGame);
  const decline = (): Promise<void> =>
    dataOf(api.DELETE('/v1/games/{id}/players/me', { params })).then(onAnswer);
  return (
    <GameCard game={game} rulesets={rulesets} says={`${asker} invites you`}>
      <div class="row">
        <button class="primary" onClick={() => action.run(accept)}>
          Accept
        </button>
        <button onClick={() => action.run(decline)}>Decline</button>
      </div>
      <Failure of={action} />
    </GameCard>
  );
}
