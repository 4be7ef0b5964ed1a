import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../platform/clock';
import { Problem } from '../../platform/errors/problem';
import {
  creationCursor,
  type Page,
  pageOf,
  type PageQuery,
  readCreationCursor,
} from '../../platform/http/page';
import { EventFeed } from '../event-feed';
import { positionCursor, readPosition } from '../events.service';
import { DeliveriesRepository, type DeliveryRow } from './deliveries.repository';
import { newWebhookSecret } from './post-signed';
import type { WebhookEntity } from './webhook.entities';
import type { DeliveryView, NewWebhook, WebhookChangesDto, WebhookDto, WebhookView } from './webhooks.dto';
import { WebhooksRepository } from './webhooks.repository';

/** How long a replaced secret goes on signing, so that the receiver has time to change over. */
const OLD_SECRET_MS = 86_400_000;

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
      oldSecrets: [],
      enabled: true,
      pausedUntil: null,
      createdAt: this.clock.date(),
    };
    await this.webhooks.insert(webhook);
    return { ...this.view(webhook), secret };
  }

  async list({ cursor, limit }: PageQuery): Promise<Page<WebhookView>> {
    const page = pageOf(
      await this.webhooks.listNewest(readCreationCursor(cursor), limit + 1),
      limit,
      creationCursor,
    );
    return { ...page, items: page.items.map((webhook) => this.view(webhook)) };
  }

  async read(id: string): Promise<WebhookView> {
    return this.view(await this.webhooks.require(id));
  }

  async change(id: string, { url, types, enabled }: WebhookChangesDto): Promise<WebhookView> {
    // Earlier events are queued first, by the types that held when they happened.
    await this.feed.catchUp();
    await this.webhooks.change(id, { url, types: types && [...new Set(types)], enabled });
    return this.read(id);
  }

  async replaceSecret(id: string): Promise<NewWebhook> {
    const secret = newWebhookSecret();
    await this.webhooks.replaceSecret(id, secret, this.clock.date(OLD_SECRET_MS));
    return { ...(await this.read(id)), secret };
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
    await this.webhooks.endPause(id);
    return deliveryView(delivery);
  }

  private view({ id, url, types, enabled, pausedUntil, createdAt }: WebhookEntity): WebhookView {
    return {
      id,
      url,
      types,
      enabled,
      pausedUntil: pausedUntil && pausedUntil > this.clock.date() ? pausedUntil.toISOString() : null,
      createdAt: createdAt.toISOString(),
    };
  }
}
