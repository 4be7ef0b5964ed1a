import { Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Static } from '@sinclair/typebox';
import type { Ruleset } from '../engine/core/ruleset';
import type { Page } from '../platform/http/page';
import { PlayerIdParam } from '../platform/routing/path.params';
import { Route } from '../platform/routing/route';
import { type Caller, Me } from '../players/caller';
import { RulesetParam } from '../rulesets/rulesets.dto';
import { LeaderboardQuery, RatingHistoryQuery, VersusQuery } from './ratings.dto';
import {
  type Leader,
  leaderboardSchema,
  type RatingChangeView,
  ratingHistorySchema,
  versusSchema,
} from './ratings.schemas';
import { RatingsService } from './ratings.service';

@ApiTags('Rulesets')
@Controller('v1')
export class RatingsController {
  constructor(private readonly ratings: RatingsService) {}

  @Route('GET', 'players/:id/ratings/:ruleset', {
    id: 'listRatingChanges',
    summary: "List the changes of a player's rating, newest first",
    auth: 'optional',
    answer: { description: 'One for each game that changed it.', schema: ratingHistorySchema },
  })
  history(
    @PlayerIdParam("The player's") id: string,
    @RulesetParam('ruleset') ruleset: Ruleset,
    @Me() caller: Caller | undefined,
    @Query() query: RatingHistoryQuery,
  ): Promise<Page<RatingChangeView>> {
    return this.ratings.history(id, ruleset.id, caller, query);
  }

  @Route('GET', 'players/:id/versus/:otherId', {
    id: 'getVersus',
    summary: 'Read the score between two players',
    description:
      'It compares their places in the finished games of both that you may see, rated or not. Imports and forks do not count.',
    auth: 'optional',
    answer: { description: "The score, from the first player's side.", schema: versusSchema },
  })
  versus(
    @PlayerIdParam("The first player's") id: string,
    @PlayerIdParam("The other player's", 'otherId') otherId: string,
    @Me() caller: Caller | undefined,
    @Query() query: VersusQuery,
  ): Promise<Static<typeof versusSchema>> {
    return this.ratings.versus(id, otherId, caller, query);
  }

  @Route('GET', 'rulesets/:id/leaderboard', {
    id: 'getLeaderboard',
    summary: 'List ratings, best first',
    auth: 'optional',
    answer: { description: 'Everyone whom a game of this ruleset has rated.', schema: leaderboardSchema },
  })
  leaderboard(@RulesetParam() ruleset: Ruleset, @Query() query: LeaderboardQuery): Promise<Page<Leader>> {
    return this.ratings.leaderboard(ruleset.id, query);
  }
}
