import { Injectable } from '@nestjs/common';
import { DataSource, type Repository } from 'typeorm';
import { Problem } from '../../platform/errors/problem';
import type { CreationCursor } from '../../platform/http/page';
import { WebhookEntity } from './webhook.entity';

const HAS_DUE =
  'webhook.enabled AND EXISTS (SELECT FROM deliveries WHERE webhook_id = webhook.id AND next_at <= :now)';

@Injectable()
export class WebhooksRepository {
  private readonly webhooks: Repository<WebhookEntity>;

  constructor(source: DataSource) {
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

  withDeliveriesDue(now: Date): Promise<WebhookEntity[]> {
    return this.webhooks.createQueryBuilder('webhook').where(HAS_DUE, { now }).getMany();
  }

  async setEnabled(id: string, enabled: boolean): Promise<void> {
    await this.webhooks.update({ id }, { enabled });
  }

  async delete(id: string): Promise<void> {
    await this.webhooks.delete({ id });
  }
}
