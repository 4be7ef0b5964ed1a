import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { EventCounterEntity, EventEntity, EventEpochEntity, OutboxEntity } from '../events/event.entities';
import { DeliveryEntity, WebhookEntity } from '../events/webhooks/webhook.entities';
import { UptimeEntity } from '../games/deadlines/uptime.entity';
import { GameEntity, MoveEntity } from '../games/game.entities';
import {
  EndingEntity,
  EndingWatermarkEntity,
  ListingEntity,
  MembershipEntity,
} from '../games/lists/list.entities';
import { IdempotencyKeyEntity } from '../games/writing/idempotency-key.entity';
import { SeekEntity } from '../matchmaking/seek.entity';
import { BookmarkEntity } from '../moves/inbox/bookmark.entity';
import type { DatabaseSchema, MigrationClass } from '../platform/database/connect';
import { JobEntity } from '../platform/jobs/job.entity';
import { TokenEntity } from '../players/auth/token.entity';
import { BlockEntity } from '../players/blocks/block.entity';
import { PlayerEntity } from '../players/player.entity';
import { PresenceEntity } from '../players/presence/presence.entity';
import { RatingEntity } from '../players/ratings/rating.entity';
import { FirstIssuerEntity, IdentityIssuerEntity } from '../players/sessions/issuer.entities';
import { RatingChangeEntity } from '../ratings/rating-change.entity';

const MIGRATIONS_FOLDER = join(__dirname, '../../migrations');

/** The only source of the tables. A released migration is never edited: add another. */
const migrations = readdirSync(MIGRATIONS_FOLDER)
  .filter((file) => /^\d+-[^.]+\.[jt]s$/.test(file))
  .flatMap((file) =>
    Object.values(createRequire(__filename)(join(MIGRATIONS_FOLDER, file)) as Record<string, MigrationClass>),
  );

/** Tables that any running instance writes to. Rows in these do not make a database count as used. */
export const TRANSIENT_ENTITIES = [UptimeEntity, PresenceEntity, EventCounterEntity];

export const DATABASE_SCHEMA: DatabaseSchema = {
  /** Every table, each after those that it refers to. */
  entities: [
    PlayerEntity,
    GameEntity,
    MoveEntity,
    MembershipEntity,
    IdempotencyKeyEntity,
    RatingEntity,
    RatingChangeEntity,
    BlockEntity,
    TokenEntity,
    IdentityIssuerEntity,
    FirstIssuerEntity,
    ListingEntity,
    EndingEntity,
    BookmarkEntity,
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
