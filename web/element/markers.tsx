import type { JSX } from 'preact';
import type { Board, Motion, Space, Yard } from '../api/types';
import { placeOf, placesOn, spotOf, type Piece, type Place, type Point, type Spot } from './pieces';

const RIM = 5;
const BADGE_RADIUS = 17;
/** How far from a marker a tap still counts, in pixels. A space on a phone is much smaller than a fingertip. */
const REACH_PX = 16;
const DIRECTIONS = 12;

export interface MarkedMove {
  motions: Motion[];
  badge: string;
  onPick?: () => void;
}

/** The start or the end of a move. */
interface Marker {
  move: MarkedMove;
  at: Place;
  isStart: boolean;
  place: Space | Yard;
  /** Only a place that one move has to itself has a badge, and picks that move. */
  badge?: Spot;
}

interface Target {
  shape: Spot | Yard;
  onPick?: () => void;
}

/** How far a point is from a shape's edge. It is negative inside. */
function gap({ x, y }: Point, shape: Spot | Yard): number {
  if ('radius' in shape) return Math.hypot(x - shape.x, y - shape.y) - shape.radius;
  return Math.max(shape.x - x, x - shape.x - shape.width, shape.y - y, y - shape.y - shape.height);
}

/** Beside a place, on the side with the most room, so that the badge hides no number. */
function badgeBeside(board: Board, place: Space | Yard, taken: Spot[]): Spot {
  const isYard = 'holds' in place;
  const centre = isYard ? { x: place.x + place.width / 2, y: place.y + place.height / 2 } : place;
  const around = Array.from({ length: DIRECTIONS }, (_, index) => {
    const angle = (2 * Math.PI * index) / DIRECTIONS;
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    const edge = isYard
      ? Math.min(Math.abs(place.width / 2 / dx), Math.abs(place.height / 2 / dy))
      : place.radius;
    const distance = edge + BADGE_RADIUS;
    return { x: centre.x + dx * distance, y: centre.y + dy * distance, radius: BADGE_RADIUS };
  });
  const others = [...board.spaces, ...board.yards, ...taken].filter((other) => other !== place);
  const room = ({ x, y }: Point): number =>
    Math.min(x, y, board.width - x, board.height - y, ...others.map((other) => gap({ x, y }, other)));
  return around.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}

function markersOf(board: Board, moves: MarkedMove[]): Marker[] {
  const markers = moves.flatMap((move): Marker[] => {
    const [motion] = move.motions;
    const places = motion ? placesOn(motion) : [];
    return [...new Set([...places.slice(0, 1), ...places.slice(-1)])].flatMap((at, index) => {
      const place = placeOf(board, motion.seat, at);
      return place ? { move, at, isStart: index === 0, place } : [];
    });
  });
  const badges: Spot[] = [];
  const isAlone = ({ at }: Marker): boolean => markers.filter((other) => other.at === at).length === 1;
  // A move that is only pointed out needs one badge.
  for (const marker of markers.filter((each) => isAlone(each) && (each.isStart || each.move.onPick)))
    badges.push((marker.badge = badgeBeside(board, marker.place, badges)));
  return markers;
}

function Ring({ place }: Marker): JSX.Element {
  if ('radius' in place) return <circle class="ring" cx={place.x} cy={place.y} r={place.radius + RIM} />;
  const { x, y, width, height } = place;
  return <rect class="ring" x={x + 2} y={y + 2} width={width - 4} height={height - 4} rx={10} />;
}

interface Props {
  board: Board;
  pieces: Piece[];
  moves: MarkedMove[];
}

/** Rings where each move begins and ends. A tap picks the nearest, unless it is nearer to a bead that cannot move. */
export function Markers({ board, pieces, moves }: Props): JSX.Element {
  const markers = markersOf(board, moves);
  const pick = ({ clientX, clientY, currentTarget }: JSX.TargetedMouseEvent<SVGGElement>): void => {
    const toBoard = currentTarget.getScreenCTM()?.inverse();
    const point = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
    const targets: Target[] = [
      ...markers.flatMap(({ place, badge, move }): Target[] =>
        badge ? [place, badge].map((shape) => ({ shape, onPick: move.onPick })) : [{ shape: place }],
      ),
      ...pieces
        .map((piece) => spotOf(board, pieces, piece))
        .filter((bead) => markers.every(({ place }) => gap(bead, place) > 0))
        .map((shape) => ({ shape })),
    ];
    const nearest = targets.reduce((a, b) => (gap(point, b.shape) < gap(point, a.shape) ? b : a));
    if (gap(point, nearest.shape) <= REACH_PX * (toBoard?.a ?? 1)) nearest.onPick?.();
  };
  return (
    <g data-control onClick={pick}>
      {markers.length > 0 && <rect class="reach" width={board.width} height={board.height} />}
      {markers.map((marker) => {
        const { move, at, isStart, badge } = marker;
        return (
          <g
            class={`marker ${isStart ? 'from' : 'to'} ${badge && move.onPick ? 'pickable' : ''}`}
            data-at={at}
          >
            <Ring {...marker} />
            {badge && (
              <g transform={`translate(${badge.x} ${badge.y})`}>
                <circle class="badge" r={badge.radius} />
                <text>{move.badge}</text>
              </g>
            )}
          </g>
        );
      })}
    </g>
  );
}
