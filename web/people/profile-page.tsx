import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, dataOf } from '../api/client';
import { mayPlay, signIn } from '../api/identity';
import { myId, player } from '../api/player';
import { readRulesets } from '../api/rulesets';
import type { Player, Ruleset } from '../api/types';
import { useAction, useLoaded, useTitle } from '../common/hooks';
import { NameField } from '../common/name-field';
import { Failure, Pending } from '../common/notices';
import { say } from '../common/page-language';
import { PagedList } from '../common/paged-list';
import { inviteLink, leadersLink, watchLink } from '../common/routes';
import { TurnAlerts } from '../common/turn-alerts';
import { day, number, playerName, signed } from '../common/words';
import { BlockedPlayers, BlockOrUnblock } from './blocks';
import { Devices } from './devices';

const PAGE = 20;

function History({ id, ruleset }: { id: string; ruleset: Ruleset }): JSX.Element {
  const path = { id, ruleset: ruleset.id };
  return (
    <PagedList
      title={say('page.profile.history', { game: ruleset.name })}
      class="lines"
      load={(cursor) =>
        dataOf(
          api.GET('/v1/players/{id}/ratings/{ruleset}', { params: { path, query: { cursor, limit: PAGE } } }),
        )
      }
    >
      {({ gameId, at, before, after }) => (
        <li>
          {gameId ? <a href={watchLink(gameId)}>{day(at)}</a> : <span>{day(at)}</span>}
          <span>
            {say('page.profile.change', {
              points: number(after.points),
              change: signed(after.points - before.points),
            })}
          </span>
        </li>
      )}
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
  const { games, points, provisional } = ratings[id];
  return (
    <li class="card">
      <strong>{name}</strong>
      <span>
        {games > 0
          ? say('page.profile.rating', { points: number(points), provisional })
          : say('page.profile.unrated')}
      </span>
      <small>{say('page.profile.record', { played: stats[id].played, won: stats[id].won })}</small>
      <small>
        <a href={leadersLink(id)}>{say('page.leaders.title')}</a>
      </small>
    </li>
  );
}

function Versus({ id, otherId }: { id: string; otherId: string }): JSX.Element {
  const params = { path: { id, otherId } };
  const loaded = useLoaded(() => dataOf(api.GET('/v1/players/{id}/versus/{otherId}', { params })), []);
  if (!loaded.value?.games) return <Failure of={loaded} />;
  return <p class="versus">{say('page.profile.versus', loaded.value)}</p>;
}

function Rename({ onDone }: { onDone: () => void }): JSX.Element {
  const [name, setName] = useState<string>();
  const { run, error } = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    // Save sends what is on screen, even untouched: another device may have changed the name since.
    run(async () => {
      await signIn(name ?? player.state.name);
      setName(undefined);
      onDone();
    });
  };
  return (
    <form class="card" onSubmit={submit}>
      <div class="row share">
        <NameField name={name} onInput={setName} />
        <button>{say('page.name.save')}</button>
      </div>
      <Failure of={{ error }} />
    </form>
  );
}

export function ProfilePage({ id }: { id: string }): JSX.Element {
  const loaded = useLoaded(
    () => Promise.all([dataOf(api.GET('/v1/players/{id}', { params: { path: { id } } })), readRulesets()]),
    [],
  );
  useTitle(loaded.value && playerName(loaded.value[0]));
  if (!loaded.value) return <Pending of={loaded} />;
  const [shown, rulesets] = loaded.value;
  const me = myId();
  const isMe = shown.id === me;
  return (
    <main class="home">
      <h1>{playerName(shown)}</h1>
      {isMe && <Rename onDone={loaded.retry} />}
      {!isMe && shown.name !== null && mayPlay() && (
        <div class="row start">
          <a class="button primary" href={inviteLink(shown.id)}>
            {say('page.invite.button')}
          </a>
          {me && <BlockOrUnblock id={shown.id} />}
        </div>
      )}
      {me && !isMe && <Versus id={me} otherId={shown.id} />}
      <ul class="game-list">
        {rulesets
          .filter(({ id, formOf }) => formOf === null || shown.stats[id].played > 0)
          .map((ruleset) => (
            <Standing player={shown} ruleset={ruleset} />
          ))}
      </ul>
      {isMe && <TurnAlerts />}
      {isMe && <Devices />}
      {isMe && <BlockedPlayers />}
      {rulesets
        .filter((ruleset) => shown.ratings[ruleset.id].games > 0)
        .map((ruleset) => (
          <History id={id} ruleset={ruleset} />
        ))}
    </main>
  );
}
