import { GameEntity } from '../log/game.entity';
import { IdempotencyKeyEntity } from '../log/idempotency-key.entity';
import { MembershipEntity } from '../log/membership.entity';
import { MoveEntity } from '../log/move.entity';
import { PlayerEntity } from '../players/player.entity';
import { StandingEntity } from '../ratings/standing.entity';

/** Every table, each after those that it refers to. */
export const ENTITIES = [
  PlayerEntity,
  GameEntity,
  MoveEntity,
  MembershipEntity,
  IdempotencyKeyEntity,
  StandingEntity,
];
