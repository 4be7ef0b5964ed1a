import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Board, Game, Space } from '../api/types';
import type { Language } from '../common/language';
import { Bead } from './bead';
import { NAME_SIZE, nameOf, nameTop, type Piece, spotOf } from './pieces';

type Say = Language['say'];

/** For the layout, which gives the board no wider a column than its height allows. */
export const proportionsOf = ({ width, height }: Board): JSX.CSSProperties => ({
  '--_board-ratio': String(width / height),
});

function SpaceView({ say, ...place }: Space & { say?: Say }): JSX.Element {
  const { space, x, y, radius, marks } = place;
  const name = nameOf(place);
  const side = radius + 2;
  return (
    <g class={['space', ...marks].join(' ')}>
      {marks.includes('guard') ? (
        <rect x={x - side} y={y - side} width={2 * side} height={2 * side} rx={4} />
      ) : (
        <circle cx={x} cy={y} r={radius} />
      )}
      {marks.includes('extra-throw') && <circle cx={x} cy={y} r={radius + 4} fill="none" />}
      <text
        x={x}
        y={name ? nameTop(place) + NAME_SIZE / 2 : y}
        font-size={name ? NAME_SIZE : Math.min(radius + 3, 25)}
      >
        {name ? say?.(`board.mark.${name}`) : space}
      </text>
    </g>
  );
}

/** A site can recolour each role of scenery, as in `--taba-foliage`. An outline keeps its own colour. */
const paintOf = ({ role, fill, stroke }: Board['scenery'][number]): JSX.CSSProperties =>
  fill === 'none'
    ? { fill, stroke: `var(--taba-${role}, ${stroke})` }
    : { fill: `var(--taba-${role}, ${fill})`, stroke };

const ground = ({ scenery, bridges, spaces, yards }: Board, say?: Say): JSX.Element => (
  <g>
    {scenery.map((shape) => (
      <path d={shape.d} style={paintOf(shape)} stroke-width={shape.strokeWidth} />
    ))}
    {bridges.map(({ d, arrow }) => (
      <g class="bridge">
        <path d={d} />
        <path class="deck" d={d} />
        <path class="arrow" d={arrow} />
      </g>
    ))}
    {spaces.map((space) => (
      <SpaceView {...space} say={say} />
    ))}
    {yards.map(({ holds, x, y, width, height }) => (
      <g class="yard">
        <rect x={x} y={y} width={width} height={height} rx={10} />
        <text x={x + width / 2} y={y + 13}>
          {say?.(`board.yard.${holds}`)}
        </text>
      </g>
    ))}
  </g>
);

interface Props {
  board: Board;
  /** Without it the board has no words, which suits a thumbnail. */
  say?: Say;
  label?: string;
  children?: ComponentChildren;
}

export function BoardView({ board, say, label, children }: Props): JSX.Element {
  return (
    <svg
      class="board"
      part="board"
      viewBox={`0 0 ${board.width} ${board.height}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {useMemo(() => ground(board, say), [board, say])}
      {children}
    </svg>
  );
}

interface PiecesProps {
  board: Board;
  game: Game;
  pieces: Piece[];
  moveMs: number;
}

export const Pieces = ({ board, game, pieces, moveMs }: PiecesProps): JSX.Element => (
  <g style={{ '--_move-time': `${moveMs}ms` }}>
    {pieces.map((piece) => {
      const { x, y, radius } = spotOf(board, pieces, piece);
      return (
        <g
          key={piece.id}
          class="piece"
          data-seat={piece.seat}
          data-look={piece.look}
          data-at={piece.at}
          style={{ transform: `translate(${x}px, ${y}px) scale(${radius / 10})` }}
        >
          <Bead seat={game.seats[piece.seat]} look={piece.look} />
        </g>
      );
    })}
  </g>
);
