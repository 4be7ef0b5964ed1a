import type { Board, Piece, Space, Yard } from '../../engine/core/board';
import { svgTypesetter, type Typesetter } from '../drawing/layout';
import { bead } from '../drawing/seats';
import { BOLD, type Content, element, INK, MUTED, PAPER, svgDocument } from '../drawing/svg';
import { panel, PANEL_WIDTH } from './panel-svg';
import type { Scene } from './scene';

const MARGIN = 16;
const BRIDGE_COLOR = '#1f6f8b';
const CROWDED_RADIUS = 11;

const SPACE_FILLS: Partial<Record<Space['marks'][number], string>> = {
  guard: '#f0b95a',
  goal: '#f0b95a',
  'extra-throw': '#b9dfa5',
  'bridge-foot': '#bfe0ea',
  well: '#8ecae6',
  village: '#dcb47c',
};

function drawSpace(scene: Scene, typeset: Typesetter, place: Space): Content {
  const { space, x, y, radius, marks } = place;
  const fill = marks.map((mark) => SPACE_FILLS[mark]).findLast(Boolean) ?? '#fbf3df';
  const outline = { fill, stroke: '#6f4722', 'stroke-width': marks.length > 0 ? 2.5 : 1.2 };
  const name = marks.find((mark) => mark === 'village' || mark === 'well');
  const side = radius + 2;
  return [
    marks.includes('guard')
      ? element('rect', { x: x - side, y: y - side, width: 2 * side, height: 2 * side, rx: 4, ...outline })
      : element('circle', { cx: x, cy: y, r: radius, ...outline }),
    (marks.includes('goal') || marks.includes('extra-throw')) &&
      element('circle', { cx: x, cy: y, r: radius * 0.77, ...outline, 'stroke-width': 1.2 }),
    scene.piecesOn(place).length === 0 &&
      typeset({
        x,
        y,
        size: name ? 19 : Math.min(radius * 0.85, 19),
        text: name ? scene.language.say(`board.mark.${name}`) : String(space),
        anchor: 'middle',
        room: name && 1.8 * radius,
        attributes: { fill: marks.length > 0 ? INK : MUTED },
      }),
  ];
}

/** Draws the beads that share a place side by side, in centred rows, so that each one's letter shows. */
function cluster(
  { game }: Scene,
  pieces: Piece[],
  x: number,
  y: number,
  columns: number,
  radius: number,
): Content {
  const rows = Math.ceil(pieces.length / columns);
  const pitch = 2 * radius + 1.5;
  return pieces.map(({ seat, look }, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, pieces.length - row * columns);
    return bead(
      game.seats[seat],
      x + ((index % columns) - (inRow - 1) / 2) * pitch,
      y + (row - (rows - 1) / 2) * pitch,
      radius,
      look,
    );
  });
}

function drawBeadsOn(scene: Scene, space: Space): Content {
  const pieces = scene.piecesOn(space);
  if (pieces.length === 0) return undefined;
  const { x, y } = space;
  const columns = Math.ceil(Math.sqrt(pieces.length));
  const radius = Math.max(
    CROWDED_RADIUS + 3 * Number(columns === 2),
    Math.min(22, (space.radius - 1) / columns),
  );
  const cover =
    columns > 1 &&
    element('circle', {
      cx: x,
      cy: y,
      r: Math.max(space.radius, radius * (columns + 0.5)),
      fill: PAPER,
      stroke: '#6f4722',
    });
  return [space.marks.length === 0 && cover, cluster(scene, pieces, x, y, columns, radius)];
}

function drawYard(scene: Scene, typeset: Typesetter, yard: Yard): Content {
  const { x, y, width, height, holds } = yard;
  return [
    element('rect', {
      x,
      y,
      width,
      height,
      rx: 10,
      fill: PAPER,
      'fill-opacity': 0.85,
      stroke: MUTED,
      'stroke-dasharray': '4 5',
    }),
    typeset({
      x: x + width / 2,
      y: y + 13,
      size: 13,
      text: scene.language.say(`board.yard.${holds}`),
      anchor: 'middle',
      room: width - 8,
      attributes: { ...BOLD, fill: MUTED },
    }),
    cluster(scene, scene.piecesOn(yard), x + width / 2, y + 10 + height / 2, Math.floor(width / 34), 14),
  ];
}

const drawBridge = ({ d, arrow }: Board['bridges'][number]): Content => [
  element('path', { d, fill: 'none', stroke: BRIDGE_COLOR, 'stroke-width': 13 }),
  element('path', {
    d,
    fill: 'none',
    stroke: '#bfe0ea',
    'stroke-width': 8,
    'stroke-dasharray': '7 3',
    'stroke-linecap': 'butt',
  }),
  element('path', { d: arrow, fill: BRIDGE_COLOR, stroke: PAPER, 'stroke-width': 1.5 }),
];

export function boardSvg(scene: Scene, typeset = svgTypesetter(scene.language)): string {
  const { board, game, language } = scene;
  const { say } = language;
  return svgDocument(
    language,
    board.width + PANEL_WIDTH + 3 * MARGIN,
    board.height + 2 * MARGIN,
    say('board.title', { game: scene.title, headline: scene.headline() }),
    game.seats.map(({ seat }) => say('board.description', { seat, caption: scene.caption(seat) })).join(' '),
    element(
      'g',
      { transform: `translate(${MARGIN} ${MARGIN})` },
      board.scenery.map(({ d, fill, stroke, strokeWidth }) =>
        element('path', { d, fill, stroke, 'stroke-width': strokeWidth }),
      ),
      board.bridges.map(drawBridge),
      board.spaces.map((space) => drawSpace(scene, typeset, space)),
      board.yards.map((yard) => drawYard(scene, typeset, yard)),
      board.spaces.map((space) => drawBeadsOn(scene, space)),
    ),
    element('g', { transform: `translate(${board.width + 2 * MARGIN} ${MARGIN})` }, panel(scene, typeset)),
  );
}
