import { letterOf } from '../../engine/core/vocabulary';
import { Layout, type Typesetter } from '../drawing/layout';
import { bead, nameOf, type SeatView } from '../drawing/seats';
import { BOLD, type Content, element, INK, MUTED } from '../drawing/svg';
import type { Scene } from './scene';

export const PANEL_WIDTH = 330;
const SEATS_TOP = 160;
const SEAT_HEIGHT = 76;
const NAME_WIDTH = PANEL_WIDTH - 64;
const MAX_DRAWN_COUNTERS = 24;

/** Each face's pips, on a grid of three by three. */
const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const die = (layout: Layout, face: number): Content => [
  element('rect', {
    x: layout.x(4, 46),
    y: 96,
    width: 46,
    height: 46,
    rx: 8,
    fill: '#fff',
    stroke: INK,
    'stroke-width': 1.5,
  }),
  PIPS[face].map((pip) =>
    element('circle', { cx: layout.x(15 + (pip % 3) * 12), cy: 107 + Math.floor(pip / 3) * 12, r: 4 }),
  ),
];

const stick = (layout: Layout, face: number, index: number): Content =>
  element('rect', {
    x: layout.x(4 + index * 14, 10),
    y: 94,
    width: 10,
    height: 50,
    rx: 5,
    fill: face % 2 ? '#fff' : '#6f4722',
    stroke: INK,
  });

function lastThrow({ game, language }: Scene, layout: Layout): Content {
  if (!game.lastThrow) return undefined;
  const { faces, seat, value } = game.lastThrow;
  const x = 16 + 14 * Math.max(4, faces.length);
  return [
    faces.length === 1 ? die(layout, faces[0]) : faces.map((face, index) => stick(layout, face, index)),
    layout.label(x, 119, 17, language.say('board.last-throw', { seat: letterOf(seat), value }), {
      room: PANEL_WIDTH - x,
    }),
  ];
}

function seatName({ language }: Scene, typeset: Typesetter, seat: SeatView): Content {
  return new Layout(language, NAME_WIDTH, typeset).line({
    x: 0,
    y: 18,
    size: 17,
    text: nameOf(seat, language),
    anchor: 'start',
    room: NAME_WIDTH,
    name: { maxLetters: 26, standIn: language.say('board.text.seat', { seat: letterOf(seat.seat) }) },
    attributes: BOLD,
  });
}

function seatRow(scene: Scene, layout: Layout, seat: SeatView, name: Content): Content {
  const { game, ruleset } = scene;
  const y = SEATS_TOP + seat.seat * SEAT_HEIGHT;
  const isInTurn = game.turn?.seat === seat.seat;
  const counters = Math.min(ruleset.picture.counters?.(game.position, seat.seat) ?? 0, MAX_DRAWN_COUNTERS);
  return [
    element('rect', {
      y,
      width: PANEL_WIDTH,
      height: SEAT_HEIGHT - 6,
      rx: 10,
      fill: '#f3e9d3',
      stroke: isInTurn ? INK : 'none',
      'stroke-width': 2.5,
    }),
    bead(seat, layout.x(30), y + 35, 18, scene.pieces.find((piece) => piece.seat === seat.seat)?.look),
    // The nested <svg> clips a name that is still too wide.
    element('svg', { x: layout.x(58, NAME_WIDTH), y, width: NAME_WIDTH, height: 32 }, name),
    layout.label(58, y + 39, 13, scene.caption(seat.seat), { fill: MUTED, room: NAME_WIDTH }),
    Array.from({ length: counters }, (_, index) =>
      element('rect', {
        x: layout.x(58 + index * 9 + Math.floor(index / 4) * 5, 6),
        y: y + 51,
        width: 6,
        height: 14,
        rx: 3,
        fill: '#8a5a2b',
      }),
    ),
  ];
}

function legend({ board, pieces, language: { say } }: Scene, layout: Layout): Content {
  const lines = [
    board.spaces.some(({ marks }) => marks.includes('guard')) && say('board.legend.guard'),
    board.bridges.length > 0 && say('board.legend.bridge'),
    board.spaces.some(({ marks }) => marks.includes('extra-throw')) && say('board.legend.extra-throw'),
    pieces.some(({ look }) => look === 'homeward') && say('board.legend.homeward'),
    pieces.some(({ look }) => look === 'hyena') && say('board.legend.hyena'),
  ].filter((line) => line !== false);
  return lines.map((line, index) =>
    layout.label(4, board.height - 14 - (lines.length - 1 - index) * 20, 13, line, {
      fill: MUTED,
      room: PANEL_WIDTH,
    }),
  );
}

/** The panel beside the board: the state of the game, the last throw, each seat and a legend. */
export function panel(scene: Scene, typeset: Typesetter): Content {
  const layout = new Layout(scene.language, PANEL_WIDTH, typeset);
  return [
    layout.label(4, 22, Math.min(27, (1.6 * PANEL_WIDTH) / scene.title.length), scene.title, {
      ...BOLD,
      room: PANEL_WIDTH,
    }),
    layout.label(4, 60, 17, scene.headline(), { room: PANEL_WIDTH }),
    lastThrow(scene, layout),
    scene.game.seats.map((seat) => seatRow(scene, layout, seat, seatName(scene, typeset, seat))),
    legend(scene, layout),
  ];
}
