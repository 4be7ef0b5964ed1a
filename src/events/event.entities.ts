import { Check, Column, Entity, Index, PrimaryColumn, PrimaryGeneratedColumn, Unique } from 'typeorm';
import type { EventData, EventType, OperatorEvent } from './event';

abstract class EventColumns implements OperatorEvent {
  @Column('uuid')
  id!: string;

  @Column('text')
  type!: EventType;

  @Column('timestamptz')
  at!: Date;

  @Column('json')
  data!: EventData;
}

/** Events that are stored but not yet published. See `EventFeed`. */
@Entity('outbox')
export class OutboxEntity extends EventColumns {
  @PrimaryGeneratedColumn('increment', { type: 'bigint' })
  number!: string;
}

/** Published events. Positions become visible in order, so a reader who follows them misses none. */
@Entity('events')
@Unique('events_id_key', ['id'])
@Index('events_oldest', ['at'])
export class EventEntity extends EventColumns {
  @PrimaryColumn('bigint')
  position!: string;
}

/** Where each epoch of the feed begins. See `EventFeed`. */
@Entity('event_epochs')
export class EventEpochEntity {
  @PrimaryColumn('bigint', { name: 'first_position' })
  firstPosition!: string;

  @Column('text')
  name!: string;
}

/** One row: the last position given out. Whoever holds its lock is the publisher. */
@Entity('event_counter')
@Check('event_counter_has_one_row', 'id')
export class EventCounterEntity {
  @PrimaryColumn('boolean')
  id!: true;

  @Column('bigint')
  last!: string;
}
