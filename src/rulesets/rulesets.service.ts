import { Injectable } from '@nestjs/common';
import type { Ruleset } from '../engine/core/ruleset';
import { RULESETS } from '../engine/rulesets/registry';
import { invalidParameter } from '../platform/errors/problem';
import { type Page, pageOfList } from '../platform/http/page';
import { Languages } from './languages/languages';
import { optionsInQuery, resolveOptions, whyNotSeatCount } from './options';
import { type RulesetView, rulesetView } from './ruleset.view';
import type { ListRulesetsQuery, RulesetQuery } from './rulesets.dto';

@Injectable()
export class RulesetsService {
  constructor(private readonly languages: Languages) {}

  list(query: ListRulesetsQuery): Page<RulesetView> {
    const views = RULESETS.map((ruleset) => this.read(ruleset, { lang: query.lang }));
    return pageOfList(views, query, ({ id }) => `ruleset ${id}`);
  }

  read(ruleset: Ruleset, { seatCount = ruleset.seats.min, lang, ...given }: RulesetQuery): RulesetView {
    const fault = whyNotSeatCount(ruleset, seatCount);
    if (fault) throw invalidParameter('seatCount', fault);
    const options = resolveOptions(ruleset, seatCount, optionsInQuery(ruleset, given), (path, complaint) =>
      invalidParameter(path.replace('options.', ''), complaint),
    );
    return rulesetView(ruleset, options, this.languages.find(lang));
  }
}
