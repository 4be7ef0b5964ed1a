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

/** In points of rating. The last is any distance. */
const RANGES = [150, 400, undefined];
const STEP_MS = 5000;
const SLOW_WAIT_SECONDS = 7 * 86_400;

/** The seek that is still widening, if one is. */
export const widening = new Store<{ seek?: Seek; points?: number }>({});

/** A wider search may seat the player at another table. */
function followTo(from: string, to: string): void {
  if (from !== to && routeInAddress()[1] === from) location.replace(gameLink(to));
}

async function widen(seek: Seek, request: MatchmakingRequest): Promise<void> {
  for (const [step, points] of RANGES.slice(0, -1).entries()) {
    const { id } = seek.table;
    remember('seek', JSON.stringify([id, request]));
    widening.set({ seek, points });
    await sleep(STEP_MS);
    if (widening.state.seek !== seek) return;
    await seek.widen({ pointsWithin: RANGES[step + 1] });
    followTo(id, seek.table.id);
  }
  remember('seek', undefined);
}

export async function seek(request: MatchmakingRequest): Promise<Game> {
  if (!isFast(request))
    return dataOf(api.POST('/v1/matchmaking', { body: { ...request, expiresInSeconds: SLOW_WAIT_SECONDS } }));
  const started = await taba.seek({ ...request, pointsWithin: RANGES[0] });
  void widen(started, request)
    .catch(() => finishWidening())
    .finally(() => {
      started.table.close();
      if (widening.state.seek === started) widening.set({ seek: undefined, points: undefined });
    });
  return started.table.game;
}

/** A reload must not leave a seek at its first, narrow range. */
export async function finishWidening(): Promise<void> {
  const [id, body] = JSON.parse(recall('seek') ?? '[]') as [string?, MatchmakingRequest?];
  remember('seek', undefined);
  if (!id || !body) return;
  const game = await dataOf(api.GET('/v1/games/{id}', { params: { path: { id } } })).catch(() => {});
  if (game?.status !== 'waiting' || mySeatsIn(game).length === 0) return;
  await dataOf(api.POST('/v1/matchmaking', { body })).then(
    (next) => followTo(id, next.id),
    () => {},
  );
}
