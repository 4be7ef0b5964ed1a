import type { Message } from '../../core/language';
import { FIRST_SEAT_WORDS, type Words } from '../../core/words';
import type { HoundsMove, HoundsOptions } from './model';
import { text } from './text';

const reasons = {
  'needs-entering-throw': ['hounds.reason.needs-entering-throw'],
  'needs-bearing-off-throw': ['hounds.reason.needs-bearing-off-throw'],
  'none-waiting': ['hounds.reason.none-waiting'],
  overshoot: ['hounds.reason.overshoot'],
  guard: ['hounds.reason.guard'],
  occupied: ['hounds.reason.occupied'],
  'all-blocked': ['hounds.reason.all-blocked'],
} satisfies Record<string, Message>;

export type HoundsReason = keyof typeof reasons;

export const words: Words<HoundsOptions, HoundsMove> = {
  name: 'hounds.name',
  rules: text,
  reasons,
  options: {
    beads: {
      label: 'hounds.option.beads.label',
      description: 'hounds.option.beads.description',
      value: (beads) => ['hounds.option.beads.value', { beads }],
    },
    firstSeat: FIRST_SEAT_WORDS,
  },
  label(move) {
    if (move.type === 'pass') return ['label.pass'];
    if (move.type !== 'advance') return [`hounds.label.${move.type}`];
    return [move.via ? 'hounds.label.cross' : 'hounds.label.advance', move];
  },
  report(move) {
    if (move.type === 'pass') return ['report.pass'];
    if (move.type !== 'advance') return [`hounds.report.${move.type}`];
    return [move.via ? 'hounds.report.cross' : 'hounds.report.advance', move];
  },
};
