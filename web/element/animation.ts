import type { Board, Motion } from '../api/types';
import { placesOn, type Piece, type Point } from './pieces';

const STEP_MS = 130;
const LEAVING_MS = 550;
const BRIDGE_POINTS = 6;

export interface Step {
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

/** The pictures that lead to a frame. The first piece walks its path, and the others go as it reaches them. */
export function stepsOf(board: Board, pieces: Piece[], [walker, ...others]: Motion[]): Step[] {
  const steps: Step[] = [];
  const move = ({ pieceId }: Motion, change: Partial<Piece>, ms: number): void => {
    pieces = pieces.map((piece) =>
      piece.id === pieceId ? { ...piece, inFlight: undefined, ...change } : piece,
    );
    steps.push({ pieces, ms });
  };
  (walker ? placesOn(walker) : []).forEach((at, index, places) => {
    const bridge = board.bridges.find(
      ({ seat, from, to }) =>
        from === places[index - 1] && to === at && (seat ?? walker.seat) === walker.seat,
    );
    for (const inFlight of bridge ? pointsAlong(bridge.d) : []) move(walker, { inFlight }, STEP_MS / 2);
    if (index > 0) move(walker, { at }, typeof at === 'number' ? STEP_MS : LEAVING_MS);
    for (const other of others)
      if (placesOn(other)[0] === at) move(other, { at: placesOn(other).at(-1) }, LEAVING_MS);
  });
  return steps;
}
