import type { Board, Entry } from '../api/types';
import type { Piece, Point } from './pieces';

const STEP_MS = 130;
const LEAP_MS = 320;
const CATCH_MS = 600;
const BRIDGE_POINTS = 6;

export interface Frame {
  pieces: Piece[];
  ms: number;
}

function pointsAlong(d: string): Point[] {
  const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  path.setAttribute('d', d);
  return Array.from({ length: BRIDGE_POINTS }, (_, index) => {
    const { x, y } = path.getPointAtLength((path.getTotalLength() * (index + 1)) / (BRIDGE_POINTS + 1));
    return { x, y };
  });
}

/** The pictures that show an entry, from its own fields alone. */
export function framesOf(board: Board, start: Piece[], entry: Entry): Frame[] {
  const from = 'from' in entry ? entry.from : 'waiting';
  const mover = start.find(({ seat, at }) => seat === entry.seat && at === from);
  if (!mover || !('to' in entry || 'from' in entry)) return [];

  const frames: Frame[] = [];
  let pieces = start;
  const show = (moves: (piece: Piece) => boolean, change: Partial<Piece>, ms: number): void => {
    pieces = pieces.map((piece) => (moves(piece) ? { ...piece, inFlight: undefined, ...change } : piece));
    frames.push({ pieces, ms });
  };
  const isMover = ({ id }: Piece): boolean => id === mover.id;
  if (entry.type !== 'advance') {
    show(isMover, { at: 'to' in entry ? entry.to : 'off' }, LEAP_MS);
    return frames;
  }

  const via = 'via' in entry ? entry.via : undefined;
  const eaten = ('eats' in entry && entry.eats) || [];
  const landing = via ?? entry.to;
  for (let space = entry.from; space !== landing;) {
    const here = space;
    const isCaught = ({ seat, at }: Piece): boolean => eaten.includes(seat) && at === here;
    if (pieces.some(isCaught)) show(isCaught, { at: 'out' }, CATCH_MS);
    space += Math.sign(landing - space);
    show(isMover, { at: space }, STEP_MS);
  }
  const bridge = board.bridges.find(
    ({ seat, from: foot }) => foot === via && (seat ?? entry.seat) === entry.seat,
  );
  if (bridge) {
    for (const inFlight of pointsAlong(bridge.d)) show(isMover, { inFlight }, STEP_MS / 2);
    show(isMover, { at: entry.to }, LEAP_MS);
  }
  return frames;
}
