import {
  type Board,
  circle,
  filled,
  lineThrough,
  type Picture,
  type Piece,
  type Shape,
  type Space,
  stroked,
  walk,
} from '../../core/board';
import { type Bead, type HyenaMove, type HyenaOptions, type HyenaPosition, VILLAGE } from './model';

const SIZE = 860;
const CENTRE = { x: 452, y: 420 };
const VILLAGE_AT = { x: 92, y: 764 };
const [OUTER_RADIUS, INNER_RADIUS] = [385, 100];
const START_ANGLE = 0.76 * Math.PI;
const SAMPLES_PER_SPACE = 4;

type Point = typeof CENTRE;

/**
 * Points at equal distances along a spiral. The radius shrinks evenly with the angle, so equal distances are
 * equal steps in the square of the radius.
 */
function spiral(count: number, revolutions: number): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const radius = Math.sqrt(
      OUTER_RADIUS ** 2 - ((OUTER_RADIUS ** 2 - INNER_RADIUS ** 2) * index) / (count - 1),
    );
    const angle =
      START_ANGLE + (2 * Math.PI * revolutions * (OUTER_RADIUS - radius)) / (OUTER_RADIUS - INNER_RADIUS);
    return {
      x: Math.round(CENTRE.x + radius * Math.cos(angle)),
      y: Math.round(CENTRE.y + radius * Math.sin(angle)),
    };
  });
}

const hut = (x: number, y: number): Shape[] => [
  filled('wall', `M${x - 16} ${y}h32v20h-32Z`, '#b9824a', '#6f4722', 1.5),
  filled('roof', `M${x - 23} ${y + 2}L${x} ${y - 26}L${x + 23} ${y + 2}Z`, '#e3c069', '#6f4722', 1.5),
  filled('door', `M${x - 5} ${y + 20}v-8a5 5 0 0 1 10 0v8Z`, '#4a2f16'),
];

const acacia = (x: number, y: number): Shape[] => [
  stroked(
    'trunk',
    `M${x} ${y + 62}V${y + 34}L${x - 22} ${y}M${x} ${y + 38}L${x + 24} ${y}M${x} ${y + 34}V${y}`,
    '#6f4722',
    5,
  ),
  filled(
    'foliage',
    `M${x - 58} ${y + 4}Q${x - 40} ${y - 24} ${x} ${y - 22}Q${x + 42} ${y - 26} ${x + 58} ${y + 4}Z`,
    '#7d9447',
  ),
];

const wellStones = (): Shape[] =>
  Array.from({ length: 16 }, (_, stone) => {
    const angle = (stone * Math.PI) / 8;
    return filled(
      'stone',
      circle(Math.round(CENTRE.x + 52 * Math.cos(angle)), Math.round(CENTRE.y + 52 * Math.sin(angle)), 10),
      '#a39a8c',
      '#6b6358',
      1.5,
    );
  });

function board({ trackLength: well }: HyenaOptions): Board {
  const groove = spiral((well - 2) * SAMPLES_PER_SPACE + 1, 0.72 + well / 29);
  const steps = groove.filter((_point, index) => index % SAMPLES_PER_SPACE === 0);
  const radius = well > 40 ? 23 : 30;
  const spaces: Space[] = [
    { seat: null, space: VILLAGE, ...VILLAGE_AT, radius: 46, marks: ['village'] },
    ...steps.map((point, index) => ({ seat: null, space: index + 1, ...point, radius, marks: [] })),
    { seat: null, space: well, ...CENTRE, radius: 46, marks: ['well'] },
  ];
  const path = lineThrough([VILLAGE_AT, ...groove, CENTRE]);
  return {
    width: SIZE,
    height: SIZE,
    scenery: [
      filled(
        'ground',
        `M24 0H${SIZE - 24}q24 0 24 24V${SIZE - 24}q0 24 -24 24H24q-24 0 -24 -24V24q0 -24 24 -24Z`,
        '#ecd3a0',
      ),
      stroked('track-edge', path, '#f5e3bb', 22),
      stroked('track', path, '#c9a565', 12),
      ...acacia(84, 56),
      ...acacia(776, 764),
      ...[hut(32, 706), hut(82, 682), hut(36, 826)].flat(),
      ...wellStones(),
    ],
    spaces,
    bridges: [],
    yards: [
      { seat: null, holds: 'waiting', x: 158, y: 756, width: 150, height: 96 },
      { seat: null, holds: 'out', x: 702, y: 10, width: 150, height: 96 },
    ],
  };
}

function pieceOf({ role, leg, space }: Bead, seat: number): Piece {
  const at = space ?? (leg === 'waiting' ? 'waiting' : 'out');
  if (role === 'hyena') return { seat, kind: role, at, look: 'hyena' };
  return { seat, kind: role, at, look: leg === 'homeward' || leg === 'home' ? 'homeward' : 'plain' };
}

export const picture: Picture<HyenaOptions, HyenaPosition, HyenaMove> = {
  board,
  pieces: ({ beads }) => beads.map(pieceOf),
  path(move) {
    if (move.type === 'enter') return ['waiting', move.to];
    return 'from' in move ? walk(move.from, move.to) : [];
  },
  caption({ beads }, seat) {
    const { role, leg, space, tabas } = beads[seat];
    const where = leg === 'outward' && space === VILLAGE ? 'village' : leg;
    return ['hyena.caption', { role, where, space, tabas }];
  },
  counters: ({ beads }, seat) => beads[seat].tabas,
};
