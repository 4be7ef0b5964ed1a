import { type JSX, render } from 'preact';
import { taba } from './api/client';
import { player } from './api/player';
import { ClockElsewhere } from './common/clock-elsewhere';
import { pageTitle } from './common/hooks';
import { Banners } from './common/notices';
import { language, languages, loadLanguages } from './common/page-language';
import { leadersLink, profileLink, routeInAddress } from './common/routes';
import { useStore } from './common/store';
import { GamePage } from './game/game-page';
import { HomePage } from './home/home-page';
import { SignInPage } from './people/devices';
import { LeaderboardPage } from './people/leaderboard-page';
import { ProfilePage } from './people/profile-page';

function CurrentPage(): JSX.Element {
  const [page, subject, code] = routeInAddress();
  if (page === 'leaders') return <LeaderboardPage id={subject} />;
  if (page === 'player' && subject) return <ProfilePage id={subject} />;
  if (page === 'sign-in' && subject) return <SignInPage token={subject} />;
  if ((page === 'game' || page === 'watch') && subject)
    return <GamePage id={subject} code={code} isWatching={page === 'watch'} />;
  return <HomePage />;
}

function App(): JSX.Element {
  const { id, departures } = useStore(player);
  return (
    <>
      <header>
        <a class="brand" href="#">
          Taba
        </a>
        <nav>
          <a href="#">Games</a>
          <a href={leadersLink()}>Ratings</a>
          {id && <a href={profileLink(id)}>Me</a>}
          <a href={`${taba.url}/docs`}>API</a>
        </nav>
      </header>
      <Banners>{id && <ClockElsewhere openGameId={routeInAddress()[1]} />}</Banners>
      <CurrentPage key={`${location.hash} ${departures}`} />
    </>
  );
}

const show = (): void => render(<App key={language().id} />, document.getElementById('app') ?? document.body);

await loadLanguages();
addEventListener('hashchange', () => {
  show();
  scrollTo(0, 0);
});
languages.subscribe(show);
pageTitle.subscribe(() => (document.title = pageTitle.state.title ?? 'Taba'));
show();
