import { recall, remember } from '../common/storage';
import { Store } from '../common/store';

interface PlayerState {
  id?: string;
  /** As the server last gave it. The browser does not store it, because another device may change it. */
  name?: string;
  /** The server has refused the token, which the person is to be told. */
  wasForgotten: boolean;
  /** How often a player has gone from this browser. What they could see must then leave the screen. */
  departures: number;
}

/** This browser's player, which its other tabs share. */
export const player = new Store<PlayerState>({ id: recall('id'), wasForgotten: false, departures: 0 });

export const myId = (): string | undefined => player.state.id;

function becomeStoredPlayer(changes?: Partial<PlayerState>): void {
  const { id: before, departures } = player.state;
  const id = recall('id');
  const hasGone = before !== undefined && before !== id;
  player.set({ id, ...(hasGone && { name: undefined, departures: departures + 1 }), ...changes });
}

addEventListener('storage', () => becomeStoredPlayer());

export function rememberPlayer({ id, token, name }: { id: string; token: string; name: string }): void {
  remember('token', token);
  remember('id', id);
  becomeStoredPlayer({ name, wasForgotten: false });
}

export function forgetPlayer({ wasForgotten = true } = {}): void {
  for (const key of ['token', 'id']) remember(key, undefined);
  becomeStoredPlayer({ wasForgotten });
}
