import { Injectable } from '@nestjs/common';
import { DataSource, type Repository } from 'typeorm';
import { Problem } from '../../platform/errors/problem';
import type { CreationCursor } from '../../platform/http/page';
import { WebhookEntity } from './webhook.entities';

/** Whether a row of `webhooks` may be sent to at the time `$1`. */
export const IS_SENDING = 'enabled AND (paused_until IS NULL OR paused_until <= $1)';

const WITH_DELIVERIES_DUE = `
  SELECT id FROM webhooks
  WHERE ${IS_SENDING} AND EXISTS (SELECT FROM deliveries WHERE webhook_id = webhooks.id AND next_at <= $1)`;

/** Each adds a signature to every delivery. */
const MAX_OLD_SECRETS = 10;

const REPLACE_SECRET = `
  UPDATE webhooks SET secret = $2, old_secrets = jsonb_path_query_array(
    jsonb_build_object('secret', secret, 'expiresAt', $3::bigint) || old_secrets, '$[0 to ${MAX_OLD_SECRETS - 1}]')
  WHERE id = $1`;

const PAUSE = 'UPDATE webhooks SET paused_until = greatest(paused_until, $3) WHERE id = $1 AND url = $2';

export type WebhookChanges = Partial<Pick<WebhookEntity, 'url' | 'types' | 'enabled'>>;

@Injectable()
export class WebhooksRepository {
  private readonly webhooks: Repository<WebhookEntity>;

  constructor(private readonly source: DataSource) {
    this.webhooks = source.getRepository(WebhookEntity);
  }

  async insert(webhook: WebhookEntity): Promise<void> {
    await this.webhooks.insert(webhook);
  }

  async require(id: string): Promise<WebhookEntity> {
    const webhook = await this.webhooks.findOneBy({ id });
    if (!webhook) throw new Problem('not-found', `there is no webhook ${id}`);
    return webhook;
  }

  listNewest(before: CreationCursor | undefined, count: number): Promise<WebhookEntity[]> {
    const query = this.webhooks.createQueryBuilder('webhook');
    if (before) query.where('(webhook.createdAt, webhook.id) < (:createdAt, :id)', before);
    return query.orderBy({ 'webhook.createdAt': 'DESC', 'webhook.id': 'DESC' }).limit(count).getMany();
  }

  async idsWithDeliveriesDue(now: Date): Promise<string[]> {
    return (await this.source.query<{ id: string }[]>(WITH_DELIVERIES_DUE, [now])).map(({ id }) => id);
  }

  /** Applies the operator's changes, which also end a pause. */
  async change(id: string, changes: WebhookChanges): Promise<void> {
    await this.webhooks.update({ id }, { ...changes, pausedUntil: null });
  }

  async replaceSecret(id: string, secret: string, oldExpiresAt: Date): Promise<void> {
    await this.source.query(REPLACE_SECRET, [id, secret, oldExpiresAt.getTime()]);
  }

  /** For a receiver at `url` that says it is gone. Returns false if the webhook has moved since, or is already off. */
  async turnOff(id: string, url: string): Promise<boolean> {
    return (await this.webhooks.update({ id, url, enabled: true }, { enabled: false })).affected === 1;
  }

  /** For a receiver at `url` that is overloaded. It does nothing if the webhook has moved since. */
  async pause(id: string, url: string, until: Date): Promise<void> {
    await this.source.query(PAUSE, [id, url, until]);
  }

  async endPause(id: string): Promise<void> {
    await this.webhooks.update({ id }, { pausedUntil: null });
  }

  async delete(id: string): Promise<void> {
    await this.webhooks.delete({ id });
  }
}
