// A job is work that may be too long for one request, such as resigning the 1,500 games of a banned player. It is
// stored in the same transaction as its cause, so it cannot be lost. The request does the first batch, which is usually
// all of it, and any instance does the rest in the background.
import { randomUUID } from 'node:crypto';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Clock } from '../clock';
import { Problem } from '../errors/problem';
import { LOGGER, type Logger } from '../logger';
import type { Requester } from '../scheduling/requester';
import { isTemporary, Scheduler } from '../scheduling/scheduler';
import { JobEntity } from './job.entity';
import { PeriodicTasks } from './periodic-tasks';

const CHECK_MS = 1000;
const LEASE_MS = 10_000;
const BATCH_SIZE = 100;

const CLAIM = `
  WITH claimed AS (
    UPDATE jobs SET due_at = $2 WHERE id = (
      SELECT id FROM jobs WHERE due_at <= $1 AND kind = ANY ($3) ORDER BY due_at LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING id, kind, data, cursor
  ) SELECT * FROM claimed`;

/** A kind of job: something to do to each item of a list. */
export interface JobKind<Data extends object = object> {
  /** It is stored, so it must never change. */
  name: string;
  /** The ids of the next items, in order. */
  findItems(data: Data, afterId: string | null, count: number): Promise<string[]>;
  /** Asked before each item. If the answer is no, the rest are left alone. */
  isWanted(data: Data): Promise<boolean>;
  /** It may be called again for the same item, even by two instances at once. */
  process(data: Data, id: string): Promise<unknown>;
  /** Called after the commit, and again by whoever takes the job over before a batch is done, as after a crash. */
  announce?(data: Data): void;
  /** A last step, after the items. It is called until it says that no more is left. */
  finish?(data: Data): Promise<{ hasMore: boolean }>;
}

type Job = Omit<JobEntity, 'dueAt'>;

function ignoreRefusal(error: unknown): void {
  if (!(error instanceof Problem && error.status < 500)) throw error;
}

@Injectable()
export class Jobs implements OnApplicationBootstrap {
  private readonly kinds = new Map<string, JobKind>();

  constructor(
    private readonly source: DataSource,
    private readonly clock: Clock,
    private readonly periodic: PeriodicTasks,
    private readonly scheduler: Scheduler,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  register(kind: JobKind): void {
    this.kinds.set(kind.name, kind);
  }

  onApplicationBootstrap(): void {
    this.periodic.repeat('Running stored jobs', CHECK_MS, async () => {
      const values = [this.clock.date(), this.clock.date(LEASE_MS), [...this.kinds.keys()]];
      const [job] = await this.source.query<(Job | undefined)[]>(CLAIM, values);
      if (job?.cursor === null) this.kinds.get(job.kind)?.announce?.(job.data);
      if (job) await this.runBatch(job, this.scheduler.background());
      return { hasMore: job !== undefined };
    });
  }

  /**
   * Stores a job together with its cause, and does the first batch. Call it from a quick route, and not in a slot:
   * there, an item that must wait for a solver table would make the whole request run again.
   */
  async start(
    kind: string,
    data: object,
    requester: Requester,
    storeCause: (transaction: EntityManager) => Promise<void>,
  ): Promise<void> {
    const job = { id: randomUUID(), kind, data, cursor: null };
    await this.scheduler.runWrite(requester, () =>
      this.source.transaction(async (transaction) => {
        await storeCause(transaction);
        await transaction.insert(JobEntity, { ...job, dueAt: this.clock.date(LEASE_MS) });
      }),
    );
    this.kinds.get(kind)?.announce?.(data);
    try {
      await this.runBatch(job, requester);
    } catch (error) {
      // The cause is stored, so it is too late to refuse a caller whose queue is full, or who has hung up.
      ignoreRefusal(error);
      await this.runBatch(job, this.scheduler.background()).catch(ignoreRefusal);
    }
  }

  /** Does one batch, each item as a task of its own, and leaves any more to the background. */
  private async runBatch(job: Job, requester: Requester): Promise<void> {
    const { id, data } = job;
    const kind = this.kinds.get(job.kind) as JobKind;
    const itemIds = await this.scheduler.run(requester, () => kind.findItems(data, job.cursor, BATCH_SIZE));
    let isDone = itemIds.length < BATCH_SIZE;
    for (const itemId of itemIds) {
      if (this.periodic.signal.aborted) return;
      if (await this.scheduler.run(requester, () => this.processIfWanted(kind, data, itemId))) continue;
      isDone = true;
      break;
    }
    const finish = kind.finish?.bind(kind, data);
    if (isDone && finish) isDone = !(await this.scheduler.run(requester, finish)).hasMore;
    if (isDone) await this.source.manager.delete(JobEntity, { id });
    else
      await this.source.manager.update(
        JobEntity,
        { id },
        { cursor: itemIds.at(-1) ?? job.cursor, dueAt: this.clock.date() },
      );
  }

  private async processIfWanted(kind: JobKind, data: object, itemId: string): Promise<boolean> {
    if (!(await kind.isWanted(data))) return false;
    try {
      await kind.process(data, itemId);
    } catch (err) {
      if (isTemporary(err)) throw err;
      // One damaged item must not hold up the rest for ever.
      this.logger.error({ err, job: kind.name, itemId }, 'A job had to skip an item');
    }
    return true;
  }
}
