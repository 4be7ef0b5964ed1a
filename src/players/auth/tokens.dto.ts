import { type Static, Type } from '@sinclair/typebox';
import { IntField, TextField, Trimmed } from '../../platform/http/fields';
import { pageSchema } from '../../platform/http/page';
import type { Examples } from '../../platform/routing/route';
import { nullable, object, text, time, uuid } from '../../platform/schema/shorthands';
import { tokenText } from '../players.dto';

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

const terms = {
  label: nullable(text()),
  expiresAt: nullable(time(), 'Null if it never expires.'),
  replaceBy: nullable(
    time(),
    'Set while the token is an unused sign-in link, which stops working at this time.',
  ),
};

export const newTokenSchema = object({ id: uuid(), token: tokenText, ...terms }, { title: 'NewToken' });
export type NewToken = Static<typeof newTokenSchema>;

export const tokenInfoSchema = object(
  {
    id: uuid(),
    ...terms,
    createdAt: time(),
    current: Type.Boolean({ description: 'True for the token that this request was sent with.' }),
  },
  { title: 'TokenInfo' },
);
export type TokenInfo = Static<typeof tokenInfoSchema>;

export const tokenPageSchema = pageSchema('TokenPage', tokenInfoSchema);

export const tokenSchema = object({ token: tokenText }, { title: 'Token' });

export const ticketSchema = object(
  {
    ticket: text('Send it as `?ticket=` when opening a stream.'),
    expiresAt: time('The ticket opens no stream after this time. A stream that is already open stays open.'),
  },
  { title: 'Ticket' },
);
