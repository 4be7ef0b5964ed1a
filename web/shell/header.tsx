import type { JSX } from 'preact';
import { myId } from '../api/player';
import { chooseLanguage, language, languages, say } from '../common/page-language';
import { leadersLink, profileLink } from '../common/routes';
import { number } from '../common/words';

/** A real list lies unseen over the globe, so that it takes little room and still works as any other does. */
const LanguagePicker = (): JSX.Element => (
  <div class="language">
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="10" />
      <ellipse cx="12" cy="12" rx="4.5" ry="10" />
      <path d="M2 12h20" />
    </svg>
    <span aria-hidden="true">{language().name}</span>
    <select aria-label={say('page.language')} onChange={(event) => chooseLanguage(event.currentTarget.value)}>
      {languages.state.offered.map(({ id, name }) => (
        <option value={id} lang={id} selected={id === language().id}>
          {name}
        </option>
      ))}
    </select>
  </div>
);

export function Header({ invitations }: { invitations: number }): JSX.Element {
  const id = myId();
  return (
    <header>
      <a class="brand" href="#">
        Taba
      </a>
      <nav aria-label={say('page.nav.label')}>
        <a href="#">
          {say('page.nav.games')}
          <span aria-live="polite">
            {invitations > 0 && (
              <>
                <b class="count" aria-hidden="true">
                  {number(invitations)}
                </b>
                <span class="unseen">{say('page.nav.invitations', { count: invitations })}</span>
              </>
            )}
          </span>
        </a>
        <a href={leadersLink()}>{say('page.nav.ratings')}</a>
        {id && <a href={profileLink(id)}>{say('page.nav.me')}</a>}
      </nav>
      <LanguagePicker />
    </header>
  );
}
