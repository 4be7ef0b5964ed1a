import type { JSX } from 'preact';
import type { Ruleset } from '../api/types';
import { Rules } from '../element/rules';
import { say } from './page-language';

export const RulesDialog = ({ ruleset }: { ruleset: Ruleset }): JSX.Element => (
  <Rules ruleset={ruleset} say={say} />
);
