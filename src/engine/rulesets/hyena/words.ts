import type { Message } from '../../core/language';
import { FIRST_SEAT_WORDS, onOrOff, type OptionWords, type RulesText, type Words } from '../../core/words';
import { type Form, formWith, HOUSE_RULES, type HyenaMove, type HyenaOptions } from './model';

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

export type HyenaReason =
  | 'needs-entering-throw'
  | 'already-entered'
  | 'needs-taba-throw'
  | 'overshoot'
  | 'overshoot-home'
  | 'well-toll'
  | 'hyena-village-toll'
  | 'hyena-well-toll';

const reasonsIn = (form: Form): Partial<Record<HyenaReason, Message>> => ({
  ...(!form.enterOnAny && {
    'needs-entering-throw': ['hyena.reason.needs-entering-throw', { value: form.tabaValue }],
  }),
  'already-entered': ['hyena.reason.already-entered'],
  'needs-taba-throw': ['hyena.reason.needs-taba-throw', { value: form.tabaValue }],
  overshoot: ['hyena.reason.overshoot'],
  'overshoot-home': ['hyena.reason.overshoot-home'],
  ...(form.wellToll > 0 && { 'well-toll': ['hyena.reason.well-toll', { toll: form.wellToll }] }),
  ...(form.hyenaVillageToll > 0 && {
    'hyena-village-toll': ['hyena.reason.hyena-village-toll', { toll: form.hyenaVillageToll }],
  }),
  ...(form.hyenaWellToll > 0 && {
    'hyena-well-toll': ['hyena.reason.hyena-well-toll', { toll: form.hyenaWellToll }],
  }),
});

const tollValue: OptionWords['value'] = (toll) => ['hyena.option.toll.value', { toll }];

const options: Record<keyof HyenaOptions, OptionWords> = {
  hunt: {
    label: 'hyena.option.hunt.label',
    description: 'hyena.option.hunt.description',
    value: onOrOff,
  },
  hyenaEats: {
    label: 'hyena.option.hyenaEats.label',
    description: 'hyena.option.hyenaEats.description',
    value: (legs) => [
      legs === 'homeward' ? 'hyena.option.hyenaEats.homeward' : 'hyena.option.hyenaEats.both-ways',
    ],
  },
  trackLength: {
    label: 'hyena.option.trackLength.label',
    description: 'hyena.option.trackLength.description',
    value: (spaces) => ['hyena.option.trackLength.value', { spaces }],
  },
  firstSeat: FIRST_SEAT_WORDS,
  enterOnAny: {
    label: 'hyena.option.enterOnAny.label',
    description: 'hyena.option.enterOnAny.description',
    value: onOrOff,
  },
  wellToll: {
    label: 'hyena.option.wellToll.label',
    description: 'hyena.option.wellToll.description',
    value: tollValue,
  },
  hyenaVillageToll: {
    label: 'hyena.option.hyenaVillageToll.label',
    description: 'hyena.option.hyenaVillageToll.description',
    value: tollValue,
  },
  hyenaWellToll: {
    label: 'hyena.option.hyenaWellToll.label',
    description: 'hyena.option.hyenaWellToll.description',
    value: tollValue,
  },
};

/** The words that every form of Hyena shares. */
export const wordsIn = (form: Form): Omit<Words<HyenaOptions, HyenaMove>, 'name' | 'rules'> => ({
  reasons: (chosen) => reasonsIn(formWith(form, chosen)),
  options,
  label(move) {
    if (move.type === 'pass') return ['label.pass'];
    if (move.type === 'pay-to-well') return ['hyena.label.pay-to-well', { cost: move.cost }];
    if (move.type !== 'advance') return [`hyena.label.${move.type}`];
    const { from, to, cost = 0 } = move;
    return ['hyena.label.advance', { from, to, cost }];
  },
  report(move, namesOf) {
    if (move.type === 'pass') return ['report.pass'];
    if (move.type === 'pay-to-well') return ['hyena.report.pay-to-well', { cost: move.cost }];
    if (move.type !== 'advance') return [`hyena.report.${move.type}`];
    const { from, to, cost = 0, eats } = move;
    return [
      'hyena.report.advance',
      { from, to, cost, eaten: eats?.length ?? 0, prey: eats ? namesOf(eats) : '' },
    ];
  },
});
