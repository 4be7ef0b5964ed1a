import type { Message, MessageKey } from '../../core/language';
import { FIRST_SEAT_WORDS, onOrOff, type RulesText, type Words } from '../../core/words';
import { type HoundsMove, type HoundsOptions, HOUSE_RULES } from './model';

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
