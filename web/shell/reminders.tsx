// What waits for me outside the page on screen: invitations, and games in which a short clock of mine runs.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { api, dataOf } from '../api/client';
import { player } from '../api/player';
import type { Game } from '../api/types';
import { news, useLoaded } from '../common/hooks';
import { say } from '../common/page-language';
import { gameLink } from '../common/routes';
import { useStore } from '../common/store';

/** It polls, because a second stream for each tab would use up the browser's connections. */
const CHECK_MS = 4000;
const MOST_GAMES = 20;
/** A longer clock can wait until the player looks at their games. */
const SHORT_CLOCK_SECONDS = 600;

interface Reminders {
  invitations: Game[];
  onTheClock: Game[];
}

const none = (): Reminders => ({ invitations: [], onTheClock: [] });

async function readReminders(): Promise<Reminders> {
  const [invitations, myTurn] = await Promise.all(
    [{ invited: true }, { myTurn: true }].map((query) =>
      dataOf(api.GET('/v1/games', { params: { query: { ...query, limit: MOST_GAMES } } })),
    ),
  );
  return {
    invitations: invitations.items,
    onTheClock: myTurn.items.filter(({ clock }) => clock && clock.turnSeconds <= SHORT_CLOCK_SECONDS),
  };
}

/** Its requests are also how a device that is only showing a page learns that it has been signed out. */
export function useReminders(): Reminders {
  const { id } = useStore(player);
  const { count } = useStore(news);
  const [checks, setChecks] = useState(0);
  // A failure is a new value too, so that the next check still comes.
  const { value } = useLoaded(
    async () => (id ? readReminders().catch(none) : undefined),
    [id, count, checks],
  );
  useEffect(() => {
    const timer = setTimeout(() => setChecks((before) => before + 1), CHECK_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return value ?? none();
}

export const ClockElsewhere = ({ game }: { game: Game }): JSX.Element => (
  <p class="elsewhere" role="status">
    <a href={gameLink(game.id)}>{say('page.clock-elsewhere')}</a>
  </p>
);
