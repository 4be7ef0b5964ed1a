import { type Static, Type } from '@sinclair/typebox';
import { seatNumber } from '../../engine/core/seat-schemas';
import { RULESET_IDS } from '../../engine/rulesets/catalogue';
import { gameSchema } from '../../games/games.schemas';
import { EnumField } from '../../platform/http/fields';
import { PageQuery, pageSchema } from '../../platform/http/page';
import { integer, nullable, object, oneOf, text, time } from '../../platform/schema/shorthands';
import { playerSchema } from '../../players/players.dto';
import { PoolField } from '../../players/ratings/pool.field';
import { LangField } from '../../rulesets/languages/languages.dto';

export class InboxQuery extends PageQuery {
  @EnumField(RULESET_IDS)
  ruleset?: string;

  @PoolField('Only the games of this pool.')
  pool?: string;

  @LangField()
  lang?: string;
}

const lastMoveSchema = object(
  { seq: integer(1), seat: seatNumber(), at: time(), text: text('The `text` of its frame.') },
  { title: 'LastMove' },
);
export type LastMove = Static<typeof lastMoveSchema>;

const { id, name, isBot, online } = playerSchema.properties;
const points = Type.Integer({ description: "Their rating in the game's ruleset and pool." });

const inboxItemSchema = object(
  {
    state: oneOf(['your-turn', 'invited', 'their-turn', 'waiting', 'out', 'ended'], {
      title: 'InboxState',
      description:
        '`your-turn`: I must act. `invited`: a seat is kept for me. `their-turn`: another seat, or the server, must act. `waiting`: seats are still empty. `out`: I have no turns left, but others play on. `ended`: finished or aborted.',
    }),
    game: gameSchema,
    players: Type.Array(object({ id, name, isBot, online, points }, { title: 'InboxPlayer' }), {
      description: 'Each player who sits in the game or has a seat kept there, once.',
    }),
    lastMove: nullable(lastMoveSchema, "The last of the ruleset's own moves, so never a throw."),
  },
  { title: 'InboxItem' },
);
export type InboxItem = Static<typeof inboxItemSchema>;

export const inboxPageSchema = pageSchema('InboxPage', inboxItemSchema);
