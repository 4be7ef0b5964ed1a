import { type Static, Type } from '@sinclair/typebox';
import { pageSchema } from '../../platform/http/page';
import { integer, nullable, object, oneOf, text, time, uuid } from '../../platform/schema/shorthands';
import { DELIVERY_STATUSES } from './delivery.entity';
import { eventTypeSchema } from '../event.view';

export const webhookSchema = object(
  {
    id: uuid(),
    url: text(),
    types: nullable(Type.Array(eventTypeSchema), 'The types of event that are sent. Null means all of them.'),
    enabled: Type.Boolean({
      description: 'Whether events are sent. It turns false if the receiver answers 410.',
    }),
    pausedUntil: nullable(
      time(),
      'Nothing is sent before this time, because the receiver was overloaded. Usually null.',
    ),
    createdAt: time(),
  },
  { title: 'Webhook' },
);
export type WebhookView = Static<typeof webhookSchema>;

export const newWebhookSchema = object(
  {
    ...webhookSchema.properties,
    secret: text('Give it to a Standard Webhooks library to check signatures. It is shown only this once.'),
  },
  { title: 'NewWebhook' },
);
export type NewWebhook = Static<typeof newWebhookSchema>;

export const webhookPageSchema = pageSchema('WebhookPage', webhookSchema);

export const deliverySchema = object(
  {
    eventId: uuid(),
    type: eventTypeSchema,
    status: oneOf(DELIVERY_STATUSES),
    nextAttemptAt: nullable(time(), 'Null unless the delivery is pending.'),
    attempts: Type.Array(
      object(
        {
          at: time(),
          status: nullable(integer(0), 'The HTTP status, or null if there was no answer.'),
          error: nullable(text(), 'Why there was no answer.'),
          ms: integer(0),
        },
        { title: 'DeliveryAttempt' },
      ),
    ),
  },
  { title: 'Delivery' },
);
export type DeliveryView = Static<typeof deliverySchema>;

export const deliveryPageSchema = pageSchema('DeliveryPage', deliverySchema);
