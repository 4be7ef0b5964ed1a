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
}

/** Where the service is. A proxy may serve several under one origin, each with its own players. */
export const ROOT = new URL('..', document.baseURI);

const KEY = `taba-docs ${ROOT.pathname}`;
const listeners = new Set<() => void>();

const stored = (storage: Storage): Partial<Memory> =>
  JSON.parse(storage.getItem(KEY) ?? '{}') as Partial<Memory>;

/** The players are read afresh each time, so that two tabs do not overwrite each other's. */
export const recall = (): Memory => ({
  variables: {},
  ...stored(sessionStorage),
  players: stored(localStorage).players ?? [],
});

/** Only the players outlast the tab, or reach another. */
export function remember(changes: Partial<Memory>): void {
  const before = recall();
  const variables = { ...before.variables, ...changes.variables };
  const { players, ...ofThisTab } = { ...before, ...changes, variables };
  localStorage.setItem(KEY, JSON.stringify({ players }));
  sessionStorage.setItem(KEY, JSON.stringify(ofThisTab));
  for (const listener of listeners) listener();
}

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
