import { Taba } from 'taba-client';
import { recall } from '../common/storage';
import { Store } from '../common/store';
import { forgetPlayer, player } from './player';
import { SERVER, streamPlace } from './stream-places';

export const taba = new Taba({
  url: SERVER,
  token: recall('token'),
  retryForMs: Infinity,
  canStream: () => streamPlace.state.isHeld,
  // Another tab may have signed in meanwhile. If not, the page carries on as a visitor.
  onUnauthenticated: (): void => (recall('token') === taba.token ? forgetPlayer() : adoptStoredToken()),
});

export const { api } = taba;
export const connection = new Store({ isLost: false });

function adoptStoredToken(): void {
  if (taba.token === recall('token')) return;
  taba.token = recall('token');
  taba.reconnect();
}

player.subscribe(adoptStoredToken);
streamPlace.subscribe(() => taba.reconnect());
for (const change of ['offline', 'online']) addEventListener(change, () => taba.reconnect());
taba.subscribe(() => connection.set({ isLost: taba.connection === 'reconnecting' }));

export const dataOf = async <T>(call: Promise<{ data: T }>): Promise<T> => (await call).data;

export interface Page<T> {
  items: T[];
  nextCursor: string | null;
}

export type PageLoader<T> = (cursor?: string) => Promise<Page<T>>;

/** The first pages of a list as one, or all of them. */
export async function readPages<T>(load: PageLoader<T>, count = Infinity): Promise<Page<T>> {
  let { items, nextCursor } = await load();
  for (let pages = 1; nextCursor !== null && pages < count; pages++) {
    const page = await load(nextCursor);
    [items, nextCursor] = [[...items, ...page.items], page.nextCursor];
  }
  return { items, nextCursor };
}
