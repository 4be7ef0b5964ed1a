import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { DatabaseSchema, MigrationClass } from '../platform/database/connect';
import { BlockEntity } from '../players/blocks/block.entity';
import { EventCounterEntity, EventEntity, EventEpochEntity, OutboxEntity } from '../events/event.entities';
import { GameEntity } from '../games/game.entities';
import { MoveEntity } from '../games/move.entity';
import { JobEntity } from '../platform/jobs/job.entity';
import { EndingEntity, EndingWatermarkEntity } from '../games/lists/ending.entities';
import { ListingEntity } from '../games/lists/list.entities';
import { MembershipEntity } from '../games/lists/membership.entity';
import { FirstIssuerEntity, IdentityIssuerEntity } from '../players/sessions/issuer.entities';
import { PlayerEntity } from '../players/player.entity';
import { TokenEntity } from '../players/auth/token.entity';
import { PresenceEntity } from '../players/presence/presence.entity';
import { SeekEntity } from '../matchmaking/seek.entity';
import { RatingChangeEntity } from '../ratings/rating-change.entity';
import { StandingEntity } from '../players/ratings/rating.entity';
import { UptimeEntity } from '../games/deadlines/uptime.entity';
import { DeliveryEntity } from '../events/webhooks/delivery.entity';
import { WebhookEntity } from '../events/webhooks/webhook.entities';
import { IdempotencyKeyEntity } from '../games/writing/idempotency-key.entity';

const MIGRATIONS_FOLDER = join(__dirname, '../../migrations');

/** The only source of the tables. A released migration is never edited: add another. */
const migrations = readdirSync(MIGRATIONS_FOLDER)
  .filter((file) => /^\d+-[^.]+\.[jt]s$/.test(file))
  .flatMap((file) =>
    Object.values(createRequire(__filename)(join(MIGRATIONS_FOLDER, file)) as Record<string, MigrationClass>),
  );

/** Tables that any running instance writes to. Rows in these do not make a database count as used. */
export const TRANSIENT_ENTITIES = [UptimeEntity, PresenceEntity, EventCounterEntity];

export const STORE_SCHEMA: DatabaseSchema = {
  /** Every table, each after those that it refers to. */
  entities: [
    PlayerEntity,
    GameEntity,
    MoveEntity,
    MembershipEntity,
    IdempotencyKeyEntity,
    StandingEntity,
    RatingChangeEntity,
    BlockEntity,
    TokenEntity,
    IdentityIssuerEntity,
    FirstIssuerEntity,
    ListingEntity,
    EndingEntity,
    EndingWatermarkEntity,
    OutboxEntity,
    EventEntity,
    EventEpochEntity,
    WebhookEntity,
    DeliveryEntity,
    JobEntity,
    SeekEntity,
    ...TRANSIENT_ENTITIES,
  ],
  migrations,
};
