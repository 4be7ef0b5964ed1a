import { render } from 'preact';
import { languages, loadPreferredLanguage } from './common/page-language';
import { ignoreSecondPresses } from './common/second-press';
import { finishWidening } from './game/seeking';
import { App } from './shell/app';
import { focusNewPage } from './shell/focus';
import { ServerAway } from './shell/server-away';

function show(): void {
  const { current, isLate } = languages.state;
  render(current ? <App /> : isLate && <ServerAway />, document.getElementById('app') ?? document.body);
}

let stopFocusing: (() => void) | undefined;

addEventListener('hashchange', () => {
  stopFocusing?.();
  show();
  scrollTo(0, 0);
  stopFocusing = focusNewPage();
});
ignoreSecondPresses(document);
languages.subscribe(show);
void loadPreferredLanguage();
finishWidening();
