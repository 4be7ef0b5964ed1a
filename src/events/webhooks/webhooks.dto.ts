import { type Static, Type } from '@sinclair/typebox';
import type { FieldOptions } from '../../platform/http/dto-schema';
import { BoolField, CustomField, isStorableText } from '../../platform/http/fields';
import { pageSchema } from '../../platform/http/page';
import { integer, nullable, object, oneOf, text, time, uuid } from '../../platform/schema/shorthands';
import { isWebUrl } from '../../platform/text/web-url';
import { EVENT_TYPES, type EventType } from '../event';
import { eventTypeSchema } from '../event.view';
import { DELIVERY_STATUSES } from './webhook.entities';

const MAX_URL_LENGTH = 2000;

const UrlField = (options?: FieldOptions): PropertyDecorator =>
  CustomField(
    Type.String({ maxLength: MAX_URL_LENGTH, pattern: '^[Hh][Tt][Tt][Pp][Ss]?://' }),
    `an http or https URL of up to ${MAX_URL_LENGTH} characters`,
    { description: 'Any address that this server can reach: none is filtered.', ...options },
    (url) => typeof url === 'string' && url.length <= MAX_URL_LENGTH && isStorableText(url) && isWebUrl(url),
  );

const TypesField = (options: FieldOptions): PropertyDecorator =>
  CustomField(
    Type.Array(eventTypeSchema, { minItems: 1 }),
    `a list of one or more of ${EVENT_TYPES.join(', ')}`,
    options,
  );

export class WebhookDto {
  @UrlField({ required: true })
  url!: string;

  @TypesField({ description: 'By default every type, later ones too.' })
  types?: EventType[];
}

export class WebhookChangesDto {
  @UrlField()
  url?: string;

  @TypesField({ nullable: true, description: 'The types to queue from now on. Null means every type.' })
  types?: EventType[] | null;

  @BoolField({ description: 'While it is off, nothing new is queued for it, and what is pending waits.' })
  enabled?: boolean;
}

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
