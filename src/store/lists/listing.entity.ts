import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Visibility } from '../games/game';

/** A game's status, except that a waiting game is `open` while it has a seat that anyone may take. */
export const STAGES = ['waiting', 'open', 'active', 'finished', 'aborted'] as const;
export type Stage = (typeof STAGES)[number];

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
