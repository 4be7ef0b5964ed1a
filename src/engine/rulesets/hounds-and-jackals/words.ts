import type { Message } from '../../core/language';
import { FIRST_SEAT_WORDS, onOrOff, type Words } from '../../core/words';
import { HOUSE_RULES, type HoundsMove, type HoundsOptions } from './model';
import { text } from './text';

const REASONS = {
  'needs-entering-throw': ['hounds.reason.needs-entering-throw'],
  'needs-bearing-off-throw': ['hounds.reason.needs-bearing-off-throw'],
  'none-waiting': ['hounds.reason.none-waiting'],
  overshoot: ['hounds.reason.overshoot'],
  guard: ['hounds.reason.guard'],
  occupied: ['hounds.reason.occupied'],
  'all-blocked': ['hounds.reason.all-blocked'],
} satisfies Record<string, Message>;

export type HoundsReason = keyof typeof REASONS;

function reasons(options: HoundsOptions): Record<string, Message> {
  const { enterOnAny, bearOffOnAny, guards } = { ...HOUSE_RULES, ...options };
  const all: Partial<Record<HoundsReason, Message>> = { ...REASONS };
  if (enterOnAny) delete all['needs-entering-throw'];
  if (bearOffOnAny) all['needs-bearing-off-throw'] = ['hounds.reason.needs-the-goal'];
  if (!guards) delete all.guard;
  return all;
}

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
    enterOnAny: {
      label: 'hounds.option.enterOnAny.label',
      description: 'hounds.option.enterOnAny.description',
      value: onOrOff,
    },
    bearOffOnAny: {
      label: 'hounds.option.bearOffOnAny.label',
      description: 'hounds.option.bearOffOnAny.description',
      value: onOrOff,
    },
    bridges: {
      label: 'hounds.option.bridges.label',
      description: 'hounds.option.bridges.description',
      value: onOrOff,
    },
    guards: {
      label: 'hounds.option.guards.label',
      description: 'hounds.option.guards.description',
      value: onOrOff,
    },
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
