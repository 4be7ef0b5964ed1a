import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, dataOf } from '../api/client';
import { readRulesets } from '../api/rulesets';
import { signIn } from '../api/identity';
import { myId, myName } from '../api/player';
import type { Player, Rating, Ruleset } from '../api/types';
import { useAction, useLoaded, useTitle } from '../common/hooks';
import { NameField } from '../common/name-field';
import { Failure, Pending } from '../common/notices';
import { PagedList } from '../common/paged-list';
import { leadersLink, watchLink } from '../common/routes';
import { counted, playerName, signed } from '../common/words';
import { DeviceLink } from './devices';

const PAGE = 20;

export const pointsOf = ({ points, provisional }: Pick<Rating, 'points' | 'provisional'>): string =>
  `${points}${provisional ? ' (provisional)' : ''}`;

function History({ id, ruleset }: { id: string; ruleset: Ruleset }): JSX.Element {
  const path = { id, ruleset: ruleset.id };
  return (
    <PagedList
      title={`Rated games of ${ruleset.name}`}
      class="lines"
      inputs={[id]}
      load={(cursor) =>
        dataOf(
          api.GET('/v1/players/{id}/ratings/{ruleset}', { params: { path, query: { cursor, limit: PAGE } } }),
        )
      }
    >
      {({ gameId, at, before, after }) => {
        const day = new Date(at).toLocaleDateString();
        return (
          <li>
            {gameId ? <a href={watchLink(gameId)}>{day}</a> : <span>{day}</span>}
            <span>
              {after.points} ({signed(after.points - before.points)})
            </span>
          </li>
        );
      }}
    </PagedList>
  );
}

function Standing({
  player: { stats, ratings },
  ruleset: { id, name },
}: {
  player: Player;
  ruleset: Ruleset;
}): JSX.Element {
  return (
    <li class="card">
      <strong>{name}</strong>
      <span>{ratings[id].games > 0 ? `Rating ${pointsOf(ratings[id])}` : 'No rating yet'}</span>
      <small>
        {counted(stats[id].played, 'game')} played, {stats[id].won} won ·{' '}
        <a href={leadersLink(id)}>Leaderboard</a>
      </small>
    </li>
  );
}

function Rename({ onDone }: { onDone: () => void }): JSX.Element {
  const [name, setName] = useState(myName);
  const { run, error } = useAction();
  return (
    <>
      <div class="row share">
        <NameField name={name} onInput={setName} />
        <button onClick={() => run(() => signIn(name).then(onDone))}>Save</button>
      </div>
      <Failure of={{ error }} />
    </>
  );
}

export function ProfilePage({ id }: { id: string }): JSX.Element {
  const loaded = useLoaded(
    () => Promise.all([dataOf(api.GET('/v1/players/{id}', { params: { path: { id } } })), readRulesets()]),
    [],
  );
  useTitle('Player · Taba');
  if (!loaded.value) return <Pending of={loaded} />;
  const [shown, rulesets] = loaded.value;
  return (
    <main class="home">
      <h1>{playerName(shown)}</h1>
      <ul class="game-list">
        {rulesets
          .filter(({ id, formOf }) => formOf === null || shown.stats[id].played > 0)
          .map((ruleset) => (
            <Standing player={shown} ruleset={ruleset} />
          ))}
      </ul>
      {id === myId() && (
        <section class="card">
          <Rename onDone={loaded.retry} />
          <DeviceLink />
        </section>
      )}
      {rulesets
        .filter((ruleset) => shown.ratings[ruleset.id].games > 0)
        .map((ruleset) => (
          <History id={id} ruleset={ruleset} />
        ))}
    </main>
  );
}
