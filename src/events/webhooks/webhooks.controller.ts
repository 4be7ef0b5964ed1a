import { Body, Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { type Page, PageQuery } from '../../platform/http/page';
import { locate } from '../../platform/http/proxies';
import { IdParam } from '../../platform/routing/path.params';
import { created, Route } from '../../platform/routing/route';
import {
  deliveryPageSchema,
  deliverySchema,
  type DeliveryView,
  type NewWebhook,
  newWebhookSchema,
  WebhookChangesDto,
  WebhookDto,
  webhookPageSchema,
  webhookSchema,
  type WebhookView,
} from './webhooks.dto';
import { WebhooksService } from './webhooks.service';

const WebhookId = (): ParameterDecorator => IdParam("The webhook's id.");

@ApiTags('Events and webhooks')
@Controller('v1/admin/webhooks')
export class WebhooksController {
  constructor(private readonly webhooks: WebhooksService) {}

  @Route('POST', '', {
    id: 'createWebhook',
    summary: 'Have events sent to a URL',
    description:
      'From now on, each event is POSTed to the URL at least once, with a Standard Webhooks signature. Anything but a 2xx within 20 seconds is a failure, and redirects are not followed. A failed delivery is tried again after about 5 seconds, then at growing intervals for over a day. An answer of 429, 502 or 504, or a failure with `Retry-After`, pauses the whole webhook. An answer of 410 turns it off.',
    auth: 'operator',
    examples: {
      results: {
        summary: 'Results, to a local port',
        value: { url: 'http://127.0.0.1:4000/taba', types: ['game.finished'] },
      },
    },
    answer: created('The webhook, with its secret.', newWebhookSchema),
  })
  async create(
    @Body() body: WebhookDto,
    @Res({ passthrough: true }) response: Response,
  ): Promise<NewWebhook> {
    const webhook = await this.webhooks.create(body);
    locate(response, `/v1/admin/webhooks/${webhook.id}`);
    return webhook;
  }

  @Route('GET', '', {
    id: 'listWebhooks',
    summary: 'List webhooks, newest first',
    auth: 'operator',
    answer: { description: 'A page of webhooks.', schema: webhookPageSchema },
  })
  list(@Query() query: PageQuery): Promise<Page<WebhookView>> {
    return this.webhooks.list(query);
  }

  @Route('GET', ':id', {
    id: 'getWebhook',
    summary: 'Read a webhook',
    auth: 'operator',
    answer: { description: 'The webhook.', schema: webhookSchema },
  })
  read(@WebhookId() id: string): Promise<WebhookView> {
    return this.webhooks.read(id);
  }

  @Route('PATCH', ':id', {
    id: 'updateWebhook',
    summary: 'Change a webhook, or turn it on or off',
    description:
      'What you leave out stays as it is. Pending deliveries are kept, and go to the new URL when they fall due. A pause ends.',
    auth: 'operator',
    examples: {
      on: { summary: 'On again', value: { enabled: true } },
      move: { summary: 'To another URL', value: { url: 'http://127.0.0.1:4001/taba' } },
    },
    answer: { description: 'The webhook.', schema: webhookSchema },
  })
  change(@WebhookId() id: string, @Body() body: WebhookChangesDto): Promise<WebhookView> {
    return this.webhooks.change(id, body);
  }

  @Route('POST', ':id/secret', {
    id: 'replaceWebhookSecret',
    summary: "Replace a webhook's secret",
    description:
      'For a day, each delivery is signed with both the old secret and the new one, so the receiver can change over at any time in that day. If this answer is lost, send the request again.',
    auth: 'operator',
    answer: created('The webhook, with its new secret.', newWebhookSchema),
  })
  async replaceSecret(
    @WebhookId() id: string,
    @Res({ passthrough: true }) response: Response,
  ): Promise<NewWebhook> {
    const webhook = await this.webhooks.replaceSecret(id);
    locate(response, `/v1/admin/webhooks/${webhook.id}`);
    return webhook;
  }

  @Route('DELETE', ':id', {
    id: 'deleteWebhook',
    summary: 'Delete a webhook',
    auth: 'operator',
    answer: { status: 204, description: 'Deleted, with its deliveries.' },
  })
  delete(@WebhookId() id: string): Promise<void> {
    return this.webhooks.delete(id);
  }

  @Route('GET', ':id/deliveries', {
    id: 'listDeliveries',
    summary: "List a webhook's deliveries, newest first",
    auth: 'operator',
    answer: { description: 'One for each event, with its attempts.', schema: deliveryPageSchema },
  })
  listDeliveries(@WebhookId() id: string, @Query() query: PageQuery): Promise<Page<DeliveryView>> {
    return this.webhooks.listDeliveries(id, query);
  }

  @Route('POST', ':id/deliveries/:eventId/retry', {
    id: 'retryDelivery',
    summary: 'Send an event again',
    description:
      'It may be any stored event, even one from before this webhook or from while it was off. A pause of the webhook ends.',
    auth: 'operator',
    answer: {
      status: 202,
      description: 'The delivery, which will be tried at once.',
      schema: deliverySchema,
    },
  })
  retry(
    @WebhookId() id: string,
    @IdParam("The event's id.", 'eventId') eventId: string,
  ): Promise<DeliveryView> {
    return this.webhooks.retry(id, eventId);
  }
}
