import { GameLog1798156800000 } from './1798156800000-game-log';
import { IdempotencyKeys1798156801000 } from './1798156801000-idempotency-keys';
import { Standings1798156802000 } from './1798156802000-standings';

/** The only source of the schema. A released migration is never edited: add another. */
export const MIGRATIONS = [GameLog1798156800000, IdempotencyKeys1798156801000, Standings1798156802000];
