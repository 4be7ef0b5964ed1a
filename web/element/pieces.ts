import type { Board, Frame, Motion, Space, Yard } from '../api/types';

export interface Point {
  x: number;
  y: number;
}

/** A space's number, or a yard. */
export type Place = number | Yard['holds'];

export interface Piece {
  /** Stays with a bead as it moves, so that the browser can animate it. */
  id: string;
  seat: number;
  at: Place;
  look: Frame['pieces'][number]['look'];
  /** Where it is while it crosses a bridge. */
  inFlight?: Point;
}

export interface Spot extends Point {
  radius: number;
}

const placeIn = ({ space, yard }: { space?: number | null; yard?: Yard['holds'] | null }): Place =>
  space ?? yard ?? 'out';

export const placesOn = ({ path }: Motion): Place[] => path.map(placeIn);

/** In the order of their ids, because an element that changes its place in the DOM is not animated. */
export const piecesOf = ({ pieces }: Frame): Piece[] =>
  pieces
    .map((piece) => ({ id: piece.id, seat: piece.seat, look: piece.look, at: placeIn(piece) }))
    .sort((a, b) => a.id.localeCompare(b.id));

export function placeOf(board: Board, seat: number, at: Place): Space | Yard | undefined {
  const places =
    typeof at === 'number'
      ? board.spaces.filter(({ space }) => space === at)
      : board.yards.filter(({ holds }) => holds === at);
  return places.find((place) => (place.seat ?? seat) === seat);
}

/** A space that is called by a name has it along its lower edge, and its beads stand above that. */
export const nameOf = ({ marks }: Space): 'village' | 'well' | undefined =>
  marks.find((mark) => mark === 'village' || mark === 'well');

export const NAME_SIZE = 18;

export const nameTop = ({ y, radius }: Space): number => y + radius * 0.3;

/** Where to draw a piece: beads that share a place stand in centred rows. */
export function spotOf(board: Board, pieces: Piece[], piece: Piece): Spot {
  const place = placeOf(board, piece.seat, piece.at);
  if (!place || piece.inFlight) return { x: 0, y: 0, ...piece.inFlight, radius: 19 };
  const crowd = pieces.filter((other) => other.at === piece.at && (place.seat ?? other.seat) === other.seat);
  const isYard = 'holds' in place;
  const columns = isYard ? Math.floor(place.width / 34) : Math.ceil(Math.sqrt(crowd.length));
  const radius = isYard ? 15 : columns === 1 ? Math.min(24, place.radius + 2) : columns === 2 ? 18 : 13;
  const rows = Math.ceil(crowd.length / columns);
  const pitch = 2 * radius + 1;
  const centre = isYard
    ? { x: place.x + place.width / 2, y: place.y + 10 + place.height / 2 }
    : { x: place.x, y: nameOf(place) ? Math.min(place.y, nameTop(place) - (rows * pitch) / 2) : place.y };

  const index = crowd.indexOf(piece);
  const row = Math.floor(index / columns);
  const inRow = Math.min(columns, crowd.length - row * columns);
  return {
    x: centre.x + ((index % columns) - (inRow - 1) / 2) * pitch,
    y: centre.y + (row - (rows - 1) / 2) * pitch,
    radius,
  };
}
