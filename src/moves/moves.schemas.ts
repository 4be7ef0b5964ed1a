import { Type } from '@sinclair/typebox';
import { pageSchema } from '../platform/http/page';
import { object } from '../platform/schema/shorthands';
import { frameSchema } from './frames/frames.schemas';
import { entrySchema } from '../games/entry.schemas';
import { gameSchema } from '../games/games.schemas';

export const entryPageSchema = pageSchema('EntryPage', entrySchema);

export const updateSchema = object(
  {
    moves: Type.Array(entrySchema, { description: 'The new entries, in order.' }),
    frames: Type.Optional(
      Type.Array(frameSchema, { description: 'With `?frames=true`: one for each of `moves`.' }),
    ),
    game: gameSchema,
  },
  { title: 'GameUpdate' },
);
