import {
  type BeforeApplicationShutdown,
  Inject,
  Injectable,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import type { Counter } from 'prom-client';
import { PeriodicTasks } from '../../platform/jobs/periodic-tasks';
import { LOGGER, type Logger } from '../../platform/logging/logger';
import { Metrics } from '../../platform/metrics/metrics';
import { Settings } from '../../platform/settings/settings';
import { Clock } from '../../platform/time/clock';
import { EventFeed } from '../../store/events/event-feed';
import {
  type AttemptOutcome,
  type Claim,
  DeliveriesRepository,
} from '../../store/webhooks/deliveries.repository';
import type { Attempt } from '../../store/webhooks/delivery.entity';
import type { WebhookEntity } from '../../store/webhooks/webhook.entity';
import { WebhooksRepository } from '../../store/webhooks/webhooks.repository';
import { eventView } from '../events/event.view';
import { ANSWER_TIMEOUT_MS, postSigned } from './post-signed';

const CHECK_MS = 200;
/** Deliveries under way at once, for each webhook on each instance. */
const AT_ONCE = 16;
const CLAIM_MS = ANSWER_TIMEOUT_MS + 5000;
const GONE = 410;

const [MINUTE, HOUR] = [60, 3600];
/** The wait after the first failure, the second, and so on: about 32 hours in all. */
const RETRY_SECONDS = [5, 30, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR];

function outcomeOf({ position, attemptsSoFar }: Claim, attempt: Attempt, now: number): AttemptOutcome {
  const isDelivered = attempt.status !== null && attempt.status >= 200 && attempt.status < 300;
  const gap = isDelivered ? undefined : RETRY_SECONDS.at(attemptsSoFar);
  if (gap === undefined)
    return { position, attempt, status: isDelivered ? 'delivered' : 'failed', nextAt: null };
  return { position, attempt, status: 'pending', nextAt: new Date(now + gap * 1000) };
}

/**
 * Delivers events to webhooks. Each webhook has a loop of its own, which holds no database connection while it waits
 * for an answer.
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
      for (const webhook of await this.webhooks.withDeliveriesDue(this.clock.date())) {
        if (!this.loops.has(webhook.id)) this.loops.set(webhook.id, this.sendAllDue(webhook));
      }
    });
  }

  async beforeApplicationShutdown(): Promise<void> {
    await Promise.all(this.loops.values());
  }

  private async sendAllDue(webhook: WebhookEntity): Promise<void> {
    try {
      while ((await this.sendSome(webhook)) === AT_ONCE && !this.periodic.signal.aborted);
    } catch (err) {
      this.logger.warn({ err, webhookId: webhook.id }, 'Delivering failed, and will be tried again');
    } finally {
      this.loops.delete(webhook.id);
    }
  }

  private async sendSome(webhook: WebhookEntity): Promise<number> {
    const until = this.clock.date(CLAIM_MS);
    const claims = await this.deliveries.claim(webhook.id, until, AT_ONCE);
    if (claims.length === 0) return 0;
    const events = await this.feed.at(claims.map(({ position }) => position));
    const outcomes = await Promise.all(
      claims.flatMap((claim) =>
        events
          .filter(({ position }) => position === claim.position)
          .map(async (event) =>
            outcomeOf(
              claim,
              await postSigned(webhook, eventView(event), this.clock.date(), this.periodic.signal),
              this.clock.now(),
            ),
          ),
      ),
    );
    for (const { status } of outcomes) this.attempts.inc({ status });
    if (outcomes.some(({ attempt }) => attempt.status === GONE)) {
      await this.webhooks.setEnabled(webhook.id, false);
      this.logger.warn({ webhookId: webhook.id }, 'A webhook answered 410, and is now off');
    }
    await this.deliveries.settle(webhook.id, until, outcomes);
    return claims.length;
  }
}
