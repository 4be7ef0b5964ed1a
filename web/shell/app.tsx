// What is around every page: the header, the banners and the tab's title.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { player } from '../api/player';
import { pageTitle } from '../common/hooks';
import { Banners } from '../common/notices';
import { language, say } from '../common/page-language';
import { routeInAddress } from '../common/routes';
import { useStore } from '../common/store';
import { GamePage } from '../game/game-page';
import { HomePage } from '../home/home-page';
import { InvitePage } from '../home/invite-page';
import { labelThisDevice, readDevices } from '../people/device-label';
import { LeaderboardPage } from '../people/leaderboard-page';
import { ProfilePage } from '../people/profile-page';
import { SignInPage } from '../people/sign-in-page';
import { Header } from './header';
import { ClockElsewhere, useReminders } from './reminders';

const isGamePage = ([page, id] = routeInAddress()): boolean =>
  (page === 'game' || page === 'watch') && Boolean(id);

function CurrentPage(): JSX.Element {
  const [page, subject, code] = routeInAddress();
  if (page === 'leaders') return <LeaderboardPage id={subject} />;
  if (page === 'player' && subject) return <ProfilePage id={subject} />;
  if (page === 'invite' && subject) return <InvitePage id={subject} />;
  if (page === 'sign-in' && subject) return <SignInPage token={subject} />;
  if (isGamePage() && subject) return <GamePage id={subject} code={code} isWatching={page === 'watch'} />;
  return <HomePage />;
}

function TabTitle({ invitations }: { invitations: number }): null {
  const { title } = useStore(pageTitle);
  const sign = invitations > 0 && say('page.title.invitations', { count: invitations });
  const whole = [sign, title, 'Taba'].filter(Boolean).join(' · ');
  useEffect(() => void (document.title = whole), [whole]);
  return null;
}

function Surroundings(): JSX.Element {
  const { invitations, onTheClock } = useReminders();
  const elsewhere = onTheClock.find(({ id }) => id !== routeInAddress()[1]);
  return (
    <>
      <TabTitle invitations={invitations.length} />
      <Header invitations={invitations.length} />
      <Banners hasGame={isGamePage()}>{elsewhere && <ClockElsewhere game={elsewhere} />}</Banners>
    </>
  );
}

export function App(): JSX.Element {
  const { id, departures } = useStore(player);
  // If this fails, the device is listed without a name until the page is next opened.
  useEffect(
    () =>
      void (
        id &&
        readDevices()
          .then(labelThisDevice)
          .catch(() => {})
      ),
    [id],
  );
  // A game changes its language in place, and so keeps its step.
  const [page, subject] = routeInAddress();
  const key = [page, subject, departures, isGamePage() || language().id].join();
  return (
    <>
      <Surroundings />
      <CurrentPage key={key} />
    </>
  );
}
