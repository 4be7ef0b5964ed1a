import { Store } from '../common/store';
import { StreamPlace } from '../element/stream-place';

/** This script is in /play, under whatever prefix a proxy has added. */
export const SERVER = new URL('..', import.meta.url).href;

/** Whether this tab may hold a stream. */
export const streamPlace = new Store({ isHeld: true });

const place: StreamPlace = new StreamPlace(SERVER, () => streamPlace.set({ isHeld: place.isHeld }));
place.claimFor(window);
