import { hyenaBead, mother, side, Table } from '../../../test/support/engine';
import { Languages } from '../../rulesets/languages/languages';
import { resolveOptions } from '../../rulesets/options';
import { rulesetView } from '../../rulesets/ruleset.view';
import { houndsAndJackals as hounds } from './hounds-and-jackals';
import { houndsAndJackals1912 } from './hounds-and-jackals-1912';
import { hyena } from './hyena';
import { hyena1925 } from './hyena-1925';

const LANGUAGES = new Languages();
const PASS = { type: 'pass' };
const advance = (from, to, more = {}) => ({ type: 'advance', from, to, ...more });
const against = (track, waiting) => ({ sides: [side(track, waiting), side([], 5)] });

const viewOf = (ruleset, given, lang = 'en') =>
  rulesetView(ruleset, resolveOptions(ruleset, 2, given), LANGUAGES.find(lang));
const sentencesOf = ({ summary, rules, reasons }) => [
  summary,
  ...rules.flatMap(({ rules, rulings }) => [...rules, ...rulings]),
  ...reasons.map(({ text }) => text),
];

describe('in Hounds and Jackals', () => {
  it.each([
    [{ enterOnAny: true }, [], 1, 3, [{ type: 'enter', to: 1 }]],
    [{ enterOnAny: true }, [1], 1, 3, [advance(1, 4)]],
    [{ bearOffOnAny: true }, [28, 30], 0, 2, [{ type: 'bear-off', from: 30 }]],
    [{ bearOffOnAny: true }, [28], 0, 3, [PASS]],
    [{ bridges: false }, [4, 20], 0, 2, [advance(4, 6), advance(20, 22)]],
    [{ bridges: false }, [6, 8], 0, 2, [advance(8, 10)]],
    [{ guards: false }, [9, 10], 0, 3, [advance(9, 12), advance(10, 13)]],
    [{ guards: false }, [7, 10], 0, 3, [advance(10, 13)]],
  ])('%j: track %j with %i waiting and a %i', (given, track, waiting, value, moves) => {
    const options = resolveOptions(hounds, 2, given);
    expect(hounds.legalMoves(options, against(track, waiting), 0, value)).toStrictEqual(moves);
  });

  it('entering on any throw still earns another', () => {
    const table = new Table(hounds.id, { options: { enterOnAny: true, firstSeat: 0 } });
    table.send({ type: 'throw', faces: [1, 1, 1, 0] });
    expect([table.position.sides[0].track, table.turn]).toEqual([[1], { seat: 0, phase: 'throw' }]);
  });

  it('a bead may rest on 6 only without bridges', () => {
    const whyNot = (given) => hounds.whyImpossible(resolveOptions(hounds, 2, given), against([6], 0));
    expect([whyNot({}), whyNot({ bridges: false })]).toEqual([expect.stringContaining('bridge'), null]);
  });

  it.each([
    [{ enterOnAny: true }, [1, 9], { type: 'enter' }, 'space 1 must be empty'],
    [{ bearOffOnAny: true }, [1, 9], { type: 'bear-off' }, 'you have no bead on 30'],
    [{ bridges: false }, [4, 6], advance(4, 6), 'may not end on your own bead on 6'],
  ])('%j: a refusal names the rule that is in force', (given, track, attempt, detail) => {
    const breach = hounds.whyIllegal(resolveOptions(hounds, 2, given), against(track, 1), 0, 2, attempt);
    expect(breach.detail).toContain(detail);
  });

  it.each([
    [{}, 4, ['bridge-end', 'bridge-foot', 'goal', 'guard', 'start']],
    [{ bridges: false }, 0, ['goal', 'guard', 'start']],
    [{ guards: false }, 4, ['bridge-end', 'bridge-foot', 'goal', 'start']],
  ])('%j: the board has %i bridges, and the marks %j', (given, bridges, marks) => {
    const { board } = viewOf(hounds, given);
    const drawn = new Set(board.spaces.flatMap((space) => space.marks));
    expect([board.bridges.length, [...drawn].sort()]).toEqual([bridges, marks]);
  });
});

