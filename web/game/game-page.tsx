// The game screen. `<taba-game>` is the game itself, and the page puts what only it has into the element's slots.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Table } from 'taba-client';
import { api, dataOf, taba } from '../api/client';
import { player } from '../api/player';
import type { Frame, Review } from '../api/types';
import { type Loaded, useLoaded, useTitle } from '../common/hooks';
import { Failure } from '../common/notices';
import { language, say } from '../common/page-language';
import { gameLink, profileLink, watchLink } from '../common/routes';
import { isInvitation, isMyTurn, mySeatsIn } from '../common/seats';
import { Select } from '../common/select';
import { ShareLink } from '../common/share-link';
import { recall, remember } from '../common/storage';
import { useStore } from '../common/store';
import { alertIfMyTurn, TurnAlerts } from '../common/turn-alerts';
import { playerName, terms } from '../common/words';
import '../element';
import { useChanges } from '../element/loading';
import type { Pace, TabaGameElement } from '../element/public';
import { hasBegun } from '../element/session';
import { Ending } from './ending';
import { Lobby } from './lobby';
import { MoveLog } from './move-log';
import { RecordCheck } from './record-check';
import { betterMovesIn, ReviewView } from './review-view';
import type { Shown } from './shown';

declare module 'preact' {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    interface IntrinsicElements {
      'taba-game': HTMLAttributes<TabaGameElement> &
        Pick<TabaGameElement, 'client' | 'game' | 'invite' | 'pace' | 'betterMoves'>;
    }
  }
}

const PACES: Pace[] = ['normal', 'fast', 'off'];

interface ExtrasProps {
  shown: Shown;
  isOver: boolean;
  review: Loaded<Review | undefined>;
  onSeek: (seq: number) => void;
  children: JSX.Element;
}

function Extras({ shown, isOver, review, onSeek, children }: ExtrasProps): JSX.Element {
  const { game } = shown.table;
  const wasPlayed = isOver && hasBegun(shown.table);
  // As first seen, to hold the revealed seed against.
  const [commitment] = useState(game.dice.commitment);
  return (
    <div class="extras">
      <p class="note terms">{terms(game)}</p>
      {wasPlayed && game.rated && !game.ratingChanges && <p class="note">{say('table.unrated')}</p>}
      <Failure what={say('table.review.failed')} of={review} />
      {review.value && <ReviewView shown={shown} review={review.value} onSeek={onSeek} />}
      {hasBegun(shown.table) && <MoveLog shown={shown} />}
      {wasPlayed && <RecordCheck key={language().id} shown={shown} commitment={commitment} />}
      {(!isOver || wasPlayed) && children}
      {!isOver && mySeatsIn(game).length > 0 && <TurnAlerts />}
      {(hasBegun(shown.table) || !(isOver || game.fromMatchmaking)) &&
        (game.watchCode ?? game.visibility === 'public') && (
          <ShareLink label={say('table.watch-link')} to={watchLink(game.id, game.watchCode)} />
        )}
    </div>
  );
}

function ProfileLinks({ shown: { table } }: { shown: Shown }): JSX.Element {
  const { seats, imported } = table.game;
  return (
    <>
      {seats.map(
        ({ seat, player }) =>
          player?.name &&
          !imported && (
            <a
              slot={`seat-${seat}`}
              class="profile"
              href={profileLink(player.id)}
              aria-label={say('table.profile-of', { name: playerName(player) })}
            >
              {say('table.profile')}
            </a>
          ),
      )}
    </>
  );
}

interface Props {
  id: string;
  code?: string;
  isWatching: boolean;
}

export function GamePage({ id, code: codeInAddress, isWatching }: Props): JSX.Element {
  // It outlasts its place in the address, since the element would open the game again without it.
  const lastCode = useRef(codeInAddress);
  const code = (lastCode.current = codeInAddress ?? lastCode.current);
  const element = useRef<TabaGameElement>(null);
  const [seen, setSeen] = useState<{ table?: Table; frame?: Frame }>();
  const [isOver, setOver] = useState(false);
  const [pace, setPace] = useState(PACES.find((each) => each === recall('pace')) ?? 'normal');
  const { table, frame } = seen ?? {};
  const params = { path: { id }, query: { invite: code } };
  const shown = table && frame && { table, frame, params };

  useLayoutEffect(() => {
    const game = element.current;
    game?.addEventListener('taba-frame', ({ detail }) => setSeen({ table: game.table, frame: detail.frame }));
    const [savedId, savedSeq] = recall('step', 'sessionStorage')?.split(' ') ?? [];
    remember('step', undefined, 'sessionStorage');
    game?.addEventListener('taba-end', () => {
      setOver(true);
      if (savedId === id) queueMicrotask(() => game.seek(Number(savedSeq)));
    });
    game?.addEventListener('taba-error', () => setSeen({}));
  }, []);
  useLayoutEffect(() => {
    if (table && !document.activeElement?.closest('header')) element.current?.focus({ preventScroll: true });
  }, [table]);
  // So that a reload finds a replay at its step.
  useLayoutEffect(() => {
    const save = (): void => void (isOver && remember('step', `${id} ${frame?.seq}`, 'sessionStorage'));
    addEventListener('pagehide', save);
    return () => removeEventListener('pagehide', save);
  }, [isOver, frame]);
  // A player needs no code, and one that stayed in the address would let the device watch on after it is signed out.
  const isMember = table && (mySeatsIn(table.game).length > 0 || isInvitation(table.game));
  useLayoutEffect(() => {
    if (codeInAddress && isMember) history.replaceState(null, '', gameLink(id));
  }, [isMember, codeInAddress]);
  useLayoutEffect(() => table && alertIfMyTurn(table.game), [table?.game]);
  useChanges(table);
  useStore(player);
  useTitle(table && say('table.title', { game: table.ruleset.name, isMyTurn: isMyTurn(table.game) }));

  const hasReview = isOver && table?.game.status === 'finished' && table.ruleset.hasSolver;
  const review = useLoaded(
    async () => (hasReview ? dataOf(api.GET('/v1/games/{id}/review', { params })) : undefined),
    [hasReview],
  );
  const betterMoves = useMemo(() => betterMovesIn(review.value), [review.value]);
  const seek = (seq: number): void => {
    element.current?.seek(seq);
    // Beside the review the board stays in view, and on a phone it is far above.
    element.current?.shadowRoot?.querySelector('[part~=board]')?.scrollIntoView({ block: 'nearest' });
  };
  const pickPace = (picked: Pace): void => {
    remember('pace', picked);
    setPace(picked);
  };

  return (
    <main
      class="table"
      aria-busy={seen ? undefined : true}
      data-game={table?.id}
      data-seq={frame?.seq}
      data-status={frame?.status}
    >
      {table && <h1 class="unseen">{table.ruleset.name}</h1>}
      <taba-game
        ref={element}
        client={taba}
        game={id}
        invite={code}
        lang={language().id}
        pace={pace}
        betterMoves={betterMoves}
      >
        {shown && (
          <>
            {shown.table.game.status === 'waiting' && <Lobby shown={shown} isWatching={isWatching} />}
            {isOver && <Ending shown={shown} />}
            <ProfileLinks shown={shown} />
            <Extras shown={shown} isOver={isOver} review={review} onSeek={seek}>
              <Select<Pace>
                label={say('table.pace.label')}
                value={pace}
                choices={PACES.map((each) => [each, say(`table.pace.${each}`)])}
                onPick={pickPace}
              />
            </Extras>
          </>
        )}
      </taba-game>
    </main>
  );
}
