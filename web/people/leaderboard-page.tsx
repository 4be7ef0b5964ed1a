import type { JSX } from 'preact';
import type { Schemas } from 'taba-client';
import { api, dataOf } from '../api/client';
import { myId } from '../api/player';
import { readRulesets } from '../api/rulesets';
import type { Ruleset } from '../api/types';
import { useLoaded, useTitle } from '../common/hooks';
import { Pending } from '../common/notices';
import { say } from '../common/page-language';
import { PagedList } from '../common/paged-list';
import { leadersLink, profileLink } from '../common/routes';
import { number, playerName } from '../common/words';

const PAGE = 50;
const NEIGHBOURS = 5;

const LeaderLine = ({ rank, player, points, provisional }: Schemas['Leader']): JSX.Element => (
  <li aria-current={player.id === myId()}>
    <span>{say('page.leaders.rank', { rank: number(rank) })}</span>
    <a href={profileLink(player.id)}>{playerName(player)}</a>
    <span>
      {number(points)}
      {provisional && <small>{say('page.leaders.provisional')}</small>}
    </span>
  </li>
);

/** My line between its neighbours, unless it is at the top of the list anyway. Without a rating, I have none. */
function WhereIStand({ ruleset: { id } }: { ruleset: Ruleset }): JSX.Element | null {
  const params = { path: { id }, query: { around: myId(), limit: NEIGHBOURS } };
  const { value } = useLoaded(() => dataOf(api.GET('/v1/rulesets/{id}/leaderboard', { params })), []);
  if (!value || value.items[0].rank === 1) return null;
  return (
    <section>
      <h2>{say('page.leaders.around')}</h2>
      <ul class="lines leaders around">{value.items.map(LeaderLine)}</ul>
    </section>
  );
}

/** The rulesets, and of those the one in which I have the most rated games, or else the most games. */
async function readWithFavourite(): Promise<{ rulesets: Ruleset[]; favourite: Ruleset }> {
  const [rulesets, me] = await Promise.all([
    readRulesets(),
    myId() ? dataOf(api.GET('/v1/players/me')).catch(() => undefined) : undefined,
  ]);
  const [favourite] = rulesets.toSorted(({ id: a }, { id: b }) =>
    me ? me.ratings[b].games - me.ratings[a].games || me.stats[b].played - me.stats[a].played : 0,
  );
  return { rulesets, favourite };
}

export function LeaderboardPage({ id }: { id?: string }): JSX.Element {
  const loaded = useLoaded(readWithFavourite, []);
  useTitle(say('page.leaders.title'));
  if (!loaded.value) return <Pending of={loaded} />;
  const { rulesets, favourite } = loaded.value;
  const ruleset = rulesets.find((each) => each.id === id) ?? favourite;
  const path = { id: ruleset.id };
  return (
    <main class="home">
      <h1>{say('page.leaders.title')}</h1>
      <nav class="row start" aria-label={say('page.form.game')}>
        {rulesets.map((each) => (
          <a class="button" href={leadersLink(each.id)} aria-current={each === ruleset}>
            {each.name}
          </a>
        ))}
      </nav>
      {myId() && <WhereIStand ruleset={ruleset} />}
      <PagedList
        title={ruleset.name}
        class="lines leaders"
        empty={say('page.leaders.empty')}
        load={(cursor) =>
          dataOf(
            api.GET('/v1/rulesets/{id}/leaderboard', { params: { path, query: { cursor, limit: PAGE } } }),
          )
        }
      >
        {LeaderLine}
      </PagedList>
    </main>
  );
}
