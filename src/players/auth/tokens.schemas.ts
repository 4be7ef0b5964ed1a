import { type Static, Type } from '@sinclair/typebox';
import { pageSchema } from '../../platform/http/page';
import { nullable, object, text, time, uuid } from '../../platform/schema/shorthands';
import { tokenText } from '../players.schemas';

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
