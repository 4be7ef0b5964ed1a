// The invite code rides in the fragment, which a browser never sends to a server.

export const gameLink = (id: string, invite?: string): string => `#/game/${id}${invite ? `/${invite}` : ''}`;

export function openGame({ id }: { id: string }): void {
  location.hash = gameLink(id);
}

export function gameInAddress(): { id: string; invite?: string } | undefined {
  const match = /^#\/game\/([\w-]+)(?:\/(\w+))?/.exec(location.hash);
  return match ? { id: match[1], invite: match[2] } : undefined;
}
