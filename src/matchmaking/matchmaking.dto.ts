import { MAX_SEATS } from '../engine/core/vocabulary';
import { WAITING_SECONDS } from '../engine/referee/deadlines';
import { RULESET_IDS } from '../engine/rulesets/catalogue';
import { ClockDto, NewPoolField, TurnReminderField } from '../games/games.dto';
import { BoolField, EnumField, IntField, NestedField } from '../platform/http/fields';
import type { Examples } from '../platform/routing/route';
import { OptionsField } from '../rulesets/options';

const MAX_POINTS_WITHIN = 5000;

export class MatchmakingDto {
  @EnumField(RULESET_IDS, { required: true })
  ruleset!: string;

  @IntField(2, MAX_SEATS, { default: 2 })
  seatCount?: number;

  @BoolField({ default: false })
  rated?: boolean;

  @NestedField(ClockDto, { description: 'The default is 60 seconds for each decision.' })
  clock?: ClockDto;

  @OptionsField()
  options?: object;

  @IntField(1, MAX_POINTS_WITHIN, {
    description: 'Pair me only with players whose `points` are this near to mine, in this ruleset and pool.',
  })
  pointsWithin?: number;

  @BoolField({
    default: false,
    description: 'If true, I may also be paired with players who are marked `isBot`.',
  })
  acceptBots?: boolean;

  @NewPoolField()
  pool?: string;

  @TurnReminderField()
  turnReminderSeconds?: number;

  @IntField(1, WAITING_SECONDS.max, {
    description: 'How long I wait, from this request. The default is a day.',
  })
  expiresInSeconds?: number;
}

export const MATCHMAKING_EXAMPLES: Examples = {
  two: { summary: 'A rated game for two', value: { ruleset: 'hounds-and-jackals', rated: true } },
  four: { summary: 'Hyena for four', value: { ruleset: 'hyena', seatCount: 4 } },
  slow: {
    summary: 'A day for each decision, against a player near my level',
    value: {
      ruleset: 'hounds-and-jackals',
      rated: true,
      clock: { turnSeconds: 86_400 },
      pointsWithin: 200,
      expiresInSeconds: 604_800,
    },
  },
  options: {
    summary: 'A blitz clock, and options',
    value: {
      ruleset: 'hyena',
      clock: { turnSeconds: 3, reserveSeconds: 120 },
      options: { firstSeat: 0 },
      acceptBots: true,
    },
  },
};