describe('in Hyena', () => {
  it.each([
    [{ enterOnAny: true }, mother('waiting', null), 2, { type: 'enter', to: 0 }],
    [{ enterOnAny: true }, mother('waiting', null), 5, { type: 'enter', to: 0 }],
    [{ wellToll: 0 }, mother('well', 80), 3, advance(80, 77)],
    [{ wellToll: 0 }, mother('well', 80), 5, { type: 'collect-taba' }],
    [{ wellToll: 8 }, mother('well', 80, 7), 3, PASS],
    [{ wellToll: 8 }, mother('well', 80, 8), 3, advance(80, 77, { cost: 8 })],
    [{ hyenaVillageToll: 0 }, hyenaBead('outward', 0), 3, advance(0, 6)],
    [{ hyenaVillageToll: 4 }, hyenaBead('outward', 0, 3), 3, PASS],
    [{ hyenaWellToll: 0 }, hyenaBead('well', 80), 3, advance(80, 74)],
    [{ hyenaWellToll: 1 }, hyenaBead('well', 80, 1), 3, advance(80, 74, { cost: 1 })],
  ])('%j: %j with a %i', (given, bead, value, move) => {
    const beads = [bead, mother('outward', 40), mother('outward', 41)];
    expect(hyena.legalMoves(resolveOptions(hyena, 3, given), { beads }, 0, value)).toStrictEqual([move]);
  });
});

it.each([
  [hounds, { enterOnAny: true }, /on a 1/, /on any throw, put a waiting bead/],
  [hounds, { bearOffOnAny: true }, /on a 5/, /bears off only from 30\./],
  [hounds, { bridges: false }, /(?<!no )bridge|150,716/i, /There are no bridges\. Spaces 10/],
  [hounds, { guards: false }, /(?<!no )guard|do not stop/, /There are no guard spaces/],
  [hounds, { guards: false, bridges: false }, /(?<!no )(guard|bridge)/, /no bridges and no guard/],
  [hyena, { enterOnAny: true }, /needs a 5|only on a 5/, /Any throw enters/],
  [hyena, { wellToll: 0 }, /4 tabas|mother needs \d/, /well costs nothing/],
  [hyena, { wellToll: 1 }, /4 tabas/, /mother needs 1 taba to/],
  [hyena, { hyenaVillageToll: 0 }, /2 tabas|in 100/, /pays nothing to leave the village and 10/],
  [hyena, { hyenaWellToll: 3 }, /10 tabas/, /hyena needs 3 tabas to leave the well/],
  [hyena, { hyenaWellToll: 0, hyenaVillageToll: 0 }, /hyena needs \d|cannot pay/, /the village or the well/],
])('the rules and reasons follow the house rules, in every language (%#)', (ruleset, given, gone, added) => {
  const [usual, changed] = [{}, given].map((each) => sentencesOf(viewOf(ruleset, each)).join('\n'));
  expect([gone.test(usual), added.test(usual)]).toEqual([true, false]);
  expect([gone.test(changed), added.test(changed)]).toEqual([false, true]);

  const changesIn = ({ id }) => {
    const before = sentencesOf(viewOf(ruleset, {}, id));
    return sentencesOf(viewOf(ruleset, given, id)).map((sentence) => !before.includes(sentence));
  };
  const [first, ...others] = LANGUAGES.all.map(changesIn);
  expect(others).toEqual(others.map(() => first));
});

describe('options', () => {
  it('hold a house rule only where it changes the game, so default games look as they were released', () => {
    expect(JSON.stringify(resolveOptions(hounds, 2, { bridges: true, guards: false }))).toBe(
      '{"beads":5,"firstSeat":null,"guards":false}',
    );
    expect(JSON.stringify(resolveOptions(hyena, 2, hyena.houseRules))).toBe(
      '{"hunt":false,"hyenaEats":"both-ways","trackLength":80,"firstSeat":null}',
    );
  });

  it.each([
    [
      hounds,
      { bridge: false },
      'whose options are beads, firstSeat, enterOnAny, bearOffOnAny, bridges, guards',
    ],
    [hounds, { guards: 'no' }, 'options.guards must be true or false'],
    [hounds, { guards: null }, 'options.guards must be true or false'],
    [hyena, { wellToll: 9 }, 'options.wellToll must be a whole number from 0 to 8'],
    [hyena, { hyenaVillageToll: -1 }, 'from 0 to 4'],
    [hyena, { hyenaWellToll: 1.5 }, 'from 0 to 10'],
    [hyena1925, { wellToll: 5 }, 'whose options are hunt, trackLength, firstSeat'],
    [houndsAndJackals1912, { bridges: true }, 'whose options are beads, firstSeat'],
  ])('are refused with what is allowed (%#)', (ruleset, given, complaint) => {
    expect(() => resolveOptions(ruleset, 2, given)).toThrow(complaint);
  });

  it('are labelled as house rules for a form', () => {
    const houseRulesOf = (ruleset) => viewOf(ruleset, {}).optionLabels.filter((each) => each.isHouseRule);
    expect(houseRulesOf(hounds).map(({ label }) => label)).toEqual([
      'Enter on any throw',
      'Bear off on any throw',
      'Bridges',
      'Guard spaces',
    ]);
    expect([hyena, hyena1925, houndsAndJackals1912].map((each) => houseRulesOf(each).length)).toEqual([
      4, 0, 0,
    ]);
  });
});
