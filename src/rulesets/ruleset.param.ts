import { findCurrent, RULESET_IDS } from '../engine/rulesets/catalogue';
import { Problem } from '../platform/errors/problem';
import { pathParameter } from '../platform/routing/path.params';

export const RulesetParam = (name = 'id'): ParameterDecorator =>
  pathParameter(
    { name, description: "The ruleset's id.", schema: { type: 'string', enum: RULESET_IDS } },
    (id) => {
      const ruleset = findCurrent(id);
      if (ruleset) return ruleset;
      throw new Problem('not-found', `there is no such ruleset: the rulesets are ${RULESET_IDS.join(', ')}`);
    },
  );
