import type { ComponentChildren, JSX } from 'preact';
import type { Game, Ruleset } from '../api/types';
import { isolated } from '../common/language';
import { say } from '../common/page-language';
import { gameLink } from '../common/routes';
import { isInvitation, isMyTurn, mySeatsIn, onlySeat } from '../common/seats';
import { day, listed, occupantName, terms } from '../common/words';
import { namesOnOneScreen } from '../element/seat-names';
import { headline } from '../element/words';

interface Props {
  game: Game;
  rulesets: Ruleset[];
  /** In place of the game's headline. */
  says?: string;
  children?: ComponentChildren;
}

export function GameCard({ game, rulesets, says, children }: Props): JSX.Element {
  const given = namesOnOneScreen(game).map((name) => name && isolated(name));
  const names = game.seats.map((seat) => given[seat.seat] ?? occupantName(seat));
  return (
    <li class={isMyTurn(game) || isInvitation(game) ? 'card my-turn' : 'card'}>
      <a href={gameLink(game.id)}>
        <strong>{rulesets.find(({ id }) => id === game.ruleset)?.name}</strong>
        <span>{says ?? headline(say, { ...game, names }, onlySeat(mySeatsIn(game)))}</span>
        <small>{listed(names)}</small>
        <small>{day(game.updatedAt)}</small>
        {(game.rated || game.status === 'waiting') && (
          <small>{game.status === 'waiting' ? terms(game) : say('page.rated')}</small>
        )}
      </a>
      {children}
    </li>
  );
}
