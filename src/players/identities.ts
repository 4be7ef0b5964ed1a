import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource, type EntityManager, IsNull, Not } from 'typeorm';
import { isConflict } from '../platform/database/errors';
import { Problem } from '../platform/errors/problem';
import { PeriodicTasks } from '../platform/jobs/periodic-tasks';
import { Settings } from '../platform/settings/settings';
import { Clock } from '../platform/clock';
import { FirstIssuerEntity, IdentityIssuerEntity } from './sessions/issuer.entities';
import { PlayerEntity } from './player.entity';
import { lockLiving, newPlayer } from './players.repository';

const CLAIM_MS = 60_000;

const CLAIM_FIRST_ISSUER = `
  INSERT INTO first_issuer SELECT true, $1 WHERE EXISTS (SELECT FROM players WHERE external_id IS NOT NULL)
  ON CONFLICT DO NOTHING`;

const takenByAnother = (): Problem =>
  new Problem('identity-taken', 'that identity already belongs to another player');

/** Ties the operator's own user ids to players, one to one. */
@Injectable()
export class Identities implements OnApplicationBootstrap {
  constructor(
    private readonly source: DataSource,
    private readonly settings: Settings,
    private readonly periodic: PeriodicTasks,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    const { oidc } = this.settings;
    // It does not wait for a sign-in, since the setting may change before there is one.
    if (oidc)
      this.periodic.repeat('Recording the issuer', CLAIM_MS, async () => {
        await this.source.query(CLAIM_FIRST_ISSUER, [oidc.issuer]);
      });
  }

  find(externalId: string): Promise<PlayerEntity | null> {
    return this.source.manager.findOneBy(PlayerEntity, { externalId });
  }

  isGuest(id: string): Promise<boolean> {
    return this.source.manager.existsBy(PlayerEntity, { id, externalId: IsNull() });
  }

  /** The issuer whose user a player is. If none is on record, `current` becomes that. */
  async issuerOf(transaction: EntityManager, playerId: string, current: string): Promise<string> {
    const own = await transaction.findOneBy(IdentityIssuerEntity, { playerId });
    if (own) return own.issuer;
    await transaction.query(CLAIM_FIRST_ISSUER, [current]);
    return (await transaction.findOneByOrFail(FirstIssuerEntity, { id: true })).issuer;
  }

  /**
   * Runs `work` on the player for an external id. A new id is linked to `guestId` if that is given, and else to a new
   * player called `name`. It is one transaction, which holds the player, so nothing is linked if `work` refuses.
   */
  withPlayer<T>(
    { externalId, name, guestId }: { externalId: string; name: string; guestId?: string },
    work: (transaction: EntityManager, player: PlayerEntity, isNew: boolean) => Promise<T>,
  ): Promise<T> {
    return this.source.transaction(async (transaction) => {
      for (;;) {
        const isNew = await (guestId
          ? this.link(transaction, externalId, guestId)
          : this.create(transaction, externalId, name));
        const player = await lockLiving(transaction, { externalId });
        if (guestId && !player)
          throw new Problem('identity-taken', `player ${guestId} already has another identity`);
        // Its player was deleted just now, which has freed the id.
        if (!player) continue;
        if (guestId && player.id !== guestId) throw takenByAnother();
        const issuer = this.settings.oidc?.issuer;
        if (isNew && issuer) await transaction.insert(IdentityIssuerEntity, { playerId: player.id, issuer });
        return work(transaction, player, isNew);
      }
    });
  }

  private async create(transaction: EntityManager, externalId: string, name: string): Promise<boolean> {
    const insert = transaction
      .createQueryBuilder()
      .insert()
      .into(PlayerEntity)
      .values(newPlayer(name, this.clock.date(), externalId));
    return (
      ((await insert.orIgnore().returning('id').updateEntity(false).execute()).raw as unknown[]).length === 1
    );
  }

  private async link(transaction: EntityManager, externalId: string, id: string): Promise<boolean> {
    try {
      const guest = { id, name: Not(IsNull()), externalId: IsNull() };
      return (await transaction.update(PlayerEntity, guest, { externalId })).affected === 1;
    } catch (error) {
      throw isConflict(error) ? takenByAnother() : error;
    }
  }
}
