import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Taba } from 'taba-client';
import type { Language } from '../common/language';
import { GameView } from './game-view';
import { type Host, SurroundingsContext } from './host';
import { bundledLanguage, serverLanguage } from './languages';
import { useLoading } from './loading';
import { Notice, Pending } from './notices';
import { OfferView } from './offer-view';
import { languageOf, readSettings, type Settings } from './settings';
import { StreamPlace } from './stream-place';

const Root = ({ language, children }: { language: Language; children: ComponentChildren }): JSX.Element => (
  <div class="root" part="root" lang={language.id} dir={language.direction}>
    {children}
  </div>
);

/** The page's client, or else one that lasts as long as the component. */
function useClient({ client, server, token }: Settings): { taba: Taba; streamPlace?: StreamPlace } {
  const connected = useMemo(() => {
    if (client) return { taba: client };
    const streamPlace: StreamPlace = new StreamPlace(server, () => taba.reconnect());
    const taba = new Taba({ url: server, token, canStream: () => streamPlace.isHeld });
    return { taba, streamPlace };
  }, []);
  useLayoutEffect(() => {
    if (client) return;
    const reconnect = (): void => connected.taba.reconnect();
    for (const change of ['offline', 'online']) addEventListener(change, reconnect);
    return () => {
      for (const change of ['offline', 'online']) removeEventListener(change, reconnect);
      connected.taba.close();
    };
  }, []);
  return connected;
}

interface Props {
  host: Host;
  settings: Settings;
  /** The language that is asked for. */
  tag: string;
}

function Connected({ host, settings, tag }: Props): JSX.Element {
  const { taba, streamPlace } = useClient(settings);
  const isOwnTag = host.element.lang !== '';
  const loading = useLoading(() => serverLanguage(taba, tag, isOwnTag), [tag, isOwnTag]);
  const language = loading.value ?? bundledLanguage(tag);
  const { subject } = settings;
  return (
    <Root language={language}>
      {loading.value ? (
        <SurroundingsContext.Provider
          value={{ host, settings, taba, streamPlace, language, say: language.say }}
        >
          {'id' in subject ? <GameView game={subject} /> : <OfferView offer={subject} />}
        </SurroundingsContext.Provider>
      ) : (
        <Pending host={host} language={language} taba={taba} of={loading} />
      )}
    </Root>
  );
}

/** Begins afresh with another server, player or game. The language, the pace and the step change in place. */
function Configured(props: Props): JSX.Element {
  const { server, token, client, subject } = props.settings;
  const what = JSON.stringify('id' in subject ? { ...subject, at: null } : [subject, props.host.element.id]);
  return <Connected key={useMemo(() => Symbol(), [server, token, client, what])} {...props} />;
}

export function App({ host }: { host: Host }): JSX.Element {
  const tag = languageOf(host.element);
  try {
    return <Configured host={host} settings={readSettings(host)} tag={tag} />;
  } catch (error) {
    const language = bundledLanguage(tag);
    return (
      <Root language={language}>
        <Notice host={host} language={language} error={error as Error} />
      </Root>
    );
  }
}
