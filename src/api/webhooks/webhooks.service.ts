import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Problem } from '../../platform/errors/problem';
import {
  creationCursor,
  type Page,
  pageOf,
  type PageQuery,
  readCreationCursor,
} from '../../platform/http/page';
import { Clock } from '../../platform/time/clock';
import { EventFeed } from '../../store/events/event-feed';
import { DeliveriesRepository, type DeliveryRow } from '../../store/webhooks/deliveries.repository';
import type { WebhookEntity } from '../../store/webhooks/webhook.entity';
import { WebhooksRepository } from '../../store/webhooks/webhooks.repository';
import { positionCursor, readPosition } from '../events/events.service';
import { newWebhookSecret } from './post-signed';
import type { WebhookChangesDto, WebhookDto } from './webhooks.dto';
import type { DeliveryView, NewWebhook, WebhookView } from './webhooks.schemas';

const webhookView = ({ id, url, types, enabled, createdAt }: WebhookEntity): WebhookView => ({
  id,
  url,
  types,
  enabled,
  createdAt: createdAt.toISOString(),
});

const deliveryView = ({ eventId, type, status, nextAt, attempts }: DeliveryRow): DeliveryView => ({
  eventId,
  type,
  status,
  nextAttemptAt: nextAt?.toISOString() ?? null,
  attempts,
});

@Injectable()
export class WebhooksService {
  constructor(
    private readonly webhooks: WebhooksRepository,
    private readonly deliveries: DeliveriesRepository,
    private readonly feed: EventFeed,
    private readonly clock: Clock,
  ) {}

  async create({ url, types }: WebhookDto): Promise<NewWebhook> {
    // Earlier events are published first, so that the new webhook gets none of them.
    await this.feed.catchUp();
    const secret = newWebhookSecret();
    const webhook = {
      id: randomUUID(),
      url,
      types: types ? [...new Set(types)] : null,
      secret,
      enabled: true,
      createdAt: this.clock.date(),
    };
    await this.webhooks.insert(webhook);
    return { ...webhookView(webhook), secret };
  }

  async list({ cursor, limit }: PageQuery): Promise<Page<WebhookView>> {
    const page = pageOf(
      await this.webhooks.listNewest(readCreationCursor(cursor), limit + 1),
      limit,
      creationCursor,
    );
    return { ...page, items: page.items.map(webhookView) };
  }

  async read(id: string): Promise<WebhookView> {
    return webhookView(await this.webhooks.require(id));
  }

  async change(id: string, { enabled }: WebhookChangesDto): Promise<WebhookView> {
    await this.feed.catchUp();
    await this.webhooks.setEnabled(id, enabled);
    return this.read(id);
  }

  async delete(id: string): Promise<void> {
    await this.webhooks.require(id);
    await this.webhooks.delete(id);
  }

  async listDeliveries(id: string, { cursor, limit }: PageQuery): Promise<Page<DeliveryView>> {
    await Promise.all([this.webhooks.require(id), this.feed.catchUp()]);
    const rows = await this.deliveries.listNewest(id, readPosition(cursor), limit + 1);
    const page = pageOf(rows, limit, ({ position }) => positionCursor(position));
    return { ...page, items: page.items.map(deliveryView) };
  }

  async retry(id: string, eventId: string): Promise<DeliveryView> {
    if (!(await this.webhooks.require(id)).enabled)
      throw new Problem('not-allowed', 'this webhook is off: first PATCH it with {"enabled": true}');
    const delivery = await this.deliveries.retry(id, eventId);
    if (!delivery)
      throw new Problem('not-found', `there is no event ${eventId}: events are kept for 30 days`);
    return deliveryView(delivery);
  }
}
