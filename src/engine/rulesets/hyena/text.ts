import type { RulesText } from '../../core/words';
import type { HyenaOptions } from './model';

export const text = ({ hyenaEats = 'homeward' }: HyenaOptions): RulesText => ({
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
        'hyena.moving.enter',
        'hyena.moving.advance',
        'hyena.moving.pay',
        'hyena.moving.toll',
        'hyena.moving.win',
      ],
      rulings: [
        'hyena.moving.entering-throw',
        'hyena.moving.price',
        'hyena.moving.no-paying-home',
        'hyena.moving.leaving',
      ],
    },
    {
      id: 'hunt',
      title: 'hyena.section.hunt',
      rules: ['hyena.hunt.start', 'hyena.hunt.moves', 'hyena.hunt.overtaking'],
      rulings: [
        'hyena.hunt.one-hyena',
        'hyena.hunt.prey',
        'hyena.hunt.safe',
        `hyena.hunt.eats-${hyenaEats}`,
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
});
