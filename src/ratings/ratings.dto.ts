import { RULESET_IDS } from '../engine/rulesets/catalogue';
import { BoolField, EnumField } from '../platform/http/fields';
import { PageQuery } from '../platform/http/page';
import { PlayerIdField } from '../players/player-id.fields';
import { PoolField } from '../players/ratings/pool.field';

export class RatingHistoryQuery extends PageQuery {
  @PoolField("This pool's rating, in place of the one of no pool.")
  pool?: string;
}

export class LeaderboardQuery extends PageQuery {
  @BoolField({
    description: 'If false, only established ratings, ranked among themselves. If true, only the others.',
  })
  provisional?: boolean;

  @BoolField({
    description: 'Only players who are marked as bots, or only the others, ranked among themselves.',
  })
  isBot?: boolean;

  @PoolField("This pool's ratings, in place of those of no pool.")
  pool?: string;

  @PlayerIdField('Without a cursor, gives the page that has this player, who may be `me`, in its middle.')
  around?: string;
}

export class VersusQuery {
  @EnumField(RULESET_IDS)
  ruleset?: string;

  @PoolField('Only the games of this pool.')
  pool?: string;
}
