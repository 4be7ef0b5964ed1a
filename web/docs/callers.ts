// Who the page can send requests as. Swagger UI holds one token, so the others wait in our memory.
import { type Player, recall, remember, ROOT } from './memory';
import type { System } from './system';

/** A token or an admin key, and with a key the player to act as. With neither, it is nobody. */
export interface Caller {
  label: string;
  token?: string;
  actAs?: string;
  playerId?: string;
}

/** Players may share a name, and then the start of an id tells them apart. */
function nameOf({ id, name }: Player, players: Player[]): string {
  return players.some((other) => other.id !== id && other.name === name)
    ? `${name} (${id.slice(0, 4)})`
    : name;
}

export const headersOf = ({ token, actAs }: Omit<Caller, 'label'>): Record<string, string> => ({
  ...(token && { Authorization: `Bearer ${token}` }),
  ...(actAs && { 'Taba-Player': actAs }),
});

export function addPlayer(player: Player): void {
  const { players } = recall();
  const isKnown = players.some(({ id }) => id === player.id);
  remember({
    players: isKnown
      ? players.map((known) => (known.id === player.id ? { ...known, ...player } : known))
      : [...players, player],
  });
}

export class Callers {
  /** Why the last caller was dropped, until another is chosen. */
  notice = '';
  private checked?: string;

  constructor(private readonly system: System) {
    const { token } = recall();
    // The token also changes under Authorize.
    system.getStore().subscribe(() => {
      if (this.token === this.checked) return;
      this.checked = this.token;
      if (this.token) this.notice = '';
      remember({ token: this.token });
      if (this.token) void this.check({ token: this.token });
    });
    // This also clears from localStorage all that does not belong there.
    remember({});
    if (token) this.authorize(token);
  }

  private get token(): string | undefined {
    return this.system.authSelectors.authorized().getIn(['token', 'value']) as string | undefined;
  }

  all(): Caller[] {
    const { players, adminKey } = recall();
    const named = players.map((player) => ({ ...player, label: nameOf(player, players) }));
    const asOperator = [
      { label: 'Operator', token: adminKey },
      ...named.map(({ id, label }) => ({
        label: `Operator, as ${label}`,
        token: adminKey,
        actAs: id,
        playerId: id,
      })),
    ];
    return [
      { label: 'Nobody' },
      ...named.filter(({ token }) => token).map(({ id, label, token }) => ({ label, token, playerId: id })),
      ...(adminKey ? asOperator : []),
    ];
  }

  current(): Caller {
    const { token } = this;
    const { adminKey, variables } = recall();
    const actAs = token && token === adminKey ? variables.actAs : undefined;
    const known = this.all().find((caller) => caller.token === token && caller.actAs === actAs);
    return known ?? { label: 'The token under Authorize', token };
  }

  /** A way to move for this player, if the page has one. An operator stays the operator. */
  forPlayer(playerId: string): Caller | undefined {
    const ways = this.all().filter((caller) => caller.playerId === playerId);
    return ways.find(({ token }) => token === this.token) ?? ways[0];
  }

  choose({ token, actAs, playerId }: Omit<Caller, 'label'>): void {
    this.notice = '';
    remember({ variables: { actAs, ...(playerId && { playerId }) } });
    if (token) this.authorize(token);
    else this.system.authActions.logout(['token']);
  }

  private authorize(value: string): void {
    const schema = { type: 'http', scheme: 'bearer' };
    this.system.authActions.authorize({ token: { name: 'token', schema, value } });
  }

  forget({ token, actAs }: Omit<Caller, 'label'>): void {
    const { players, adminKey, variables } = recall();
    if (!actAs && token === this.token) this.choose({});
    const left = players.filter((player) => (actAs ? player.id !== actAs : !token || player.token !== token));
    remember({
      players: left,
      adminKey: !actAs && token === adminKey ? undefined : adminKey,
      variables: { actAs: left.find(({ id }) => id === variables.actAs)?.id },
    });
  }

  /** Asks the server whose credentials these are, and forgets them if they no longer work. */
  async check({ token, actAs }: Omit<Caller, 'label'>): Promise<void> {
    const headers = headersOf({ token, actAs });
    // With no answer, nothing is learnt and nothing is dropped.
    const answer = await fetch(new URL('v1/players/me', ROOT), { headers }).catch(() => undefined);
    if (!answer || answer.status > 403) return;
    const { id, name, code, detail } = (await answer.json()) as Player & { code?: string; detail?: string };
    if (answer.ok) addPlayer({ id, name, ...(!actAs && { token }) });
    // Only an admin key is good, and yet no player.
    else if (code === 'not-allowed') remember({ adminKey: token });
    else if (code === 'unauthenticated') {
      this.forget({ token, actAs });
      this.notice = `No longer sent: ${detail}.`;
      remember({});
    }
  }

  /** After something that may have ended a token or a player. */
  async checkAll(): Promise<void> {
    const { players, adminKey } = recall();
    if (adminKey) await this.check({ token: adminKey });
    for (const { id, token } of players)
      if (token) await this.check({ token });
      else if (recall().adminKey) await this.check({ token: adminKey, actAs: id });
  }
}
