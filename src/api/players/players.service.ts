import { Injectable } from '@nestjs/common';
import { Problem } from '../../platform/errors/problem';
import {
  creationCursor,
  type Page,
  pageOf,
  type PageQuery,
  readCreationCursor,
} from '../../platform/http/page';
import { Settings } from '../../platform/settings/settings';
import { Clock } from '../../platform/time/clock';
import { type Caller, isOperator } from '../../store/players/caller';
import type { PlayerEntity } from '../../store/players/player.entity';
import { newPlayer, PlayersRepository } from '../../store/players/players.repository';
import { Presence } from '../../store/presence/presence';
import { StandingsRepository } from '../../store/standings/standings.repository';
import { summaryOf } from '../ratings/rating.view';
import type { NewPlayer, PlayerView } from './players.schemas';

@Injectable()
export class PlayersService {
  constructor(
    private readonly players: PlayersRepository,
    private readonly standings: StandingsRepository,
    private readonly presence: Presence,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async create(name: string): Promise<NewPlayer> {
    if (!this.settings.isSignUpOpen)
      throw new Problem(
        'not-allowed',
        'sign-up is closed on this server: players come from signing in, or from the operator, by PUT /v1/admin/identities',
      );
    const player = newPlayer(name, this.clock.date());
    const { token } = await this.players.signUp(player);
    this.presence.see(player.id);
    return { id: player.id, name, createdAt: player.createdAt.toISOString(), token };
  }

  async read(id: string, viewer: Caller | undefined): Promise<PlayerView> {
    return (await this.present([await this.players.require(id)], viewer))[0];
  }

  async list({ cursor, limit }: PageQuery, viewer: Caller | undefined): Promise<Page<PlayerView>> {
    const rows = await this.players.listNewest(isOperator(viewer), readCreationCursor(cursor), limit + 1);
    const page = pageOf(rows, limit, creationCursor);
    return { ...page, items: await this.present(page.items, viewer) };
  }

  async rename(caller: Caller, name: string): Promise<PlayerView> {
    await this.players.rename(caller.id, name);
    return this.read(caller.id, caller);
  }

  private async present(players: PlayerEntity[], viewer: Caller | undefined): Promise<PlayerView[]> {
    const ids = players.map((player) => player.id);
    const [standings, present] = await Promise.all([
      this.standings.findFor(ids),
      this.presence.presentAmong(ids),
    ]);
    return players.map(({ id, name, createdAt, externalId, banned }) => ({
      id,
      name,
      createdAt: createdAt.toISOString(),
      online: name !== null && present.has(id),
      ...summaryOf(standings.filter((standing) => standing.playerId === id)),
      ...(isOperator(viewer) && { externalId, banned }),
    }));
  }
}
