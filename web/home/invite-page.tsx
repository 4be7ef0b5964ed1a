import type { JSX } from 'preact';
import { api, dataOf } from '../api/client';
import { mayPlay } from '../api/identity';
import { readRulesets } from '../api/rulesets';
import { useLoaded, useTitle } from '../common/hooks';
import { Pending, SignUpClosed } from '../common/notices';
import { say } from '../common/page-language';
import { playerName } from '../common/words';
import { NewGame } from './new-game';

/** The form for a new game, with a seat kept for one player. */
export function InvitePage({ id }: { id: string }): JSX.Element {
  const loaded = useLoaded(
    () => Promise.all([dataOf(api.GET('/v1/players/{id}', { params: { path: { id } } })), readRulesets()]),
    [],
  );
  const title = loaded.value && say('page.invite.title', { name: playerName(loaded.value[0]) });
  useTitle(title);
  if (!loaded.value) return <Pending of={loaded} />;
  return (
    <main class="home">
      <h1>{title}</h1>
      {mayPlay() ? <NewGame rulesets={loaded.value[1]} inviteeId={id} /> : <SignUpClosed />}
    </main>
  );
}
