import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { api, dataOf } from '../api/client';
import { followMyGames } from '../api/follow';
import { myId } from '../api/identity';
import type { Game, Ruleset } from '../api/types';
import { mySeatsIn } from '../game/session';
import { useEventCount, useLoaded } from '../common/hooks';
import { gameLink } from '../common/routes';
import { headline, occupantName } from '../common/words';
import { NewGame } from './new-game';

const RECENT_GAMES = 10;

/** Every live game, however old, and the latest that are over. */
async function loadMyGames(): Promise<Game[]> {
  const list = (query: object): Promise<{ items: Game[] }> =>
    dataOf(api.GET('/v1/games', { params: { query: { mine: true, ...query } } }));
  const pages = await Promise.all([
    list({ status: 'active' }),
    list({ status: 'waiting' }),
    list({ status: 'finished', limit: RECENT_GAMES }),
  ]);
  return pages.flatMap(({ items }) => items);
}

function MyGames({ rulesets }: { rulesets: Ruleset[] }): JSX.Element | null {
  const { value: games } = useLoaded(loadMyGames, [useEventCount(followMyGames)]);
  if (!games?.length) return null;
  return (
    <section>
      <h2>Your games</h2>
      <ul class="my-games">
        {games.map((game) => (
          <li key={game.id}>
            <a class="card" href={gameLink(game.id)}>
              <strong>{rulesets.find(({ id }) => id === game.ruleset)?.name}</strong>
              <span>{headline(game, mySeatsIn(game))}</span>
              <small>
                {game.seats.map(occupantName).join(', ')} · {new Date(game.updatedAt).toLocaleDateString()}
              </small>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function HomePage(): JSX.Element {
  const { value, error } = useLoaded(() => dataOf(api.GET('/v1/rulesets')), []);
  useEffect(() => {
    document.title = 'Taba';
  }, []);
  return (
    <main class="home">
      <h1>Two ancient race games</h1>
      {error && <p role="alert">{error}</p>}
      {value && <NewGame rulesets={value.items} />}
      {value && myId() && <MyGames rulesets={value.items} />}
    </main>
  );
}
