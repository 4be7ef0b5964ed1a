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
  /** Values for parameters, such as `gameId`: see src/api/docs/variables.ts. */
  variables: Record<string, string | undefined>;
  /** The operation that made the current game out of another, as a fork does. It stays on that other game. */
  origin?: { path: string; gameId: string };
}

/** Where the service is. A proxy may serve several under one origin, each with its own players. */
export const ROOT = new URL('..', document.baseURI);

const KEY = `taba-docs ${ROOT.pathname}`;
const listeners = new Set<() => void>();

/** Read afresh each time, so that two tabs do not overwrite each other's players. */
export const recall = (): Memory =>
  (JSON.parse(localStorage.getItem(KEY) ?? 'null') as Memory | null) ?? { players: [], variables: {} };

export function remember(changes: Partial<Memory>): void {
  const before = recall();
  const variables = { ...before.variables, ...changes.variables };
  localStorage.setItem(KEY, JSON.stringify({ ...before, ...changes, variables }));
  for (const listener of listeners) listener();
}

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
