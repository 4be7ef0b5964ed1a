import { Injectable } from '@nestjs/common';
import { Clock } from '../platform/clock';
import { invalidField, Problem } from '../platform/errors/problem';
import {
  creationCursor,
  DEFAULT_PAGE_SIZE,
  type Page,
  pageOf,
  readCreationCursor,
} from '../platform/http/page';
import { Settings } from '../platform/settings/settings';
import { type Caller, isOperator } from './caller';
import { foldName, nameCursor, readNameCursor } from './name-search';
import { requirePlayerPermission } from './permissions';
import type { PlayerEntity } from './player.entity';
import {
  type ListPlayersQuery,
  MyChangesDto,
  type NewPlayer,
  PlayerDto,
  type PlayerView,
} from './players.dto';
import { newPlayer, PlayersRepository, updatePlayer } from './players.repository';
import { Presence } from './presence/presence';
import { PlayerRatingsRepository } from './ratings/player-ratings.repository';
import { summaryOf } from './ratings/rating.view';

@Injectable()
export class PlayersService {
  constructor(
    private readonly players: PlayersRepository,
    private readonly ratings: PlayerRatingsRepository,
    private readonly presence: Presence,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async create({ name, isBot = false }: PlayerDto): Promise<NewPlayer> {
    if (!this.settings.isSignUpOpen)
      throw new Problem(
        'not-allowed',
        'sign-up is closed on this server: players come from signing in, or from the operator, by PUT /v1/admin/identities',
      );
    const player = { ...newPlayer(name, this.clock.date()), isBot };
    const token = await this.players.signUp(player);
    this.presence.see(player.id);
    return { id: player.id, name, isBot, createdAt: player.createdAt.toISOString(), token };
  }

  async read(id: string, viewer: Caller | undefined, pool?: string): Promise<PlayerView> {
    return (await this.present([await this.players.require(id)], viewer, pool))[0];
  }

  async list(query: ListPlayersQuery, viewer: Caller | undefined): Promise<Page<PlayerView>> {
    if (query.banned && !isOperator(viewer))
      throw new Problem('not-allowed', 'banned=true takes an admin key, without Taba-Player');
    const page = await this.findPage(isOperator(viewer) ? query : { ...query, banned: false });
    return { ...page, items: await this.present(page.items, viewer, query.pool) };
  }

  async change(caller: Caller, { name, isBot }: MyChangesDto): Promise<PlayerView> {
    if (name === undefined && isBot === undefined)
      throw invalidField('name', 'is required, unless you send isBot');
    await this.players.withCaller(caller.id, (transaction, player) => {
      requirePlayerPermission('player.setIsBot', player.isBot, isBot);
      if (isBot && !player.isBot)
        requirePlayerPermission('player.becomeBot', caller, player.externalId === null);
      if (name && player.nameLocked)
        throw new Problem('not-allowed', 'the operator of this server has locked your name');
      return updatePlayer(transaction, player.id, { name, isBot });
    });
    return this.read(caller.id, caller);
  }

  private async findPage({ q, cursor, limit, ...filter }: ListPlayersQuery): Promise<Page<PlayerEntity>> {
    limit ??= filter.ids?.length ?? DEFAULT_PAGE_SIZE;
    if (q === undefined) {
      const rows = await this.players.listNewest(filter, readCreationCursor(cursor), limit + 1);
      return pageOf(rows, limit, creationCursor);
    }
    const prefix = foldName(q);
    const rows = await this.players.listByName(prefix, filter, readNameCursor(cursor, prefix), limit + 1);
    return pageOf(rows, limit, nameCursor);
  }

  private async present(
    players: PlayerEntity[],
    viewer: Caller | undefined,
    pool?: string,
  ): Promise<PlayerView[]> {
    const ids = players.map((player) => player.id);
    const [ratings, present] = await Promise.all([
      this.ratings.findFor(ids, pool),
      this.presence.presentAmong(ids),
    ]);
    return players.map(({ id, name, isBot, createdAt, externalId, banned, nameLocked }) => ({
      id,
      name,
      isBot,
      createdAt: createdAt.toISOString(),
      online: name !== null && present.has(id),
      ...summaryOf(ratings.filter((rating) => rating.playerId === id)),
      ...(isOperator(viewer) && { externalId, banned }),
      ...((isOperator(viewer) || viewer?.id === id) && { nameLocked }),
    }));
  }
}
