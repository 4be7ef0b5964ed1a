import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type InboxItem, TabaError } from 'taba-client';
import { api, dataOf, type Page, taba } from '../api/client';
import { myId } from '../api/player';
import type { Game, Ruleset } from '../api/types';
import { type Loaded, useLoaded, useTitle } from '../common/hooks';
import { Failure } from '../common/notices';
import { language, say } from '../common/page-language';
import { PagedList } from '../common/paged-list';
import { isInvitation } from '../common/seats';
import { GameCard } from './game-card';
import { Invitation } from './invitation';

const PAGE = 12;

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
  const loaded = useLoaded(() => readInbox(endedCount), [myId(), news, endedCount]);
  return { ...loaded, showMore: () => setEndedCount(endedCount + PAGE) };
}

/** A server that shows games only to its own players has none for a visitor. */
async function loadOpenGames(cursor?: string): Promise<Page<Game>> {
  try {
    const query = { joinable: true, limit: PAGE, cursor };
    const { items, nextCursor } = await dataOf(api.GET('/v1/games', { params: { query } }));
    return { items: items.filter((game) => !isInvitation(game)), nextCursor };
  } catch (error) {
    if (error instanceof TabaError && error.code === 'unauthenticated')
      return { items: [], nextCursor: null };
    throw error;
  }
}

interface Props {
  rulesets: Ruleset[];
  inbox: Inbox;
}

const cardsOf = (items: InboxItem[], rulesets: Ruleset[]): JSX.Element[] =>
  items.map(({ state, game, lastMove }) =>
    state === 'invited' ? (
      <Invitation key={game.id} game={game} rulesets={rulesets} />
    ) : (
      <GameCard key={game.id} game={game} rulesets={rulesets} lastMove={lastMove?.text} />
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

export const OpenGames = ({ rulesets, news }: { rulesets: Ruleset[]; news: number }): JSX.Element => (
  <PagedList title={say('page.games.open')} class="game-list open-games" load={loadOpenGames} inputs={[news]}>
    {(game) => <GameCard key={game.id} game={game} rulesets={rulesets} says={say('page.games.join')} />}
  </PagedList>
);
