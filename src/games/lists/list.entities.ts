import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { isLive, type Status } from '../../engine/core/vocabulary';
import type { Visibility } from '../game';

/**
 * A stage is a game's status, told more finely. A waiting game is `open` while it has a seat that anyone may take, and
 * imports have stages of their own. So a list can take or leave either kind without reading the other.
 */
export const STATUS_AT = {
  waiting: 'waiting',
  open: 'waiting',
  active: 'active',
  finished: 'finished',
  aborted: 'aborted',
  'imported-finished': 'finished',
  'imported-aborted': 'aborted',
} satisfies Record<string, Status>;

export type Stage = keyof typeof STATUS_AT;
export const STAGES = Object.keys(STATUS_AT) as Stage[];
export const ENDED_STAGES = STAGES.filter((stage) => !isLive(STATUS_AT[stage]));

/** One key under which a game can be found: see listings.ts. The other columns are the same in all of a game's rows. */
@Entity('listings')
@Index('listings_in_order', ['key', 'visibility', 'stage', 'ruleset', 'rated', 'createdAt', 'gameId'])
export class ListingEntity {
  @PrimaryColumn('uuid', { name: 'game_id' })
  gameId!: string;

  /** Compared byte by byte, which is quicker than by a language's rules. */
  @PrimaryColumn('text', { collation: 'C' })
  key!: string;

  @Column('text')
  visibility!: Visibility;

  @Column('text')
  stage!: Stage;

  @Column('text')
  ruleset!: string;

  @Column('boolean')
  rated!: boolean;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}
