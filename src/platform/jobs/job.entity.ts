import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** Work that is not finished yet. The row is deleted when it is. */
@Entity('jobs')
@Index('jobs_due', ['dueAt'])
export class JobEntity {
  @PrimaryColumn('uuid')
  id!: string;

  /** The name of a `JobKind`. */
  @Column('text')
  kind!: string;

  @Column('json')
  data!: object;

  /** The id of the last item that was done. */
  @Column('text', { nullable: true })
  cursor!: string | null;

  /** An instance that takes the job moves this on, as a lease. Any instance may take it again after that time. */
  @Column('timestamptz', { name: 'due_at' })
  dueAt!: Date;
}
