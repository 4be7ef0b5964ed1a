import type { JSX } from 'preact';
import { readRulesets } from '../api/rulesets';
import { mayPlay } from '../api/identity';
import { myId } from '../api/player';
import { useLoaded, useMyNews, useTitle } from '../common/hooks';
import { Pending, SignUpClosed } from '../common/notices';
import { EndedGames, MyGames, OpenGames } from './game-lists';
import { NewGame } from './new-game';

export function HomePage(): JSX.Element {
  const loaded = useLoaded(readRulesets, []);
  const news = useMyNews();
  useTitle('Taba');
  const rulesets = loaded.value;
  if (!rulesets) return <Pending of={loaded} />;
  return (
    <main class="home">
      <h1>Two ancient race games</h1>
      {myId() && <MyGames rulesets={rulesets} news={news} />}
      {mayPlay() ? <NewGame rulesets={rulesets} /> : <SignUpClosed />}
      {mayPlay() && <OpenGames rulesets={rulesets} news={news} />}
      {myId() && <EndedGames rulesets={rulesets} news={news} />}
    </main>
  );
}
