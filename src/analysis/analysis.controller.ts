import { Body, Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import type { Ruleset } from '../engine/core/ruleset';
import { GameAtQuery, GameId, InviteQuery } from '../games/games.dto';
import { ETAG_HEADER, IfNoneMatch, NOT_MODIFIED, sendTagged } from '../platform/http/etag';
import { Route } from '../platform/routing/route';
import { type Caller, Me } from '../players/caller';
import { RulesetParam } from '../rulesets/rulesets.dto';
import type { Analysis } from '../solver/analyst';
import { ANALYSIS_EXAMPLES, AnalysisDto, analysisSchema, reviewSchema } from './analysis.dto';
import { AnalysisService } from './analysis.service';

export const ABOUT_A_GAME = {
  description: 'A rated game can be analysed only once it is over. The ruleset must have `hasSolver`.',
  auth: 'optional',
  cost: 'computation',
} as const;

@ApiTags('Analysis')
@Controller('v1')
export class AnalysisController {
  constructor(private readonly analysis: AnalysisService) {}

  @Route('POST', 'rulesets/:id/analysis', {
    id: 'analysePosition',
    summary: 'Analyse any position',
    description: 'Stores nothing, and needs no token.',
    auth: 'optional',
    cost: 'computation',
    examples: ANALYSIS_EXAMPLES,
    answer: {
      description: 'The chance of winning for each seat and, after a throw, for each legal move.',
      schema: analysisSchema,
    },
    errors: ['invalid-position', 'not-allowed'],
  })
  ofPosition(@RulesetParam() ruleset: Ruleset, @Body() body: AnalysisDto): Analysis {
    return this.analysis.ofPosition(ruleset, body);
  }

  @Route('GET', 'games/:id/analysis', {
    ...ABOUT_A_GAME,
    id: 'analyseGame',
    summary: 'Analyse a game, now or at any move',
    answer: {
      description: 'The chance of winning for each seat and, after a throw, for each legal move.',
      schema: analysisSchema,
    },
    errors: ['invalid-position', 'not-allowed'],
  })
  ofGame(
    @GameId() id: string,
    @Me() caller: Caller | undefined,
    @Query() { invite, at }: GameAtQuery,
  ): Promise<Analysis> {
    return this.analysis.ofGame(id, { caller, invite }, at);
  }

  @Route('GET', 'games/:id/review', {
    ...ABOUT_A_GAME,
    id: 'reviewGame',
    summary: "Review a game's luck and choices",
    answer: {
      description: 'Win chances after every entry, and what each throw and choice did to them.',
      schema: reviewSchema,
      headers: ETAG_HEADER,
    },
    otherAnswers: [NOT_MODIFIED],
    errors: ['invalid-position', 'not-allowed'],
  })
  @IfNoneMatch()
  async review(
    @GameId() id: string,
    @Me() caller: Caller | undefined,
    @Query() { invite }: InviteQuery,
    @Res() response: Response,
  ): Promise<void> {
    const review = await this.analysis.review(id, { caller, invite });
    sendTagged(response, 'application/json', JSON.stringify(review));
  }
}
