import { applyDecorators } from '@nestjs/common';
import type { TSchema } from '@sinclair/typebox';
import { Allow } from 'class-validator';
import { MAX_SEATS } from '../engine/core/vocabulary';
import { findCurrent, RULESET_IDS } from '../engine/rulesets/catalogue';
import { Problem } from '../platform/errors/problem';
import { Documented } from '../platform/http/dto-schema';
import { FieldsFrom, IntField } from '../platform/http/fields';
import { PageQuery } from '../platform/http/page';
import { pathParameter } from '../platform/routing/path.params';
import { LangField } from './languages/languages.dto';
import { anyOptionsRequestSchema } from './options';

export const RulesetParam = (name = 'id'): ParameterDecorator =>
  pathParameter(
    { name, description: "The ruleset's id.", schema: { type: 'string', enum: RULESET_IDS } },
    (id) => {
      const ruleset = findCurrent(id);
      if (ruleset) return ruleset;
      throw new Problem('not-found', `there is no such ruleset: the rulesets are ${RULESET_IDS.join(', ')}`);
    },
  );

/** It stays text, because only the ruleset that is asked for knows what it must be. */
const OptionField = (schema: TSchema): PropertyDecorator =>
  applyDecorators(Documented({ schema, description: schema.description }), Allow());

@FieldsFrom(anyOptionsRequestSchema, OptionField)
export class RulesetQuery {
  @IntField(2, MAX_SEATS, {
    description:
      'The number of seats, on which some defaults depend. By default, the fewest that the ruleset takes.',
  })
  seatCount?: number;

  @LangField()
  lang?: string;
}

export class ListRulesetsQuery extends PageQuery {
  @LangField()
  lang?: string;
}
