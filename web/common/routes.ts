// Codes and tokens ride in the fragment, which a browser never sends to a server.
const link = (...parts: (string | undefined)[]): string => `#/${parts.filter(Boolean).join('/')}`;

export const gameLink = (id: string, inviteCode?: string): string => link('game', id, inviteCode);
export const watchLink = (id: string, watchCode?: string): string => link('watch', id, watchCode);
export const profileLink = (id: string): string => link('player', id);
export const inviteLink = (playerId: string): string => link('invite', playerId);
export const leadersLink = (ruleset?: string): string => link('leaders', ruleset);
export const signInLink = (token: string): string => link('sign-in', token);

export function openGame({ id }: { id: string }): void {
  location.hash = gameLink(id);
}

/** The page's name, and then what it is about. Whatever a chat app has stuck to a link's end is left out. */
export const routeInAddress = (): (string | undefined)[] =>
  /^#\/([\w/-]*)/.exec(location.hash)?.[1].split('/') ?? [];
