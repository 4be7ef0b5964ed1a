import type { JSX } from 'preact';
import { TabaError } from 'taba-client';
import { api, dataOf, readPages, type Page, type PageLoader } from '../api/client';
import { myId } from '../api/player';
import type { Game, Ruleset } from '../api/types';
import { useLoaded, useTitle } from '../common/hooks';
import { Failure } from '../common/notices';
import { say } from '../common/page-language';
import { PagedList } from '../common/paged-list';
import { isInvitation, isMyTurn } from '../common/seats';
import { GameCard } from './game-card';
import { Invitation } from './invitation';

const PAGE = 12;
const LIVE_PAGE = 200;

const gamesWith =
  (query: object, limit = PAGE): PageLoader<Game> =>
  (cursor) =>
    dataOf(api.GET('/v1/games', { params: { query: { ...query, limit, cursor } } }));

const urgencyOf = (game: Game): number => (isInvitation(game) ? 2 : Number(isMyTurn(game)));

/** Every one in which I have a seat, however old. `mine` would also find the tables that I made and have left. */
async function loadLiveGames(): Promise<Game[]> {
  const lists = await Promise.all(
    ['active', 'waiting'].map((status) => readPages(gamesWith({ playerId: myId(), status }, LIVE_PAGE))),
  );
  return lists.flatMap(({ items }) => items).sort((a, b) => urgencyOf(b) - urgencyOf(a));
}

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
  useTitle(waiting > 0 ? say('page.title.your-turn', { count: waiting }) : undefined);
  return (
    <>
      <Failure what={say('page.games.unread')} of={live} />
      {games.length > 0 && (
        <section>
          <h2>{say('page.games.live')}</h2>
          <ul class="game-list my-games">
            {games.map((game) =>
              isInvitation(game) ? (
                <Invitation key={game.id} game={game} rulesets={rulesets} />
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
    title={say('page.games.finished')}
    class="game-list"
    load={gamesWith({ mine: true, status: 'finished' })}
    inputs={[news]}
  >
    {(game) => <GameCard key={game.id} game={game} rulesets={rulesets} />}
  </PagedList>
);

export const OpenGames = ({ rulesets, news }: Props): JSX.Element => (
  <PagedList title={say('page.games.open')} class="game-list open-games" load={loadOpenGames} inputs={[news]}>
    {(game) => <GameCard key={game.id} game={game} rulesets={rulesets} says={say('page.games.join')} />}
  </PagedList>
);
