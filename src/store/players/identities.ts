import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, Not, type Repository } from 'typeorm';
import { isConflict } from '../../platform/database/errors';
import { Problem } from '../../platform/errors/problem';
import { Clock } from '../../platform/time/clock';
import { PlayerEntity } from './player.entity';
import { newPlayer } from './players.repository';

/** Ties the operator's own user ids to players, one to one. */
@Injectable()
export class Identities {
  private readonly players: Repository<PlayerEntity>;

  constructor(
    source: DataSource,
    private readonly clock: Clock,
  ) {
    this.players = source.getRepository(PlayerEntity);
  }

  find(externalId: string): Promise<PlayerEntity | null> {
    return this.players.findOneBy({ externalId });
  }

  isGuest(id: string): Promise<boolean> {
    return this.players.existsBy({ id, externalId: IsNull() });
  }

  /**
   * Finds the player for an external id. A new id is linked to `guestId` if that is given, and else to a new player
   * called `name`.
   */
  async resolve(
    externalId: string,
    name: string,
    guestId?: string,
  ): Promise<{ player: PlayerEntity; isNew: boolean }> {
    const isNew = await (guestId ? this.link(externalId, guestId) : this.create(externalId, name));
    const player = await this.find(externalId);
    if (player && player.id === (guestId ?? player.id)) return { player, isNew };
    // Its player was deleted just now, which has freed the id.
    if (!guestId) return this.resolve(externalId, name);
    throw new Problem(
      'identity-taken',
      player
        ? 'that identity already belongs to another player'
        : `player ${guestId} already has another identity`,
    );
  }

  private async create(externalId: string, name: string): Promise<boolean> {
    const insert = this.players
      .createQueryBuilder()
      .insert()
      .values(newPlayer(name, this.clock.date(), externalId));
    return (
      ((await insert.orIgnore().returning('id').updateEntity(false).execute()).raw as unknown[]).length === 1
    );
  }

  private async link(externalId: string, id: string): Promise<boolean> {
    try {
      return (
        (await this.players.update({ id, name: Not(IsNull()), externalId: IsNull() }, { externalId }))
          .affected === 1
      );
    } catch (error) {
      if (isConflict(error)) return false;
      throw error;
    }
  }
}
