import { type Static, Type } from '@sinclair/typebox';
import { pageSchema } from '../platform/http/page';
import { nullable, object, text, time, uuid } from '../platform/schema/shorthands';
import { ratingsSchema, statsSchema } from '../ratings/ratings.schemas';

const name = nullable(text(), 'Null once the player is deleted.');
export const tokenText = text('Send it as `Authorization: Bearer TOKEN`. It is shown only this once.');

export const isBotSchema = Type.Boolean({
  description:
    "True if somebody's program plays as this player. A built-in bot is not a player: see a seat's `bot`.",
});

/** `isBot` is optional only because the first releases' records lack it. */
export const playerRefSchema = object(
  { id: uuid(), name, isBot: Type.Optional(isBotSchema) },
  { title: 'PlayerRef' },
);
export type PlayerRef = Static<typeof playerRefSchema>;

export const playerSchema = object(
  {
    id: uuid(),
    name,
    isBot: isBotSchema,
    createdAt: time(),
    online: Type.Boolean({
      description:
        'True while the player has a stream or a long poll open, and for 30 seconds after their last request.',
    }),
    stats: statsSchema,
    ratings: ratingsSchema,
    externalId: Type.Optional(
      nullable(
        text(),
        "The operator's own id for this player, shown only to the operator. Null if the player has none.",
      ),
    ),
    banned: Type.Optional(Type.Boolean({ description: 'Shown only to the operator.' })),
    nameLocked: Type.Optional(
      Type.Boolean({
        description:
          'True while only the operator can change the name. Shown to the operator and to the player.',
      }),
    ),
  },
  { title: 'Player' },
);
export type PlayerView = Static<typeof playerSchema>;

export const playerPageSchema = pageSchema('PlayerPage', playerSchema);

export const newPlayerSchema = object(
  { id: uuid(), name: Type.String(), isBot: isBotSchema, createdAt: time(), token: tokenText },
  { title: 'NewPlayer' },
);
export type NewPlayer = Static<typeof newPlayerSchema>;
