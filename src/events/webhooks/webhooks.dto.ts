import { Type } from '@sinclair/typebox';
import type { FieldOptions } from '../../platform/http/dto-schema';
import { BoolField, CustomField, isStorableText } from '../../platform/http/fields';
import { isWebUrl } from '../../platform/text/web-url';
import { EVENT_TYPES, type EventType } from '../event';
import { eventTypeSchema } from '../event.view';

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
