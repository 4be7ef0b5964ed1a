import { MAX_SEATS } from '../engine/core/vocabulary';
import { RULESET_IDS } from '../engine/rulesets/catalogue';
import { NewPoolField, TurnReminderField } from '../games/games.dto';
import { BoolField, EnumField, IntField } from '../platform/http/fields';
import type { Examples } from '../platform/routing/route';

export class MatchmakingDto {
  @EnumField(RULESET_IDS, { required: true })
  ruleset!: string;

  @IntField(2, MAX_SEATS, { default: 2 })
  seatCount?: number;

  @BoolField({ default: false })
  rated?: boolean;

  @BoolField({
    default: false,
    description: 'If true, I may also be paired with players who are marked `isBot`.',
  })
  acceptBots?: boolean;

  @NewPoolField()
  pool?: string;

  @TurnReminderField()
  turnReminderSeconds?: number;
}

export const MATCHMAKING_EXAMPLES: Examples = {
  two: { summary: 'A rated game for two', value: { ruleset: 'hounds-and-jackals', rated: true } },
  four: { summary: 'Hyena for four', value: { ruleset: 'hyena', seatCount: 4 } },
};
