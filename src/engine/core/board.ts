import { type Static, Type } from '@sinclair/typebox';
import { integer, nullable, object, oneOf, text } from '../../platform/schema/shorthands';
import type { Message } from './language';
import { seatNumber } from './seat-schemas';
import type { Seat } from './vocabulary';

const point = { x: Type.Number(), y: Type.Number() };
const owner = nullable(seatNumber(), 'The seat that it belongs to, or null if all share it.');
const path = text('SVG path data.');

const ROLES = [
  'ground',
  'track',
  'track-edge',
  'trunk',
  'bark',
  'foliage',
  'vein',
  'fruit',
  'wall',
  'roof',
  'door',
  'stone',
] as const;
type Role = (typeof ROLES)[number];

const role = text(`What it shows, to theme it by. So far one of: ${ROLES.join(', ')}.`);

const shapeSchema = object(
  { role, d: path, fill: text(), stroke: text(), strokeWidth: Type.Number() },
  { title: 'Shape' },
);

const spaceSchema = object(
  {
    seat: owner,
    space: integer(0, undefined, 'Its number, as in positions and moves.'),
    ...point,
    radius: Type.Number(),
    marks: Type.Array(
      oneOf(['start', 'guard', 'bridge-foot', 'bridge-end', 'extra-throw', 'goal', 'village', 'well']),
    ),
  },
  { title: 'Space' },
);

export const YARDS = ['waiting', 'off', 'out'] as const;
export const LOOKS = ['plain', 'homeward', 'hyena'] as const;

const yardSchema = object(
  { seat: owner, holds: oneOf(YARDS), ...point, width: Type.Number(), height: Type.Number() },
  {
    title: 'Yard',
    description: 'A place for beads that are not on the track. `x` and `y` are its top left corner.',
  },
);

export const boardSchema = object(
  {
    width: Type.Number(),
    height: Type.Number(),
    scenery: Type.Array(shapeSchema, { description: 'Decoration, to draw first and in this order.' }),
    spaces: Type.Array(spaceSchema),
    bridges: Type.Array(
      object(
        {
          seat: owner,
          from: integer(0),
          to: integer(0),
          d: path,
          arrow: text('SVG path data: an arrowhead to fill, which shows the way that it leads.'),
        },
        { title: 'Bridge' },
      ),
    ),
    yards: Type.Array(yardSchema),
  },
  { title: 'Board', description: 'Coordinates are as in SVG: from the top left, with `y` downwards.' },
);

export type Board = Static<typeof boardSchema>;
export type Shape = Static<typeof shapeSchema>;
export type Space = Static<typeof spaceSchema>;
export type Yard = Static<typeof yardSchema>;

/** A space's number, or a yard. */
export type Place = number | Yard['holds'];

export interface Piece {
  seat: Seat;
  /** What the rules call it. */
  kind: string;
  at: Place;
  look: (typeof LOOKS)[number];
}

/** Every space from one to another, both included. */
export const walk = (from: number, to: number): number[] =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => from + step * Math.sign(to - from));

/** How a ruleset's positions and moves look, for whatever draws them. */
export interface Picture<O, P, M> {
  board(options: O): Board;
  pieces(position: P): Piece[];
  /** Every place that the mover's piece touches, in order. Empty if the move takes it nowhere. */
  path(move: M): Place[];
  /** A seat's state in a few words. */
  caption(position: P, seat: Seat): Message;
  /** How many counters a seat holds, in a game that has them. */
  counters?(position: P, seat: Seat): number;
}

export const filled = (role: Role, d: string, fill: string, stroke = 'none', strokeWidth = 0): Shape => ({
  role,
  d,
  fill,
  stroke,
  strokeWidth,
});

export const stroked = (role: Role, d: string, stroke: string, strokeWidth: number): Shape =>
  filled(role, d, 'none', stroke, strokeWidth);

export const lineThrough = (points: readonly { x: number; y: number }[]): string =>
  `M${points.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`).join('L')}`;

export const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

type Point = readonly [x: number, y: number];

/**
 * The SVG paths of a bridge: a quadratic curve with the middle point as its control point, and an arrowhead
 * halfway.
 */
export function arc([x1, y1]: Point, [bendX, bendY]: Point, [x2, y2]: Point): { d: string; arrow: string } {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [dx, dy] = [(x2 - x1) / length, (y2 - y1) / length];
  const corner = (along: number, across: number): { x: number; y: number } => ({
    x: (x1 + 2 * bendX + x2) / 4 + along * dx - across * dy,
    y: (y1 + 2 * bendY + y2) / 4 + along * dy + across * dx,
  });
  return {
    d: `M${x1} ${y1}Q${bendX} ${bendY} ${x2} ${y2}`,
    arrow: `${lineThrough([corner(21, 0), corner(-15, 14), corner(-6, 0), corner(-15, -14)])}Z`,
  };
}
