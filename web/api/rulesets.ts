import { language } from '../common/page-language';
import { api, dataOf } from './client';
import type { Ruleset } from './types';

export const readRulesets = async (): Promise<Ruleset[]> =>
  (await dataOf(api.GET('/v1/rulesets', { params: { query: { lang: language().id } } }))).items;
