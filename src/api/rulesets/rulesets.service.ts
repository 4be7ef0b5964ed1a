import { Injectable } from '@nestjs/common';
import type { Ruleset } from '../../engine/core/ruleset';
import { RULESET_IDS } from '../../engine/rulesets/catalogue';
import { RULESETS } from '../../engine/rulesets/registry';
import { invalidParameter } from '../../platform/errors/problem';
import { cursorAt, foreignCursor, type Page, pageOf, type PageQuery } from '../../platform/http/page';
import { optionsInQuery, resolveOptions, whyNotSeatCount } from './options';
import { type RulesetView, rulesetView } from './ruleset.view';
import type { RulesetQuery } from './rulesets.dto';

const cursorOf = ({ id }: { id: string }): string => `ruleset ${id}`;

@Injectable()
export class RulesetsService {
  list({ cursor, limit }: PageQuery): Page<RulesetView> {
    const places = RULESET_IDS.map((id) => cursorAt(cursorOf({ id })));
    if (cursor !== undefined && !places.includes(cursor)) throw foreignCursor();
    const rest = RULESETS.slice(places.indexOf(cursor ?? '') + 1);
    return pageOf(
      rest.map((ruleset) => this.read(ruleset, {})),
      limit,
      cursorOf,
    );
  }

  read(ruleset: Ruleset, { seatCount = ruleset.seats.min, ...given }: RulesetQuery): RulesetView {
    const fault = whyNotSeatCount(ruleset, seatCount);
    if (fault) throw invalidParameter('seatCount', fault);
    const options = resolveOptions(ruleset, seatCount, optionsInQuery(ruleset, given), (path, complaint) =>
      invalidParameter(path.replace('options.', ''), complaint),
    );
    return rulesetView(ruleset, options);
  }
}
