import { Store } from '../common/store';

// A stream takes one of the six connections that all tabs share. So only the tabs that were used last hold one.

const PLACES = 3;

const channel = new BroadcastChannel('taba.streams');
const thisTab = String(Math.random());
const laterTabs = new Set<string>();

export const streamPlace = new Store({ isHeld: true });

function hold(isHeld: boolean): void {
  if (isHeld !== streamPlace.state.isHeld) streamPlace.set({ isHeld });
}

function claim(): void {
  laterTabs.clear();
  channel.postMessage(thisTab);
  hold(true);
}

channel.onmessage = ({ data }: MessageEvent<string>) => hold(laterTabs.add(data).size < PLACES);
addEventListener('focus', claim);
addEventListener('pointerdown', claim);
claim();
