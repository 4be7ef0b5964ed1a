// The one source of the time. Instances store deadlines and expiry times that other instances act on, so they must
// agree, whatever their own system clocks say. The database's clock is the truth: each instance counts on a monotonic
// timer, and corrects its offset from the database with every heartbeat (see `Uptime`).
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { LOGGER, type Logger } from './logger';

const SKEW_WARNING_MS = 2000;

@Injectable()
export class Clock implements OnModuleInit {
  /** The database's time less `performance.now()`. */
  private offset = Date.now() - performance.now();
  private isSkewed = false;

  constructor(
    private readonly source: DataSource,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  /** Runs before any request or background work. */
  async onModuleInit(): Promise<void> {
    await this.syncWith('SELECT clock_timestamp() AS now');
  }

  /** In milliseconds since 1970, like `Date.now()`. */
  now(): number {
    return Math.floor(performance.now() + this.offset);
  }

  /** Now, or so many milliseconds from now. */
  date(plusMs = 0): Date {
    return new Date(this.now() + plusMs);
  }

  /** Runs a statement whose one row has the database's time in the column `now`, and corrects the clock by it. */
  async syncWith<Row extends { now: Date }>(statement: string): Promise<Row> {
    const sent = performance.now();
    const [row] = await this.source.query<Row[]>(statement);
    const time = row.now.getTime();
    // The database read its clock somewhere between sending and now, and we get whole milliseconds of it. An offset
    // that agrees with that stays as it is, so a slow answer never makes the time jump.
    this.offset = Math.min(Math.max(this.offset, time - performance.now()), time + 1 - sent);
    this.warnOfSkew();
    return row;
  }

  private warnOfSkew(): void {
    const aheadMs = Date.now() - this.now();
    const isSkewed = Math.abs(aheadMs) > SKEW_WARNING_MS;
    if (isSkewed && !this.isSkewed)
      this.logger.warn({ aheadMs }, "This machine's clock differs from the database's, which Taba goes by");
    this.isSkewed = isSkewed;
  }
}
