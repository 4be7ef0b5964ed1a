import type { Language } from '../engine/core/language';
import { rulesetOf } from '../engine/rulesets/catalogue';
import type { GameView } from '../games/games.schemas';
import type { Grade, Review, ReviewedEntry, SeatReview } from '../solver/review';
import { Layout, shortened, textIn } from './drawing/layout';
import { bead, nameOf, paintOf, type SeatView } from './drawing/seats';
import { BOLD, CENTRED, type Content, element, INK, label, MUTED, svgDocument } from './drawing/svg';

const WIDTH = 860;
const PLOT = { left: 58, top: 62, width: 770, height: 330 };
const LEGEND_TOP = PLOT.top + PLOT.height + 84;
const ROW_HEIGHT = 32;
const NAME_WIDTH = 300;
const RIGHT = { 'text-anchor': 'end' };

/** Lines differ in their dashes as well as their colours. */
const DASHES = [undefined, '9 5', '2 5', '14 4 2 4', '5 5', '18 5', '2 4 2 9', '9 4 2 4 2 4'];
const MARKS: Partial<Record<Grade, string>> = { mistake: '?', blunder: '??' };

const percent = ({ say }: Language, share: number, digits = 1): string =>
  say(digits === 0 ? 'review.whole-percent' : 'review.percent', { value: (share * 100).toFixed(digits) });
const yOf = (chance: number): number => PLOT.top + (1 - chance) * PLOT.height;

function stroke(seat: SeatView, d: string): Content {
  const line = { d, fill: 'none', 'stroke-dasharray': DASHES[seat.seat] };
  // The dark edge keeps white and yellow visible.
  return [
    element('path', { ...line, stroke: INK, 'stroke-width': 3.2 }),
    element('path', { ...line, stroke: paintOf(seat), 'stroke-width': 2.2 }),
  ];
}

function axes(language: Language, lastSeq: number, xOf: (seq: number) => number): Content {
  const step = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((size) => lastSeq / size <= 10) ?? 1000;
  const bottom = PLOT.top + PLOT.height;
  return [
    [0, 0.25, 0.5, 0.75, 1].map((chance) => [
      element('path', { d: `M${PLOT.left} ${yOf(chance)}h${PLOT.width}`, stroke: '#ddd0b6' }),
      label(PLOT.left - 8, yOf(chance), 13, percent(language, chance, 0), { ...RIGHT, fill: MUTED }),
    ]),
    Array.from({ length: Math.floor(lastSeq / step) }, (_, index) =>
      label(xOf((index + 1) * step), bottom + 16, 13, String((index + 1) * step), {
        ...CENTRED,
        fill: MUTED,
      }),
    ),
    label(PLOT.left, bottom + 42, 13, textIn(language, language.say('review.marks')), {
      fill: MUTED,
      'xml:space': 'preserve',
    }),
    label(PLOT.left + PLOT.width, bottom + 42, 13, textIn(language, language.say('review.axis')), {
      ...RIGHT,
      fill: MUTED,
    }),
  ];
}

function mark(language: Language, { seq, seat, choice, winProbability }: ReviewedEntry, x: number): Content {
  const sign = choice && MARKS[choice.grade];
  if (!sign || seat === null) return undefined;
  const y = yOf(winProbability[seat]);
  return element(
    'g',
    { class: choice.grade },
    element(
      'title',
      {},
      language.say('review.mistake', {
        seq,
        loss: percent(language, choice.loss),
        best: JSON.stringify(choice.best),
      }),
    ),
    element('circle', {
      cx: x,
      cy: y,
      r: sign.length > 1 ? 10 : 8,
      fill: sign.length > 1 ? INK : '#fff',
      stroke: INK,
    }),
    label(x, y, 12, sign, { ...CENTRED, ...BOLD, fill: sign.length > 1 ? '#fff' : INK }),
  );
}

function legendRow(layout: Layout, seat: SeatView, { luck, loss, accuracy, choices }: SeatReview): Content {
  const { language } = layout;
  const y = LEGEND_TOP + (seat.seat + 1) * ROW_HEIGHT;
  const cell = (x: number, text: string): Content => layout.label(x, y, 16, text, { anchor: 'end' });
  return [
    bead(seat, layout.x(32), y, 12),
    stroke(seat, `M${layout.x(54, 56)} ${y}h56`),
    element(
      'svg',
      { x: layout.x(124, NAME_WIDTH), y: y - 14, width: NAME_WIDTH, height: 28 },
      new Layout(language, NAME_WIDTH).label(0, 14, 16, shortened(nameOf(seat, language), 30)),
    ),
    cell(520, `${luck > 0 ? '+' : ''}${percent(language, luck)}`),
    cell(650, percent(language, loss)),
    cell(
      828,
      accuracy === null
        ? language.say('review.no-choices')
        : language.say('review.accuracy', { share: percent(language, accuracy, 0), choices }),
    ),
  ];
}

export function reviewSvg(game: GameView, { moves, seats }: Review, language: Language): string {
  const { say } = language;
  // The graph runs from left to right in every language. The title and the table follow the language.
  const layout = new Layout(language, WIDTH);
  const xOf = (seq: number): number => PLOT.left + ((seq - 1) / Math.max(1, game.seq - 1)) * PLOT.width;
  const lineOf = (seat: number): string =>
    moves
      .map(
        ({ seq, winProbability }) =>
          `${seq === 1 ? 'M' : 'L'}${xOf(seq).toFixed(1)} ${yOf(winProbability[seat]).toFixed(1)}`,
      )
      .join('');
  const title = say('review.title', { game: say(rulesetOf(game).words.name) });
  const heading = (x: number, text: string): Content =>
    layout.label(x, LEGEND_TOP, 13, text, { anchor: 'end', ...BOLD, fill: MUTED, room: 125 });
  return svgDocument(
    language,
    WIDTH,
    LEGEND_TOP + (seats.length + 1) * ROW_HEIGHT,
    title,
    say('review.description'),
    layout.label(20, 28, 22, title, BOLD),
    axes(language, game.seq, xOf),
    game.seats.map((seat) => stroke(seat, lineOf(seat.seat))),
    moves.map((entry) => mark(language, entry, xOf(entry.seq))),
    heading(520, say('review.heading.luck')),
    heading(650, say('review.heading.loss')),
    heading(828, say('review.heading.accuracy')),
    game.seats.map((seat) => legendRow(layout, seat, seats[seat.seat])),
  );
}
