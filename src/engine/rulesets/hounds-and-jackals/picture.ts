import {
  arc,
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
  type Yard,
} from '../../core/board';
import type { Seat } from '../../core/vocabulary';
import { GOAL, type HoundsMove, type HoundsOptions, type HoundsPosition } from './model';

const WIDTH = 640;
const HEIGHT = 880;
const MIDDLE = WIDTH / 2;
const CROWN_Y = 215;
const SEATS = [0, 1];

const column = (count: number, x: number, y: number, stepY: number): number[][] =>
  Array.from({ length: count }, (_, index) => [x, y + index * stepY]);

/** Seat 0's track: down the trunk, across the foot, up the edge, and over to the treetop. */
const TRACK = [
  ...column(10, 266, 385, 43),
  ...[
    [242, 810],
    [199, 826],
    [153, 826],
    [110, 810],
  ],
  ...column(11, 76, 772, -54),
  ...[
    [90, 179],
    [119, 133],
    [161, 98],
    [213, 77],
    [278, 72],
  ],
];

const mirrored = (seat: Seat, x: number): number => (seat === 0 ? x : WIDTH - x);

type Bridges = ReadonlyMap<number, number>;
type Mark = Space['marks'][number];
type Marked = Partial<Record<Mark, readonly number[]>>;

const trackOf = (seat: Seat, marked: Marked = {}): Space[] =>
  TRACK.map(([x, y], index) => ({
    seat,
    space: index + 1,
    x: mirrored(seat, x),
    y,
    radius: index + 1 === GOAL ? 26 : 17,
    marks: (Object.keys(marked) as Mark[]).filter((mark) => marked[mark]?.includes(index + 1)),
  }));

const bridgesOf = (seat: Seat, bridges: Bridges): Board['bridges'] =>
  [...bridges].map(([from, to]) => {
    const [[x1, y1], [x2, y2]] = [TRACK[from - 1], TRACK[to - 1]];
    // A bridge between two spaces of the trunk curves sideways. One from the trunk to the edge curves
    // downwards.
    const [bendX, bendY] =
      x1 === x2 ? [x1 - 115, (y1 + y2) / 2] : [(x1 + x2) / 2 - 10, Math.max(y1, y2) + 10];
    return {
      seat,
      from,
      to,
      ...arc([mirrored(seat, x1), y1], [mirrored(seat, bendX), bendY], [mirrored(seat, x2), y2]),
    };
  });

function yardsOf(seat: Seat): Yard[] {
  const [width, height] = [112, 96];
  const left = (x: number): number => (seat === 0 ? x : WIDTH - x - width);
  return [
    { seat, holds: 'waiting', x: left(118), y: 362, width, height },
    { seat, holds: 'off', x: left(0), y: 0, width, height: height - 12 },
  ];
}

function frond(seat: Seat, [reach, drop, arch]: number[], color: string): Shape[] {
  const x = (share: number): number => Math.round(mirrored(seat, MIDDLE - reach * share));
  const [start, tip, bendY] = [
    `${MIDDLE} ${CROWN_Y}`,
    `${x(1)} ${CROWN_Y + drop}`,
    CROWN_Y + drop / 2 - arch,
  ];
  return [
    filled('foliage', `M${start}Q${x(0.62)} ${bendY - 30} ${tip}Q${x(0.42)} ${bendY + 30} ${start}Z`, color),
    stroked('vein', `M${start}Q${x(0.52)} ${bendY} ${tip}`, '#24552c', 1.5),
  ];
}

function palm(): Shape[] {
  const bark = Array.from({ length: 23 }, (_, ring) => `M${MIDDLE - 13} ${255 + ring * 24}l13 9l13 -9`).join(
    '',
  );
  const fronds = [
    [120, 115, 45],
    [185, 55, 75],
    [175, -25, 55],
    [115, -85, 30],
    [35, -105, 10],
  ];
  return [
    filled(
      'trunk',
      `M${MIDDLE - 12} ${CROWN_Y}L${MIDDLE - 20} 790Q${MIDDLE - 24} 822 ${MIDDLE - 44} 832H${MIDDLE + 44}Q${MIDDLE + 24} 822 ${MIDDLE + 20} 790L${MIDDLE + 12} ${CROWN_Y}Z`,
      '#9a6a3a',
    ),
    stroked('bark', bark, '#6f4722', 2),
    ...fronds.flatMap((shape, index) =>
      SEATS.flatMap((seat) => frond(seat, shape, index % 2 ? '#3f8a4a' : '#56a05a')),
    ),
    ...[
      [-13, 14],
      [13, 14],
      [0, 28],
    ].map(([x, y]) => filled('fruit', circle(MIDDLE + x, CROWN_Y + y, 10), '#c9772b', '#6f4722', 1.5)),
  ];
}

const SCENERY = [
  filled(
    'ground',
    'M32 790V250C32 100 150 28 320 28S608 100 608 250V790Q608 868 520 868H120Q32 868 32 790Z',
    '#f3e6c8',
    '#6f4722',
    8,
  ),
  ...palm(),
  ...SEATS.map((seat) => stroked('track', lineThrough(trackOf(seat)), '#d3bb8a', 9)),
];

/** The palm tree board, with these bridges and special spaces. */
export const boardWith = (bridges: Bridges, marked: Marked): Board => ({
  width: WIDTH,
  height: HEIGHT,
  scenery: SCENERY,
  spaces: SEATS.flatMap((seat) =>
    trackOf(seat, {
      'bridge-foot': [...bridges.keys()],
      'bridge-end': [...bridges.values()],
      ...marked,
      goal: [GOAL],
    }),
  ),
  bridges: SEATS.flatMap((seat) => bridgesOf(seat, bridges)),
  yards: SEATS.flatMap(yardsOf),
});

type HoundsPicture = Picture<HoundsOptions, HoundsPosition, HoundsMove>;

export const pictureWith = (board: HoundsPicture['board']): HoundsPicture => ({ ...beads, board });

const beads: Omit<HoundsPicture, 'board'> = {
  pieces: ({ sides }) =>
    sides.flatMap(({ waiting, track, off }, seat) =>
      [...Array<'waiting'>(waiting).fill('waiting'), ...track, ...Array<'off'>(off).fill('off')].map(
        (at): Piece => ({ seat, kind: 'bead', at, look: 'plain' }),
      ),
    ),

  path(move) {
    switch (move.type) {
      case 'enter':
        return ['waiting', move.to];
      case 'advance':
        return move.via ? [...walk(move.from, move.via), move.to] : walk(move.from, move.to);
      case 'bear-off':
        return [...walk(move.from, GOAL), 'off'];
      case 'pass':
        return [];
    }
  },
  caption({ sides }, seat) {
    const { waiting, track, off } = sides[seat];
    return ['hounds.caption', { waiting, onTrack: track.length, spaces: track.join(', '), off }];
  },
};
