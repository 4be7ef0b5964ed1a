// Asks for opponents. A fast seek begins near the player's rating and widens by itself, whatever page is on screen. A
// slow one has no range, since it must work with the page closed.
import type { Seek } from 'taba-client';
import { api, dataOf, taba } from '../api/client';
import type { Game, MatchmakingRequest } from '../api/types';
import { gameLink, routeInAddress } from '../common/routes';
import { mySeatsIn } from '../common/seats';
import { recall, remember } from '../common/storage';
import { Store } from '../common/store';
import { sleep } from '../common/waiting';
import { isFast } from '../element/words';

/** In points of rating. After these, any distance will do. */
const RANGES = [150, 400];
const STEP_MS = 5000;
const SLOW_WAIT_SECONDS = 7 * 86_400;

interface Narrow {
  seek: Seek;
  request: MatchmakingRequest;
  points: number;
}

/** This tab's seeks that have yet to widen. They are saved, so that a reload does not leave them narrow. */
export const widening = new Store<{ seeks: Narrow[] }>({ seeks: [] });

function note(seek: Seek, narrow?: Narrow): void {
  const seeks = widening.state.seeks.filter((each) => each.seek !== seek).concat(narrow ?? []);
  widening.set({ seeks });
  remember(
    'seeks',
    JSON.stringify(seeks.map((each) => [each.seek.table.id, each.request])),
    'sessionStorage',
  );
}

/** A wider search may seat the player at another table. */
function followTo(from: string, to: string): void {
  if (from !== to && routeInAddress()[1] === from) location.replace(gameLink(to));
}

async function widen(seek: Seek, request: MatchmakingRequest): Promise<void> {
  for (const [step, points] of RANGES.entries()) {
    const { id } = seek.table;
    note(seek, { seek, request, points });
    await sleep(STEP_MS);
    await seek.widen({ pointsWithin: RANGES.at(step + 1) }).catch(console.warn);
    followTo(id, seek.table.id);
  }
  note(seek);
  seek.table.close();
}

export async function seek(request: MatchmakingRequest): Promise<Game> {
  if (!isFast(request))
    return dataOf(api.POST('/v1/matchmaking', { body: { ...request, expiresInSeconds: SLOW_WAIT_SECONDS } }));
  const started = await taba.seek({ ...request, pointsWithin: RANGES[0] });
  void widen(started, request);
  return started.table.game;
}

async function widenFully(id: string, request: MatchmakingRequest): Promise<void> {
  const isMineAnd = async (status: Game['status']): Promise<boolean> => {
    const game = await dataOf(api.GET('/v1/games/{id}', { params: { path: { id } } }));
    return game.status === status && mySeatsIn(game).length > 0;
  };
  if (!(await isMineAnd('waiting'))) return;
  const again = await taba.seek(request);
  // If the game started just before that request, it began a second seek.
  if (again.table.id !== id && (await isMineAnd('active'))) await again.cancel();
  else followTo(id, again.table.id);
  again.table.close();
}

/** Call it when the page loads. */
export function finishWidening(): void {
  const saved = JSON.parse(recall('seeks', 'sessionStorage') ?? '[]') as [string, MatchmakingRequest][];
  remember('seeks', undefined, 'sessionStorage');
  for (const [id, request] of saved) widenFully(id, request).catch(console.warn);
}
