import { Check, Column, Entity, Index, PrimaryColumn, Unique } from 'typeorm';

/** A deleted player keeps the row, with no name, because logs refer to the id. */
@Entity('players')
@Index('players_newest', ['createdAt', 'id'])
@Index('players_banned', ['createdAt', 'id'], { where: 'banned' })
@Check('players_erased_whole', 'name IS NOT NULL OR folded_name IS NULL')
@Index('players_bots', ['createdAt', 'id'], { where: 'is_bot' })
@Index('players_hidden', ['id'], { where: 'name IS NULL OR banned' })
@Unique('players_external_id_key', ['externalId'])
export class PlayerEntity {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text', { nullable: true })
  name!: string | null;

  /** The name as a search compares it: see name-search.ts. Write the two together, with `nameColumns`. */
  @Index('players_by_name', { synchronize: false })
  @Column({ type: 'text', name: 'folded_name', nullable: true, collation: 'C' })
  foldedName!: string | null;

  /** While it is true, only the operator can change the name. */
  @Column('boolean', { name: 'name_locked', default: false })
  nameLocked!: boolean;

  /** The operator's own id for this person, or the subject of their ID tokens. A guest has none. */
  @Column('text', { name: 'external_id', nullable: true })
  externalId!: string | null;

  @Column('boolean', { default: false })
  banned!: boolean;

  /** A program plays as this player. It never goes back to false. */
  @Column('boolean', { name: 'is_bot', default: false })
  isBot!: boolean;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  /** When their last visit ended. One that is under way is in `presence`. */
  @Column('timestamptz', { name: 'seen_at', nullable: true, select: false })
  seenAt?: Date | null;
}
