import { Column, Entity, PrimaryColumn } from 'typeorm';

/** When any instance last saw a player, or a reader of a game that waits in matchmaking. */
@Entity('presence')
export class PresenceEntity {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('timestamptz', { name: 'seen_at' })
  seenAt!: Date;
}
