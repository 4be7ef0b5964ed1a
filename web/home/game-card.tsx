import type { ComponentChildren, JSX } from 'preact';
import type { InboxItem } from 'taba-client';
import { taba } from '../api/client';
import { myId } from '../api/player';
import type { Game, Ruleset } from '../api/types';
import { isolated } from '../common/language';
import { language, say } from '../common/page-language';
import { gameLink } from '../common/routes';
import { isInvitation, isMyTurn, mySeatsIn, onlySeat } from '../common/seats';
import { day, listed, occupantName, playerName, terms } from '../common/words';
import { useMsUntil } from '../element/countdown';
import { houseRulesIn } from '../element/house-rules';
import { namesOnOneScreen, withSeatNames } from '../element/seat-names';
import { expiry, headline, letterOf, timeLeft } from '../element/words';

interface Props {
  game: Game;
  rulesets: Ruleset[];
  /** In place of the game's headline. */
  says?: string;
  lastMove?: string;
  /** To say which of the others are online. */
  players?: InboxItem['players'];
  children?: ComponentChildren;
}

function TimeLeft({ deadline }: { deadline: string }): JSX.Element {
  const time = timeLeft(say, useMsUntil(taba, deadline, 1000));
  return <small class="time-left">{say('page.games.time-left', { time })}</small>;
}

/** The server tells the seats of one screen apart only by their letters. */
function withGivenNames(game: Game, text: string): string {
  const names = game.seats.map(({ seat, player }) => {
    const name = player && say('name.lettered', { name: playerName(player), letter: letterOf(seat) });
    // It isolates a name only where that is needed.
    return name && !text.includes(name) ? name.replace(/[\u2068\u2069]/g, '') : name;
  });
  return withSeatNames(game, { names, text }).text;
}

export function GameCard({ game, rulesets, says, lastMove, players, children }: Props): JSX.Element {
  const given = namesOnOneScreen(game).map((name) => name && isolated(name));
  const names = game.seats.map((seat) => given[seat.seat] ?? occupantName(seat));
  const withPresence = game.seats.map(({ seat, player }) => {
    const other = players?.find(({ id }) => id === player?.id && id !== myId());
    return other ? say('page.games.presence', { name: names[seat], isOnline: other.online }) : names[seat];
  });
  const ruleset = rulesets.find(({ id }) => id === game.ruleset);
  const houseRules = ruleset ? houseRulesIn({ ruleset, options: game.options, say }) : [];
  return (
    <li class={isMyTurn(game) || isInvitation(game) ? 'card my-turn' : 'card'}>
      <a href={gameLink(game.id)}>
        <strong>{ruleset?.name}</strong>
        <span>{says ?? headline(say, { ...game, names }, onlySeat(mySeatsIn(game)))}</span>
        {game.turn?.deadline && <TimeLeft deadline={game.turn.deadline} />}
        <small>{listed(withPresence)}</small>
        {lastMove && <small class="last-move">{withGivenNames(game, lastMove)}</small>}
        <small>{game.expiresAt ? expiry(language(), game) : day(game.updatedAt)}</small>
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
