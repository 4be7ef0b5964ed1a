// The element with `ruleset`: it offers a game, creates it when the visitor presses Start, and finds it again later.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { CreateGameRequest, Ruleset, Taba } from 'taba-client';
import { BoardView, proportionsOf } from './board-view';
import { GameView } from './game-view';
import { recallGame, rememberGame, type SavedGame, signInAsGuest } from './guest';
import { useSurroundings } from './host';
import { HouseRules } from './house-rules';
import { useChanges, useLoading } from './loading';
import { Failure, Pending } from './notices';
import { codeOf } from './problems';
import { Rules } from './rules';
import { type Offer, playsAsGuest, SetupError } from './settings';

/** Everything in an offer's requests comes from the attributes, so the server's complaint is about those. */
function blameAttributes(error: Error): never {
  throw codeOf(error) === 'validation-failed' || codeOf(error) === 'not-found'
    ? new SetupError(`check "ruleset", "against", "options" and "guest-name": ${error.message}`)
    : error;
}

function seatsFor({ against }: Offer, { id, bots, seats: { min, max } }: Ruleset): string[] {
  const rivals = against ?? Array<string>(min - 1).fill(bots.includes('casual') ? 'casual' : bots[0]);
  const known: string[] = [...bots, 'me'];
  const stranger = rivals.find((rival) => !known.includes(rival));
  if (stranger !== undefined) throw new SetupError(`"against" takes ${known.join(', ')}, not "${stranger}"`);
  if (rivals.length < min - 1 || rivals.length > max - 1)
    throw new SetupError(`"against" names ${rivals.length}, and ${id} takes ${min - 1} to ${max - 1}`);
  return ['me', ...rivals.map((rival) => (rival === 'me' ? rival : `bot:${rival}`))];
}

/** The rules and the board that the offer would have. It stores nothing, and finds most wrong attributes. */
async function describe(taba: Taba, offer: Offer, lang?: string, signal?: AbortSignal): Promise<Ruleset> {
  // Only plain values fit in a query. The server checks the rest when it creates the game.
  const options = Object.entries(offer.options).filter(
    ([name, value]) => name !== 'firstSeat' && typeof value !== 'object',
  );
  const seatCount = offer.against && offer.against.length + 1;
  const path = { id: offer.ruleset as Ruleset['id'] };
  const params = { path, query: { ...Object.fromEntries(options), seatCount, lang } };
  const { data } = await taba.api.GET('/v1/rulesets/{id}', { params, signal }).catch(blameAttributes);
  seatsFor(offer, data);
  return data;
}

interface StartProps {
  offer: Offer;
  label: string;
  ruleset: Ruleset;
  /** Takes up a game that another tab has started meanwhile. False if there is none. */
  resume: () => boolean;
  onStarted: (game: SavedGame) => void;
}

function Start({ offer, label, ruleset, resume, onStarted }: StartProps): JSX.Element {
  const { host, settings, taba, language, say } = useSurroundings();
  const [{ isBusy, error }, setProgress] = useState<{ isBusy?: boolean; error?: Error }>({});
  const leaving = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => leaving.abort(), []);
  const create = async (): Promise<void> => {
    const { signal } = leaving;
    const isGuest = playsAsGuest(settings);
    if (isGuest) await signInAsGuest(taba, settings.guestName ?? say('element.guest'), signal);
    const body: CreateGameRequest = {
      ruleset: ruleset.id,
      seats: seatsFor(offer, ruleset),
      options: offer.options,
      visibility: 'private',
    };
    const { data } = await taba.api.POST('/v1/games', { body, signal });
    if (!resume()) onStarted({ id: data.id, token: isGuest ? taba.token : undefined });
  };
  const start = (): void => {
    if (isBusy || resume()) return;
    setProgress({ isBusy: true });
    create()
      .catch(blameAttributes)
      .catch((error: Error) => setProgress({ error }));
  };
  useChanges(taba);
  return (
    <>
      <button class="primary" part="button start" aria-disabled={isBusy} onClick={start}>
        {label}
      </button>
      {error && <Failure host={host} language={language} error={error} />}
      {isBusy && taba.connection !== 'live' && (
        <p class="failure" part="message connection" role="alert">
          {say('element.notice.unreachable')}
        </p>
      )}
    </>
  );
}

function Preview(props: Omit<StartProps, 'label' | 'ruleset'>): JSX.Element {
  const { offer } = props;
  const { host, taba, language, say } = useSurroundings();
  const loading = useLoading((signal) => describe(taba, offer, language.id, signal), [language.id]);
  const ruleset = loading.value;
  if (!ruleset) return <Pending host={host} language={language} taba={taba} of={loading} />;
  return (
    <div class="layout" style={proportionsOf(ruleset.board)}>
      <div class="picture">
        <BoardView board={ruleset.board} say={say} label={say('element.board', { game: ruleset.name })} />
      </div>
      <div class="side">
        <div class="panel offer" part="panel">
          <p class="headline" part="status" tabIndex={-1}>
            {ruleset.name}
          </p>
          <p>{ruleset.summary}</p>
          <HouseRules ruleset={ruleset} options={offer.options} say={say} />
          <div class="actions">
            <Start {...props} ruleset={ruleset} label={say('element.start')} />
            <Rules ruleset={ruleset} say={say} />
          </div>
        </div>
        <slot />
      </div>
    </div>
  );
}

/** `owner` keeps the games of a site's users apart, when they share a browser. */
function OwnOffer({ offer, owner }: { offer: Offer; owner: string | true }): JSX.Element {
  const { host, settings, taba, say } = useSurroundings();
  const key = JSON.stringify([taba.url, host.element.id, owner, offer]);
  const adopt = (game: SavedGame | undefined): SavedGame | undefined => {
    if (playsAsGuest(settings)) taba.token = game?.token;
    return game;
  };
  const [saved, setSaved] = useState(() => adopt(recallGame(key)));
  const save = (game: SavedGame | undefined): void => {
    rememberGame(key, game);
    setSaved(adopt(game));
  };
  const resume = (): boolean => {
    const stored = recallGame(key);
    const isAnother = stored !== undefined && stored.id !== saved?.id;
    if (isAnother) setSaved(adopt(stored));
    return isAnother;
  };
  const start = { offer, resume, onStarted: save };
  if (!saved) return <Preview {...start} />;
  return (
    <GameView
      key={saved.id}
      game={{ id: saved.id }}
      onGone={() => resume() || save(undefined)}
      atEnd={(ruleset) => <Start {...start} ruleset={ruleset} label={say('element.play-again')} />}
    />
  );
}

export function OfferView({ offer }: { offer: Offer }): JSX.Element {
  const { host, settings, taba, language } = useSurroundings();
  const owner = useLoading(
    async (signal) => playsAsGuest(settings) || (await taba.api.GET('/v1/players/me', { signal })).data.id,
    [],
  );
  if (!owner.value) return <Pending host={host} language={language} taba={taba} of={owner} />;
  return <OwnOffer offer={offer} owner={owner.value} />;
}
