import { IntField, TextField, Trimmed } from '../../platform/http/fields';
import type { Examples } from '../../platform/routing/route';

const TEN_YEARS = 315_360_000;

const LABEL = 'A name that tells it from your other tokens, such as that of a device.';

export class NewTokenDto {
  @Trimmed()
  @TextField(100, { description: LABEL })
  label?: string;

  @IntField(1, TEN_YEARS, {
    description: 'By default it never expires. It cannot outlast the token that asks for it.',
  })
  expiresInSeconds?: number;

  @IntField(1, TEN_YEARS, {
    description:
      'For a sign-in link. The token stops working after this time, unless the device that gets it has replaced it with `POST /v1/players/me/token` and used the new one. The new one lasts as `expiresInSeconds` says.',
  })
  replaceWithinSeconds?: number;
}

export class TokenLabelDto {
  @Trimmed()
  @TextField(100, { description: LABEL, required: true })
  label!: string;
}

export const LABEL_EXAMPLES: Examples = { label: { summary: 'A new label', value: { label: 'Old phone' } } };

export const TOKEN_EXAMPLES: Examples = {
  device: { summary: 'For another device', value: { label: 'Phone' } },
  brief: { summary: 'For an hour', value: { label: 'Kiosk', expiresInSeconds: 3600 } },
  link: { summary: 'For a sign-in link', value: { replaceWithinSeconds: 600 } },
};
