import { Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Ruleset } from '../engine/core/ruleset';
import type { Page } from '../platform/http/page';
import { Route } from '../platform/routing/route';
import { rulesetPageSchema, rulesetSchema, type RulesetView } from './ruleset.view';
import { ListRulesetsQuery, RulesetParam, RulesetQuery } from './rulesets.dto';
import { RulesetsService } from './rulesets.service';

@ApiTags('Rulesets')
@Controller('v1/rulesets')
export class RulesetsController {
  constructor(private readonly rulesets: RulesetsService) {}

  @Route('GET', '', {
    id: 'listRulesets',
    summary: 'List the games that can be played',
    auth: 'open',
    answer: { description: 'Each ruleset, with its default options.', schema: rulesetPageSchema },
  })
  list(@Query() query: ListRulesetsQuery): Page<RulesetView> {
    return this.rulesets.list(query);
  }

  @Route('GET', ':id', {
    id: 'getRuleset',
    summary: "Read a game's rules, options, odds and board",
    description: "The query takes this ruleset's options, and the rules and the board are those for them.",
    auth: 'open',
    answer: { description: 'All that a frontend needs to draw and explain the game.', schema: rulesetSchema },
  })
  read(@RulesetParam() ruleset: Ruleset, @Query() query: RulesetQuery): RulesetView {
    return this.rulesets.read(ruleset, query);
  }
}
