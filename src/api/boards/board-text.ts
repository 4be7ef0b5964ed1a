import type { Piece, Space } from '../../engine/core/board';
import { letterOf } from '../../engine/core/vocabulary';
import { inert } from '../../platform/text/plain-text';
import { nameOf } from '../drawing/seats';
import type { Scene } from './scene';

const MAX_COLUMNS = 21;

const MARK_SIGNS: Partial<Record<Space['marks'][number], [string, string]>> = {
  guard: ['#', 'guard space'],
  'bridge-foot': ['=', 'bridge'],
  'extra-throw': ['+', 'another throw'],
  goal: ['*', 'goal'],
  village: ['^', 'village'],
  well: ['~', 'well'],
};

const LOOK_SIGNS: Record<Piece['look'], [string, string] | undefined> = {
  plain: undefined,
  homeward: ['<', 'homeward'],
  hyena: ['!', 'hyena'],
};

const signOf = ({ marks }: Space): [string, string] | undefined =>
  marks.map((mark) => MARK_SIGNS[mark]).find(Boolean);

const row = (cells: string[]): string =>
  cells
    .map((cell) => cell.padStart(3))
    .join('')
    .trimEnd();

/** The text rows for a run of spaces on one track. Beads on the same space are stacked, one to a row. */
function laneRows(scene: Scene, spaces: (Space | undefined)[]): string[] {
  const stacks = spaces.map((space) => {
    if (!space) return [];
    const beads = scene
      .piecesOn(space)
      .map(({ seat, look }) => (LOOK_SIGNS[look]?.[0] ?? '') + letterOf(seat));
    return beads.length > 0 ? beads : [signOf(space)?.[0] ?? '.'];
  });
  const depth = Math.max(...stacks.map((stack) => stack.length));
  return Array.from({ length: depth }, (_, level) => row(stacks.map((stack) => stack[level] ?? '')));
}

function trackRows(scene: Scene): string[] {
  const { spaces } = scene.board;
  const owners = [...new Set(spaces.map(({ seat }) => seat))];
  const numbers = [...new Set(spaces.map(({ space }) => space))].sort((a, b) => a - b);
  const stretches = Math.ceil(numbers.length / MAX_COLUMNS);
  const columns = Math.ceil(numbers.length / stretches);
  return Array.from({ length: stretches }, (_, index) => {
    const stretch = numbers.slice(index * columns, (index + 1) * columns);
    const lanes = owners.map((owner) =>
      stretch.map((number) => spaces.find(({ seat, space }) => seat === owner && space === number)),
    );
    return [row(stretch.map(String)), ...lanes.flatMap((lane) => laneRows(scene, lane)), ''];
  }).flat();
}

function legend({ board, pieces }: Scene): string {
  const signs = new Map(
    [...board.spaces.map(signOf), ...pieces.map(({ look }) => LOOK_SIGNS[look])].filter(
      (sign) => sign !== undefined,
    ),
  );
  const bridges = new Set(board.bridges.map(({ from, to }) => `${from} to ${to}`));
  return [...signs]
    .map(
      ([sign, meaning]) => `${sign} ${meaning}${meaning === 'bridge' ? ` (${[...bridges].join(', ')})` : ''}`,
    )
    .join('   ');
}

function prompt({ game, headline }: Scene): string[] {
  const { lastThrow, legalMoves, turn, dice } = game;
  return [
    ...(lastThrow ? [`${letterOf(lastThrow.seat)} threw ${lastThrow.value}.`] : []),
    `${headline}${turn?.deadline ? ` by ${turn.deadline}` : ''}.`,
    ...(turn
      ? [
          `POST to /v1/games/${game.id}/moves${dice.mode === 'manual' ? '' : ', adding "until":"choice" to play on'}:`,
        ]
      : []),
    ...legalMoves.map(
      (move) =>
        `  ${JSON.stringify(move)}${move.type === 'throw' && dice.mode === 'manual' ? '  with "faces"' : ''}`,
    ),
  ];
}

export function boardText(scene: Scene): string {
  const { game, ruleset } = scene;
  // The name comes last, so that a wide or right-to-left name cannot disturb the columns.
  const seats = game.seats.map(
    (seat) =>
      `${letterOf(seat.seat)}  seat ${seat.seat}  ${scene.caption(seat.seat).padEnd(36)}  ${inert(nameOf(seat))}`,
  );
  return [
    `${ruleset.name}, at seq ${game.seq}`,
    '',
    ...trackRows(scene),
    legend(scene),
    '',
    ...seats,
    '',
    ...prompt(scene),
    '',
  ].join('\n');
}
