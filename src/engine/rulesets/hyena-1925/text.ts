import type { RulesSection, RulesText } from '../../core/words';
import type { HyenaOptions } from '../hyena/model';
import { text as modernText } from '../hyena/words';

/** The sections in which this form differs. */
const OWN: Record<string, Partial<RulesSection> | undefined> = {
  moving: {
    rules: [
      'hyena-1925.moving.sticks',
      'hyena-1925.moving.again',
      'hyena-1925.moving.enter',
      'hyena.moving.advance',
      'hyena-1925.moving.toll',
      'hyena.moving.win',
    ],
    rulings: ['hyena-1925.moving.price', 'hyena-1925.moving.entering-throw', 'hyena-1925.moving.leaving'],
  },
  hunt: {
    rules: ['hyena.hunt.start', 'hyena-1925.hunt.moves', 'hyena-1925.hunt.overtaking'],
    rulings: [
      'hyena-1925.hunt.throws-on',
      'hyena.hunt.one-hyena',
      'hyena-1925.hunt.prey',
      'hyena-1925.hunt.return',
    ],
  },
};

export const text = (options: HyenaOptions): RulesText => ({
  summary: 'hyena-1925.summary',
  history: 'hyena-1925.history',
  sections: modernText(options).sections.map((section) => ({ ...section, ...OWN[section.id] })),
});
