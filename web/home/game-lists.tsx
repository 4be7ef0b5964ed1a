import type { JSX } from 'preact';
import { TabaError } from 'taba-client';
import { api, dataOf, readPages, type Page, type PageLoader } from '../api/client';
import type { Game, Ruleset } from '../api/types';
import { useLoaded, useTitle } from '../common/hooks';
import { Failure } from '../common/notices';
import { PagedList } from '../common/paged-list';
import { isKeptForMe, isMyTurn, mySeatsIn } from '../common/seats';
import { GameCard } from './game-card';
import { Invitation } from './invitation';

const PAGE = 12;
const LIVE_PAGE = 200;

const gamesWith =
  (query: object, limit = PAGE): PageLoader<Game> =>
  (cursor) =>
    dataOf(api.GET('/v1/games', { params: { query: { ...query, limit, cursor } } }));

/** Every one, however old: those that wait for me first. */
async function loadLiveGames(): Promise<Game[]> {
  const lists = await Promise.all(
    ['active', 'waiting'].map((status) => readPages(gamesWith({ mine: true, status }, LIVE_PAGE))),
  );
  return lists.flatMap(({ items }) => items).sort((a, b) => Number(isMyTurn(b)) - Number(isMyTurn(a)));
}

const isInvitation = (game: Game): boolean =>
  game.status === 'waiting' && game.seats.some(isKeptForMe) && mySeatsIn(game).length === 0;

/** A server that shows games only to its own players has none for a visitor. */
async function loadOpenGames(cursor?: string): Promise<Page<Game>> {
  try {
    const { items, nextCursor } = await gamesWith({ joinable: true })(cursor);
    return { items: items.filter((game) => !isInvitation(game)), nextCursor };
  } catch (error) {
    if (error instanceof TabaError && error.code === 'unauthenticated')
      return { items: [], nextCursor: null };
    throw error;
  }
}

interface Props {
  rulesets: Ruleset[];
  news: number;
}

export function MyGames({ rulesets, news }: Props): JSX.Element {
  const live = useLoaded(loadLiveGames, [news]);
  const games = live.value ?? [];
  const waiting = games.filter(isMyTurn).length;
  useTitle(waiting > 0 ? `(${waiting}) Your turn · Taba` : 'Taba');
  return (
    <>
      <Failure what="Your games could not be read." of={live} />
      {games.length > 0 && (
        <section>
          <h2>Your games</h2>
          <ul class="game-list my-games">
            {games.map((game) =>
              isInvitation(game) ? (
                <Invitation key={game.id} game={game} rulesets={rulesets} onAnswer={live.retry} />
              ) : (
                <GameCard key={game.id} game={game} rulesets={rulesets} />
              ),
            )}
          </ul>
        </section>
      )}
    </>
  );
}

export const EndedGames = ({ rulesets, news }: Props): JSX.Element => (
  <PagedList
    title="Your finished games"
    class="game-list"
    load={gamesWith({ mine: true, status: 'finished' })}
    inputs={[news]}
  >
    {(game) => <GameCard key={game.id} game={game} rulesets={rulesets} />}
  </PagedList>
);

export const OpenGames = ({ rulesets, news }: Props): JSX.Element => (
  <PagedList title="Open games" class="game-list open-games" load={loadOpenGames} inputs={[news]}>
    {(game) => <GameCard key={game.id} game={game} rulesets={rulesets} says="Join this game" />}
  </PagedList>
);
