import type { ComponentChildren, JSX } from 'preact';
import type { Game, Ruleset } from '../api/types';
import { isolated } from '../common/language';
import { language, say } from '../common/page-language';
import { gameLink } from '../common/routes';
import { isInvitation, isMyTurn, mySeatsIn, onlySeat } from '../common/seats';
import { day, listed, occupantName, terms } from '../common/words';
import { houseRulesIn } from '../element/house-rules';
import { namesOnOneScreen } from '../element/seat-names';
import { expiry, headline } from '../element/words';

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
  const ruleset = rulesets.find(({ id }) => id === game.ruleset);
  const houseRules = ruleset ? houseRulesIn({ ruleset, options: game.options, say }) : [];
  return (
    <li class={isMyTurn(game) || isInvitation(game) ? 'card my-turn' : 'card'}>
      <a href={gameLink(game.id)}>
        <strong>{ruleset?.name}</strong>
        <span>{says ?? headline(say, { ...game, names }, onlySeat(mySeatsIn(game)))}</span>
        <small>{listed(names)}</small>
        <small>{game.expiresAt ? expiry(language(), game.expiresAt) : day(game.updatedAt)}</small>
        {houseRules.map((line) => (
          <small>{line}</small>
        ))}
        {(game.rated || game.status === 'waiting') && (
          <small>{game.status === 'waiting' ? terms(game) : say('page.rated')}</small>
        )}
      </a>
      {children}
    </li>
  );
}
