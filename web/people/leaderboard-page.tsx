import type { JSX } from 'preact';
import { api, dataOf } from '../api/client';
import { readRulesets } from '../api/rulesets';
import { myId } from '../api/player';
import { useLoaded, useTitle } from '../common/hooks';
import { Pending } from '../common/notices';
import { PagedList } from '../common/paged-list';
import { leadersLink, profileLink } from '../common/routes';
import { playerName } from '../common/words';
import { pointsOf } from './profile-page';

const PAGE = 50;

export function LeaderboardPage({ id }: { id?: string }): JSX.Element {
  const loaded = useLoaded(readRulesets, []);
  useTitle('Leaderboard · Taba');
  if (!loaded.value) return <Pending of={loaded} />;
  const ruleset = loaded.value.find((each) => each.id === id) ?? loaded.value[0];
  const path = { id: ruleset.id };
  return (
    <main class="home">
      <h1>Leaderboard</h1>
      <nav class="row start" aria-label="Games">
        {loaded.value.map((each) => (
          <a class="button" href={leadersLink(each.id)} aria-current={each === ruleset}>
            {each.name}
          </a>
        ))}
      </nav>
      <PagedList
        title={ruleset.name}
        class="lines"
        inputs={[]}
        empty="Nobody has a rating yet. For a rated game, play against “Anyone, right now”."
        load={(cursor) =>
          dataOf(
            api.GET('/v1/rulesets/{id}/leaderboard', { params: { path, query: { cursor, limit: PAGE } } }),
          )
        }
      >
        {(leader) => (
          <li aria-current={leader.player.id === myId()}>
            <span>
              {leader.rank}. <a href={profileLink(leader.player.id)}>{playerName(leader.player)}</a>
            </span>
            <span>{pointsOf(leader)}</span>
          </li>
        )}
      </PagedList>
    </main>
  );
}
