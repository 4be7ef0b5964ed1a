import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Board, Game, LegalMove, Space } from '../api/types';
import { Bead } from './bead';
import { type Piece, placeOf, spotOf } from './pieces';

function SpaceView({ space, x, y, radius, marks }: Space): JSX.Element {
  const name = marks.find((mark) => mark === 'village' || mark === 'well');
  const side = radius + 2;
  return (
    <g class={['space', ...marks].join(' ')}>
      {marks.includes('guard') ? (
        <rect x={x - side} y={y - side} width={2 * side} height={2 * side} rx={4} />
      ) : (
        <circle cx={x} cy={y} r={radius} />
      )}
      <text x={x} y={name ? y + radius * 0.72 : y} font-size={name ? 16 : Math.min(radius, 22)}>
        {name ?? space}
      </text>
    </g>
  );
}

const ground = ({ scenery, bridges, spaces, yards }: Board): JSX.Element => (
  <g>
    {scenery.map(({ d, fill, stroke, strokeWidth }) => (
      <path d={d} fill={fill} stroke={stroke} stroke-width={strokeWidth} />
    ))}
    {bridges.map(({ d }) => (
      <g class="bridge">
        <path d={d} />
        <path d={d} />
      </g>
    ))}
    {spaces.map((space) => (
      <SpaceView {...space} />
    ))}
    {yards.map(({ holds, x, y, width, height }) => (
      <g class="yard">
        <rect x={x} y={y} width={width} height={height} rx={10} />
        <text x={x + width / 2} y={y + 13}>
          {holds}
        </text>
      </g>
    ))}
  </g>
);

export function BoardView({
  board,
  label,
  children,
}: {
  board: Board;
  label?: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <svg
      class="board"
      viewBox={`0 0 ${board.width} ${board.height}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {useMemo(() => ground(board), [board])}
      {children}
    </svg>
  );
}

export const Pieces = ({
  board,
  game,
  pieces,
}: {
  board: Board;
  game: Game;
  pieces: Piece[];
}): JSX.Element => (
  <g>
    {pieces.map((piece) => {
      const { x, y, radius } = spotOf(board, pieces, piece);
      return (
        <g
          key={piece.id}
          class="piece"
          data-at={piece.at}
          style={{ transform: `translate(${x}px, ${y}px) scale(${radius / 10})` }}
        >
          <Bead seat={game.seats[piece.seat]} look={piece.look} />
        </g>
      );
    })}
  </g>
);

interface ChoicesProps {
  board: Board;
  seat: number;
  pieces: Piece[];
  moves: LegalMove[];
  onPick: (move: LegalMove) => void;
}

/** Rings each bead that can move and where it would land. The buttons beside the board offer the same to a keyboard. */
export function Choices({ board, seat, pieces, moves, onPick }: ChoicesProps): JSX.Element {
  const startOf = (move: LegalMove): Piece['at'] | undefined =>
    'from' in move ? move.from : 'to' in move ? 'waiting' : undefined;
  return (
    <g>
      {moves.map((move, index) => {
        const piece = pieces.find((each) => each.seat === seat && each.at === startOf(move));
        const place = piece && placeOf(board, seat, 'to' in move ? move.to : 'off');
        if (!piece || !place) return null;
        const from = spotOf(board, pieces, piece);
        const to =
          'holds' in place
            ? { x: place.x + place.width / 2, y: place.y + place.height / 2, radius: 26 }
            : place;
        // A bead with two moves cannot be picked by itself: its landing spaces can.
        const isOnlyMove = moves.filter((other) => startOf(other) === piece.at).length === 1;
        return (
          <g class="choice" onClick={() => onPick(move)}>
            <circle
              class="from"
              cx={from.x}
              cy={from.y}
              r={from.radius + 5}
              pointer-events={isOnlyMove ? 'all' : 'none'}
            />
            <circle class="to" cx={to.x} cy={to.y} r={to.radius + 4} />
            <circle class="badge" cx={to.x + to.radius + 6} cy={to.y - to.radius} r={14} />
            <text x={to.x + to.radius + 6} y={to.y - to.radius}>
              {index + 1}
            </text>
          </g>
        );
      })}
    </g>
  );
}
