import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { InboxItem, TabaError } from 'taba-client';
import { api, dataOf, type Page, taba } from '../api/client';
import { myId } from '../api/player';
import type { Game, Ruleset } from '../api/types';
import { type Loaded, useLoaded, useRefreshMs, useTitle } from '../common/hooks';
import { Failure } from '../common/notices';
import { language, say } from '../common/page-language';
import { isInvitation } from '../common/seats';
import { isFast } from '../element/words';
import { GameCard } from './game-card';
import { Invitation } from './invitation';

const PAGE = 12;
const MOST_OPEN = 300;
/** No stream tells who has come or gone, or of other people's tables. */
const [PRESENCE_MS, OPEN_GAMES_MS] = [20_000, 5000];

interface Games {
  live: InboxItem[];
  ended: InboxItem[];
  hasMore: boolean;
}

type Inbox = Loaded<Games> & { showMore: () => void };

/** Every live game, however many, and the latest of those that have ended. */
async function readInbox(endedCount: number): Promise<Games> {
  const games: Games = { live: [], ended: [], hasMore: false };
  for await (const item of myId() ? taba.inbox({ lang: language().id }) : []) {
    if (games.ended.length === endedCount) return { ...games, hasMore: true };
    games[item.state === 'ended' ? 'ended' : 'live'].push(item);
  }
  return games;
}

export function useInbox(news: number): Inbox {
  const [endedCount, setEndedCount] = useState(PAGE);
  const loaded = useLoaded(
    () => readInbox(endedCount),
    [myId(), news, endedCount],
    useRefreshMs(PRESENCE_MS),
  );
  return { ...loaded, showMore: () => setEndedCount(endedCount + PAGE) };
}

interface OpenTables {
  tables: { game: Game; isOnline: boolean }[];
  hasMore: boolean;
}

/** Tables at which everyone is online, and then slow ones. A fast game against someone who has left is no game. */
async function readOpenTables(limit: number): Promise<OpenTables> {
  const [present, all] = await Promise.all(
    [true, undefined].map((online) =>
      dataOf(api.GET('/v1/games', { params: { query: { joinable: true, online, limit } } })).catch(
        (error: TabaError): Page<Game> => {
          // A server that shows games only to its own players has none for a visitor.
          if (error.code === 'unauthenticated') return { items: [], nextCursor: null };
          throw error;
        },
      ),
    ),
  );
  const slow = all.items.filter((game) => !isFast(game) && !present.items.some(({ id }) => id === game.id));
  return {
    tables: [...present.items, ...slow]
      .filter((game) => !isInvitation(game) && game.seats.some(({ player }) => player))
      .map((game) => ({ game, isOnline: !slow.includes(game) })),
    hasMore: Boolean(present.nextCursor ?? all.nextCursor) && limit < MOST_OPEN,
  };
}

interface Props {
  rulesets: Ruleset[];
  inbox: Inbox;
}

const cardsOf = (items: InboxItem[], rulesets: Ruleset[]): JSX.Element[] =>
  items.map(({ state, game, players, lastMove }) =>
    state === 'invited' ? (
      <Invitation key={game.id} game={game} rulesets={rulesets} players={players} />
    ) : (
      <GameCard
        key={game.id}
        game={game}
        rulesets={rulesets}
        lastMove={lastMove?.text}
        players={state === 'ended' ? undefined : players}
      />
    ),
  );

export function MyGames({ rulesets, inbox }: Props): JSX.Element {
  const items = inbox.value?.live ?? [];
  const count = items.filter(({ state }) => state === 'your-turn').length;
  useTitle(count > 0 ? say('page.title.your-turn', { count }) : undefined);
  return (
    <>
      <Failure what={say('page.games.unread')} of={inbox} />
      {items.length > 0 && (
        <section>
          <h2>{say('page.games.live')}</h2>
          <ul class="game-list my-games">{cardsOf(items, rulesets)}</ul>
        </section>
      )}
    </>
  );
}

export const EndedGames = ({ rulesets, inbox: { value, showMore } }: Props): JSX.Element | null =>
  value?.ended.length ? (
    <section>
      <h2>{say('page.games.finished')}</h2>
      <ul class="game-list ended-games">{cardsOf(value.ended, rulesets)}</ul>
      {value.hasMore && <button onClick={showMore}>{say('page.show-more')}</button>}
    </section>
  ) : null;

export function OpenGames({ rulesets, news }: { rulesets: Ruleset[]; news: number }): JSX.Element | null {
  const [limit, setLimit] = useState(PAGE);
  const loaded = useLoaded(() => readOpenTables(limit), [news, limit], useRefreshMs(OPEN_GAMES_MS));
  const { tables = [], hasMore } = loaded.value ?? {};
  if (tables.length === 0 && !hasMore && !loaded.error) return null;
  return (
    <section>
      <h2>{say('page.games.open')}</h2>
      <Failure of={loaded} />
      <ul class="game-list open-games">
        {tables.map(({ game, isOnline }) => (
          <GameCard
            key={game.id}
            game={game}
            rulesets={rulesets}
            says={say('page.games.join', { isOnline })}
          />
        ))}
      </ul>
      {hasMore && <button onClick={() => setLimit(2 * limit)}>{say('page.show-more')}</button>}
    </section>
  );
}
