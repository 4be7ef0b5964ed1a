import type { Board, Game, Space, Yard } from '../api/types';
import { tabas } from '../common/words';

export interface Point {
  x: number;
  y: number;
}

export interface Piece {
  /** Stays with a bead as it moves, so that the browser can animate it. */
  id: string;
  seat: number;
  at: number | Yard['holds'];
  look: 'plain' | 'homeward' | 'hyena';
  /** Where it is while it crosses a bridge. */
  inFlight?: Point;
}

export interface Spot extends Point {
  radius: number;
}

function beadsOf({ position }: Game): Omit<Piece, 'id'>[] {
  if ('sides' in position) {
    return position.sides.flatMap(({ waiting, track, off }, seat) =>
      [...Array<'waiting'>(waiting).fill('waiting'), ...track, ...Array<'off'>(off).fill('off')].map(
        (at) => ({ seat, at, look: 'plain' as const }),
      ),
    );
  }
  return position.beads.map(({ role, leg, space }, seat) => ({
    seat,
    at: space ?? (leg === 'waiting' ? 'waiting' : 'out'),
    look: role === 'hyena' ? 'hyena' : leg === 'homeward' || leg === 'home' ? 'homeward' : 'plain',
  }));
}

/** A game's beads. Each takes the id of the one that stood in its place before, else of another of its seat. */
export function piecesOf(game: Game, before: Piece[] = []): Piece[] {
  const unclaimed = [...before];
  const claim = (fits: (piece: Piece) => boolean): string | undefined => {
    const index = unclaimed.findIndex(fits);
    return index < 0 ? undefined : unclaimed.splice(index, 1)[0].id;
  };
  return beadsOf(game)
    .map((bead) => ({ bead, id: claim(({ seat, at }) => seat === bead.seat && at === bead.at) }))
    .map(({ bead, id }, index) => ({
      ...bead,
      id: id ?? claim(({ seat }) => seat === bead.seat) ?? String(index),
    }))
    .sort((a, b) => a.id.localeCompare(b.id));
}

export const tabasOf = ({ position }: Game, seat: number): number =>
  'beads' in position ? position.beads[seat].tabas : 0;

export function caption(game: Game, seat: number): string {
  const { position } = game;
  if ('sides' in position) {
    const { waiting, track, off } = position.sides[seat];
    return `${waiting} waiting · ${track.length > 0 ? `on ${track.join(', ')} · ` : ''}${off} off`;
  }
  const { role, leg, space } = position.beads[seat];
  const where =
    leg === 'outward' || leg === 'homeward' ? `${leg} on ${space}` : leg === 'well' ? 'at the well' : leg;
  return `${role === 'hyena' ? 'hyena, ' : ''}${where}, ${tabas(tabasOf(game, seat))}`;
}

export function placeOf(board: Board, seat: number, at: Piece['at']): Space | Yard | undefined {
  const places =
    typeof at === 'number'
      ? board.spaces.filter(({ space }) => space === at)
      : board.yards.filter(({ holds }) => holds === at);
  return places.find((place) => (place.seat ?? seat) === seat);
}

/** Where to draw a piece: beads that share a place stand in centred rows. */
export function spotOf(board: Board, pieces: Piece[], piece: Piece): Spot {
  const place = placeOf(board, piece.seat, piece.at);
  if (!place || piece.inFlight) return { x: 0, y: 0, ...piece.inFlight, radius: 19 };
  const crowd = pieces.filter((other) => other.at === piece.at && (place.seat ?? other.seat) === other.seat);
  const isYard = 'holds' in place;
  const columns = isYard ? Math.floor(place.width / 34) : Math.ceil(Math.sqrt(crowd.length));
  const radius = isYard ? 15 : columns === 1 ? Math.min(24, place.radius + 2) : columns === 2 ? 18 : 13;
  const centre = isYard ? { x: place.x + place.width / 2, y: place.y + 10 + place.height / 2 } : place;

  const index = crowd.indexOf(piece);
  const row = Math.floor(index / columns);
  const inRow = Math.min(columns, crowd.length - row * columns);
  const pitch = 2 * radius + 1;
  return {
    x: centre.x + ((index % columns) - (inRow - 1) / 2) * pitch,
    y: centre.y + (row - (Math.ceil(crowd.length / columns) - 1) / 2) * pitch,
    radius,
  };
}
