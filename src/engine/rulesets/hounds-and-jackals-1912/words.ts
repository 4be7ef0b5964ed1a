import type { Message } from '../../core/language';
import type { RulesText, Words } from '../../core/words';
import type { HoundsMove, HoundsOptions } from '../hounds-and-jackals/model';
import { words as modernWords } from '../hounds-and-jackals/words';

export const text = (): RulesText => ({
  summary: 'hounds-1912.summary',
  history: 'hounds-1912.history',
  sections: [
    {
      id: 'board',
      title: 'section.board',
      rules: ['hounds-1912.board.tracks', 'hounds-1912.board.links', 'hounds.board.beads'],
      rulings: [],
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
      rules: ['hounds-1912.throwing.sticks', 'hounds-1912.throwing.odds'],
      rulings: [],
    },
    {
      id: 'moving',
      title: 'section.moving',
      rules: [
        'hounds.moving.turn',
        'hounds-1912.moving.enter',
        'hounds-1912.moving.advance',
        'hounds-1912.moving.occupied',
        'hounds-1912.moving.link',
        'hounds-1912.moving.again',
        'hounds-1912.moving.bear-off',
      ],
      rulings: ['hounds-1912.moving.far-end'],
    },
    {
      id: 'end',
      title: 'section.end',
      rules: ['hounds-1912.end.win', 'hounds.end.resigning'],
      rulings: [],
    },
  ],
});

const reasons = {
  'empty-throw': ['hounds-1912.reason.empty-throw'],
  'needs-bearing-off-throw': ['hounds-1912.reason.needs-bearing-off-throw'],
  'none-waiting': ['hounds.reason.none-waiting'],
  overshoot: ['hounds.reason.overshoot'],
  occupied: ['hounds-1912.reason.occupied'],
  'all-blocked': ['hounds.reason.all-blocked'],
} satisfies Record<string, Message>;

export type Reason = keyof typeof reasons;

export const words: Words<HoundsOptions, HoundsMove> = {
  name: 'hounds-1912.name',
  rules: text,
  reasons: () => reasons,
  options: modernWords.options,
  label(move) {
    if (move.type === 'enter') return ['hounds-1912.label.enter', move];
    if (move.type === 'bear-off') return ['hounds-1912.label.bear-off', move];
    if (move.type === 'advance' && move.via) return ['hounds-1912.label.fall-back', move];
    return modernWords.label(move);
  },
  report(move, namesOf) {
    if (move.type === 'enter') return ['hounds-1912.report.enter', move];
    if (move.type === 'advance' && move.via) return ['hounds-1912.report.fall-back', move];
    return modernWords.report(move, namesOf);
  },
};
