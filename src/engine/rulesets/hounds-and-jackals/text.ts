import type { MessageKey } from '../../core/language';
import type { RulesText } from '../../core/words';
import { HOUSE_RULES, type HoundsOptions } from './model';

export function text(options: HoundsOptions): RulesText & { values: typeof HOUSE_RULES } {
  const values = { ...HOUSE_RULES, ...options };
  const { enterOnAny, bearOffOnAny, bridges, guards } = values;
  const ifBridges = (...keys: MessageKey[]): MessageKey[] => (bridges ? keys : []);
  return {
    values,
    summary: bridges && guards ? 'hounds.summary' : 'hounds.summary-plainer',
    history: 'hounds.history',
    sections: [
      {
        id: 'board',
        title: 'section.board',
        rules: [
          'hounds.board.tracks',
          bridges && guards ? 'hounds.board.spaces' : 'hounds.board.spaces-plainer',
          'hounds.board.beads',
        ],
        rulings: ['hounds.board.length'],
      },
      {
        id: 'opening',
        title: 'section.opening',
        rules: ['hounds.opening.order'],
        rulings: ['opening.tie'],
      },
      {
        id: 'throwing',
        title: 'section.throwing',
        rules: ['hounds.throwing.sticks', 'hounds.throwing.odds'],
        rulings: [],
      },
      {
        id: 'moving',
        title: 'section.moving',
        rules: [
          'hounds.moving.turn',
          enterOnAny ? 'hounds.moving.enter-on-any' : 'hounds.moving.enter',
          guards ? 'hounds.moving.advance' : 'hounds.moving.advance-unguarded',
          ...ifBridges('hounds.moving.bridge'),
          bearOffOnAny ? 'hounds.moving.bear-off-on-any' : 'hounds.moving.bear-off',
        ],
        rulings: [
          ...ifBridges('hounds.moving.one-way', 'hounds.moving.far-end'),
          ...(guards ? ifBridges('hounds.moving.off-the-track') : []),
          'hounds.moving.goal',
          enterOnAny || bearOffOnAny ? 'hounds.moving.choice-on-any' : 'hounds.moving.choice',
        ],
      },
      {
        id: 'end',
        title: 'section.end',
        rules: ['hounds.end.win', 'hounds.end.resigning'],
        rulings: [bridges ? 'hounds.end.draw' : 'hounds.end.draw-unbridged'],
      },
    ],
  };
}
