// What waits for me outside the page on screen: invitations, and games in which a short clock of mine runs.
import type { JSX } from 'preact';
import { api, dataOf } from '../api/client';
import { player } from '../api/player';
import type { Game } from '../api/types';
import { news, useLoaded } from '../common/hooks';
import { Banner } from '../common/notices';
import { say } from '../common/page-language';
import { gameLink } from '../common/routes';
import { useStore } from '../common/store';
import { alertIfMyTurn } from '../common/turn-alerts';

/** It polls, because a second stream for each tab would use up the browser's connections. */
const CHECK_MS = 4000;
const MOST_GAMES = 20;
/** A longer clock can wait until the player looks at their games. */
const SHORT_CLOCK_SECONDS = 600;

interface Reminders {
  invitations: Game[];
  onTheClock: Game[];
}

async function readReminders(): Promise<Reminders> {
  const [invitations, myTurn] = await Promise.all(
    [{ invited: true }, { myTurn: true }].map((query) =>
      dataOf(api.GET('/v1/games', { params: { query: { ...query, limit: MOST_GAMES } } })),
    ),
  );
  myTurn.items.forEach(alertIfMyTurn);
  return {
    invitations: invitations.items,
    onTheClock: myTurn.items.filter(({ clock }) => clock && clock.turnSeconds <= SHORT_CLOCK_SECONDS),
  };
}

/** Its requests are also how a device that is only showing a page learns that it has been signed out. */
export function useReminders(): Reminders {
  const { id } = useStore(player);
  const { count } = useStore(news);
  const { value } = useLoaded(async () => (id ? readReminders() : undefined), [id, count], CHECK_MS);
  return value ?? { invitations: [], onTheClock: [] };
}

export const ClockElsewhere = ({ game }: { game: Game }): JSX.Element => (
  <Banner key={game.id} class="row elsewhere" role="status">
    <a href={gameLink(game.id)}>{say('page.clock-elsewhere')}</a>
  </Banner>
);
