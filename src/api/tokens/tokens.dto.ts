import { IntField, TextField, Trimmed } from '../../platform/http/fields';
import type { Examples } from '../routing/route';

const TEN_YEARS = 315_360_000;

export class NewTokenDto {
  @Trimmed()
  @TextField(100, { description: 'A name that tells it from your other tokens, such as that of a device.' })
  label?: string;

  @IntField(1, TEN_YEARS, {
    description: 'By default it never expires. It cannot outlast the token that asks for it.',
  })
  expiresInSeconds?: number;
}

export const TOKEN_EXAMPLES: Examples = {
  device: { summary: 'For another device', value: { label: 'Phone' } },
  brief: { summary: 'For an hour', value: { label: 'Kiosk', expiresInSeconds: 3600 } },
};
