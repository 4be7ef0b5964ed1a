import type { JSX } from 'preact';
import { taba } from '../api/client';
import { mayPlay } from '../api/identity';
import { readRulesets } from '../api/rulesets';
import { useLoaded, useMyNews } from '../common/hooks';
import { Pending, SignUpClosed } from '../common/notices';
import { say } from '../common/page-language';
import { EndedGames, MyGames, OpenGames, useInbox } from './game-lists';
import { NewGame } from './new-game';

export function HomePage(): JSX.Element {
  const loaded = useLoaded(readRulesets, []);
  const news = useMyNews();
  const inbox = useInbox(news);
  const rulesets = loaded.value;
  if (!rulesets) return <Pending of={loaded} />;
  return (
    <main class="home">
      <h1>{say('page.home.title')}</h1>
      <MyGames rulesets={rulesets} inbox={inbox} />
      {mayPlay() ? <NewGame rulesets={rulesets} /> : <SignUpClosed />}
      {mayPlay() && <OpenGames rulesets={rulesets} news={news} />}
      <EndedGames rulesets={rulesets} inbox={inbox} />
      <p class="note">
        <a href={`${taba.url}/docs`}>{say('page.home.api')}</a>
      </p>
    </main>
  );
}
