import type { Static } from '@sinclair/typebox';
import { pageSchema } from '../../platform/http/page';
import { object, time } from '../../platform/schema/shorthands';
import { playerRefSchema } from '../players.schemas';

const blockSchema = object({ ...playerRefSchema.properties, blockedAt: time() }, { title: 'BlockedPlayer' });
export type BlockView = Static<typeof blockSchema>;

export const blockPageSchema = pageSchema('BlockedPlayerPage', blockSchema);
