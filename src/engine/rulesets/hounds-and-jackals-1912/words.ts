import type { Message } from '../../core/language';
import type { Words } from '../../core/words';
import type { HoundsMove, HoundsOptions } from '../hounds-and-jackals/model';
import { words as modernWords } from '../hounds-and-jackals/words';
import { text } from './text';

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
