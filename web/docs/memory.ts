// What the page remembers from one request to the next, and across reloads.

export interface Player {
  id: string;
  name: string;
  /** Without one, only the operator can act as this player. */
  token?: string;
}

export interface Memory {
  /** Oldest first. */
  players: Player[];
  adminKey?: string;
  /** The token or key in use. Swagger UI could keep it, but would share it with every service on this origin. */
  token?: string;
  /** Values for parameters, such as `gameId`: see src/app/docs/operations.ts. */
  variables: Record<string, string | undefined>;
  /** The operation that made the current game out of another, as a fork does. It stays on that other game. */
  origin?: { path: string; gameId: string };
}

/** Where the service is. A proxy may serve several under one origin, each with its own players. */
export const ROOT = new URL('..', document.baseURI);

const KEY = `taba-docs ${ROOT.pathname}`;
const listeners = new Set<() => void>();

const stored = (storage: Storage): Partial<Memory> =>
  JSON.parse(storage.getItem(KEY) ?? '{}') as Partial<Memory>;

/** Read afresh each time, so that two tabs do not overwrite each other's players. */
export const recall = (): Memory => ({
  players: [],
  variables: {},
  ...stored(localStorage),
  ...stored(sessionStorage),
});

/** An admin key lasts only as long as the tab, and so does a token that is not known to be a player's. */
export function remember(changes: Partial<Memory>): void {
  const before = recall();
  const variables = { ...before.variables, ...changes.variables };
  const { adminKey, token, ...lasting } = { ...before, ...changes, variables };
  const isPlayers = lasting.players.some((player) => player.token === token);
  localStorage.setItem(KEY, JSON.stringify(isPlayers ? { ...lasting, token } : lasting));
  sessionStorage.setItem(KEY, JSON.stringify(isPlayers ? { adminKey } : { adminKey, token }));
  for (const listener of listeners) listener();
}

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
