import type { JSX } from 'preact';
import { api, dataOf } from '../api/client';
import { myId } from '../api/player';
import { readRulesets } from '../api/rulesets';
import { useLoaded, useTitle } from '../common/hooks';
import { Pending } from '../common/notices';
import { say } from '../common/page-language';
import { PagedList } from '../common/paged-list';
import { leadersLink, profileLink } from '../common/routes';
import { number, playerName } from '../common/words';

const PAGE = 50;

export function LeaderboardPage({ id }: { id?: string }): JSX.Element {
  const loaded = useLoaded(readRulesets, []);
  useTitle(say('page.leaders.title'));
  if (!loaded.value) return <Pending of={loaded} />;
  const ruleset = loaded.value.find((each) => each.id === id) ?? loaded.value[0];
  const path = { id: ruleset.id };
  return (
    <main class="home">
      <h1>{say('page.leaders.title')}</h1>
      <nav class="row start" aria-label={say('page.form.game')}>
        {loaded.value.map((each) => (
          <a class="button" href={leadersLink(each.id)} aria-current={each === ruleset}>
            {each.name}
          </a>
        ))}
      </nav>
      <PagedList
        title={ruleset.name}
        class="lines leaders"
        inputs={[]}
        empty={say('page.leaders.empty')}
        load={(cursor) =>
          dataOf(
            api.GET('/v1/rulesets/{id}/leaderboard', { params: { path, query: { cursor, limit: PAGE } } }),
          )
        }
      >
        {(leader) => (
          <li aria-current={leader.player.id === myId()}>
            <span>{say('page.leaders.rank', { rank: number(leader.rank) })}</span>
            <a href={profileLink(leader.player.id)}>{playerName(leader.player)}</a>
            <span>
              {number(leader.points)}
              {leader.provisional && <small>{say('page.leaders.provisional')}</small>}
            </span>
          </li>
        )}
      </PagedList>
    </main>
  );
}
