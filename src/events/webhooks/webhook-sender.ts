import {
  type BeforeApplicationShutdown,
  Inject,
  Injectable,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Counter } from 'prom-client';
import { PeriodicTasks } from '../../platform/jobs/periodic-tasks';
import { LOGGER, type Logger } from '../../platform/logger';
import { Metrics } from '../../platform/metrics';
import { Settings } from '../../platform/settings/settings';
import { Clock } from '../../platform/clock';
import { EventFeed } from '../event-feed';
import { DeliveriesRepository } from './deliveries.repository';
import { WebhooksRepository } from './webhooks.repository';
import { eventView } from '../event.view';
import { ANSWER_TIMEOUT_MS, postSigned } from './post-signed';
import { judge, type Verdict } from './retry-policy';

const CHECK_MS = 200;
/** Deliveries under way at once, for each webhook on each instance. */
const AT_ONCE = 16;
const CLAIM_MS = ANSWER_TIMEOUT_MS + 5000;

/**
 * Delivers events to webhooks. Each webhook has a loop of its own, which starts another delivery whenever one ends,
 * so a slow one holds up no other. It holds no database connection while it waits for answers.
 */
@Injectable()
export class WebhookSender implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly loops = new Map<string, Promise<void>>();
  private readonly attempts: Counter;

  constructor(
    private readonly webhooks: WebhooksRepository,
    private readonly deliveries: DeliveriesRepository,
    private readonly feed: EventFeed,
    private readonly settings: Settings,
    private readonly periodic: PeriodicTasks,
    @Inject(LOGGER) private readonly logger: Logger,
    metrics: Metrics,
    private readonly clock: Clock,
  ) {
    this.attempts = metrics.counter(
      'taba_webhook_attempts_total',
      'Attempts to deliver, by what became of the delivery.',
      ['status'],
    );
  }

  onApplicationBootstrap(): void {
    if (!this.settings.keepsEvents) return;
    this.periodic.repeat('Looking for deliveries', CHECK_MS, async () => {
      for (const id of await this.webhooks.idsWithDeliveriesDue(this.clock.date())) {
        if (!this.loops.has(id)) this.loops.set(id, this.sendAllDue(id));
      }
    });
  }

  async beforeApplicationShutdown(): Promise<void> {
    await Promise.all(this.loops.values());
  }

  private async sendAllDue(webhookId: string): Promise<void> {
    const underWay = new Set<Promise<void>>();
    const ended: Verdict[] = [];
    let isFailing = false;
    do {
      try {
        await this.record(webhookId, ended.splice(0));
        // An answer that is not recorded yet may ask for a pause, so its place is not free.
        for (const verdict of await this.startDue(webhookId, AT_ONCE - underWay.size - ended.length)) {
          const delivery: Promise<void> = verdict.then((known) => {
            underWay.delete(delivery);
            ended.push(known);
          });
          underWay.add(delivery);
        }
      } catch (err) {
        if (!isFailing) this.logger.warn({ err, webhookId }, 'Delivering failed, and will be tried again');
        isFailing = true;
      }
      // New events fall due while slow answers are awaited.
      if (ended.length === 0 && underWay.size > 0) await Promise.race([...underWay, sleep(CHECK_MS)]);
    } while (underWay.size + ended.length > 0);
    this.loops.delete(webhookId);
  }

  /** Claims up to `count` deliveries and starts them, without waiting for their answers. */
  private async startDue(webhookId: string, count: number): Promise<Promise<Verdict>[]> {
    const { signal } = this.periodic;
    if (count === 0 || signal.aborted) return [];
    const claims = await this.deliveries.claim(webhookId, this.clock.date(CLAIM_MS), count);
    if (claims.length === 0) return [];
    const events = await this.feed.at(claims.map(({ position }) => position));
    return claims.flatMap((claim) => {
      const event = events.find(({ position }) => position === claim.position);
      if (!event) return [];
      return postSigned(claim, eventView(event), this.clock, signal).then((reply) =>
        judge(claim, reply, this.clock.now()),
      );
    });
  }

  private async record(webhookId: string, verdicts: Verdict[]): Promise<void> {
    if (verdicts.length === 0) return;
    for (const { outcome, url, isGone, pauseUntil } of verdicts) {
      this.attempts.inc({ status: outcome.status });
      if (pauseUntil) await this.webhooks.pause(webhookId, url, pauseUntil);
      if (isGone && (await this.webhooks.turnOff(webhookId, url)))
        this.logger.warn({ webhookId }, 'A webhook answered 410, and is now off');
    }
    await this.deliveries.settle(
      webhookId,
      verdicts.map(({ outcome }) => outcome),
    );
  }
}
