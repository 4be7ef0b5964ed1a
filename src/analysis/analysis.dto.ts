import { MAX_SEATS } from '../engine/core/vocabulary';
import { CustomField, IntField } from '../platform/http/fields';
import { anyPositionSchema } from '../rulesets/ruleset.schemas';
import { HIGHEST_THROW, LOWEST_THROW } from '../rulesets/throw.schemas';
import type { Examples } from '../platform/routing/route';
import { OptionsField } from '../rulesets/options';

export class AnalysisDto {
  @OptionsField()
  options?: object;

  @CustomField(anyPositionSchema, 'an object', { required: true })
  position!: object;

  @IntField(0, MAX_SEATS - 1, { required: true, description: 'The seat in turn.' })
  seat!: number;

  @IntField(LOWEST_THROW, HIGHEST_THROW, {
    description: 'What that seat has thrown. Leave it out if it is still to throw.',
  })
  value?: number;
}

/** Named after their rulesets, by which Swagger UI fills in the path. */
export const ANALYSIS_EXAMPLES: Examples = {
  'hounds-and-jackals': {
    summary: 'For hounds-and-jackals: which bead should take a 2?',
    value: {
      position: {
        sides: [
          { waiting: 3, track: [4, 15], off: 0 },
          { waiting: 2, track: [1, 10, 25], off: 0 },
        ],
      },
      seat: 0,
      value: 2,
    },
  },
  hyena: {
    summary: 'For hyena: is the well worth paying for?',
    value: {
      position: {
        beads: [
          { role: 'mother', leg: 'outward', space: 74, tabas: 3 },
          { role: 'mother', leg: 'well', space: 80, tabas: 1 },
        ],
      },
      seat: 0,
      value: 4,
    },
  },
};
