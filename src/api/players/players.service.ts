import { Injectable } from '@nestjs/common';
import { Problem } from '../../platform/errors/problem';
import { creationCursor, type Page, pageOf, readCreationCursor } from '../../platform/http/page';
import { Settings } from '../../platform/settings/settings';
import { Clock } from '../../platform/time/clock';
import { type Caller, isOperator } from '../../store/players/caller';
import { foldName } from '../../store/players/name-search';
import type { PlayerEntity } from '../../store/players/player.entity';
import { newPlayer, PlayersRepository } from '../../store/players/players.repository';
import { Presence } from '../../store/presence/presence';
import { StandingsRepository } from '../../store/standings/standings.repository';
import { summaryOf } from '../ratings/rating.view';
import { nameCursor, readNameCursor } from './name-cursor';
import type { ListPlayersQuery } from './players.dto';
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

  async list(query: ListPlayersQuery, viewer: Caller | undefined): Promise<Page<PlayerView>> {
    if (query.banned && !isOperator(viewer))
      throw new Problem('not-allowed', 'banned=true takes an admin key, without Taba-Player');
    const page = await this.findPage(isOperator(viewer) ? query : { ...query, banned: false });
    return { ...page, items: await this.present(page.items, viewer) };
  }

  async rename(caller: Caller, name: string): Promise<PlayerView> {
    const isRenamed = await this.players.rename(caller.id, name);
    const player = await this.read(caller.id, caller);
    if (!isRenamed && player.name !== null)
      throw new Problem('not-allowed', 'the operator of this server has locked your name');
    return player;
  }

  private async findPage({ q, banned, cursor, limit }: ListPlayersQuery): Promise<Page<PlayerEntity>> {
    if (q === undefined) {
      const rows = await this.players.listNewest(banned, readCreationCursor(cursor), limit + 1);
      return pageOf(rows, limit, creationCursor);
    }
    const prefix = foldName(q);
    const rows = await this.players.listByName(prefix, banned, readNameCursor(cursor, prefix), limit + 1);
    return pageOf(rows, limit, nameCursor);
  }

  private async present(players: PlayerEntity[], viewer: Caller | undefined): Promise<PlayerView[]> {
    const ids = players.map((player) => player.id);
    const [standings, present] = await Promise.all([
      this.standings.findFor(ids),
      this.presence.presentAmong(ids),
    ]);
    return players.map(({ id, name, createdAt, externalId, banned, nameLocked }) => ({
      id,
      name,
      createdAt: createdAt.toISOString(),
      online: name !== null && present.has(id),
      ...summaryOf(standings.filter((standing) => standing.playerId === id)),
      ...(isOperator(viewer) && { externalId, banned }),
      ...((isOperator(viewer) || viewer?.id === id) && { nameLocked }),
    }));
  }
}
