import type { RulesText } from '../../core/words';
import { HOUSE_RULES, type HyenaOptions } from './model';

export function text(options: HyenaOptions): RulesText & { values: typeof HOUSE_RULES } {
  const values = { ...HOUSE_RULES, ...options };
  const { hyenaEats = 'homeward', enterOnAny, wellToll, hyenaVillageToll, hyenaWellToll } = values;
  // How many stragglers the hyena catches was measured without house rules.
  const hasHouseRules = Object.keys(HOUSE_RULES).some((name) => name in options);
  return {
    values,
    summary: 'hyena.summary',
    history: 'hyena.history',
    sections: [
      {
        id: 'board',
        title: 'section.board',
        rules: ['hyena.board.spiral', 'hyena.board.mother'],
        rulings: ['hyena.board.numbering'],
      },
      {
        id: 'opening',
        title: 'section.opening',
        rules: ['hyena.opening.order'],
        rulings: ['opening.tie'],
      },
      {
        id: 'moving',
        title: 'hyena.section.moving',
        rules: [
          'hyena.moving.turn',
          enterOnAny ? 'hyena.moving.enter-on-any' : 'hyena.moving.enter',
          'hyena.moving.advance',
          'hyena.moving.pay',
          wellToll > 0 ? 'hyena.moving.toll' : 'hyena.moving.no-toll',
          'hyena.moving.win',
        ],
        rulings: [
          enterOnAny ? 'hyena.moving.any-entering-throw' : 'hyena.moving.entering-throw',
          'hyena.moving.price',
          'hyena.moving.no-paying-home',
          wellToll > 0 ? 'hyena.moving.leaving' : 'hyena.moving.leaving-free',
        ],
      },
      {
        id: 'hunt',
        title: 'hyena.section.hunt',
        rules: [
          'hyena.hunt.start',
          hyenaVillageToll + hyenaWellToll > 0 ? 'hyena.hunt.moves' : 'hyena.hunt.moves-free',
          'hyena.hunt.overtaking',
        ],
        rulings: [
          'hyena.hunt.one-hyena',
          'hyena.hunt.prey',
          'hyena.hunt.safe',
          hasHouseRules ? `hyena.hunt.legs-${hyenaEats}` : `hyena.hunt.eats-${hyenaEats}`,
          'hyena.hunt.return',
        ],
      },
      {
        id: 'end',
        title: 'section.end',
        rules: [
          'hyena.end.when',
          'hyena.end.resigning',
          'hyena.end.last-seat',
          'hyena.end.places',
          'hyena.end.eaten-together',
        ],
        rulings: ['hyena.end.opening'],
      },
    ],
  };
}
