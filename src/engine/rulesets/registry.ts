import type { Ruleset } from '../core/ruleset';
import { houndsAndJackals } from './hounds-and-jackals';
import { houndsAndJackals1912 } from './hounds-and-jackals-1912';
import { hyena } from './hyena';
import { hyena1925 } from './hyena-1925';

/** What new games are played under: one version of each game, in the order of the catalogue. */
export const RULESETS: readonly Ruleset[] = [houndsAndJackals, hyena, houndsAndJackals1912, hyena1925];

/** Versions that a later one has replaced. Their games, and forks and rematches of those, still use them. */
export const RETIRED_RULESETS: readonly Ruleset[] = [];
