import type { Piece, Space } from '../../engine/core/board';
import type { Message, MessageKey } from '../../engine/core/language';
import { letterOf } from '../../engine/core/vocabulary';
import { inert } from '../../platform/text/plain-text';
import { directed } from '../../rulesets/languages/languages';
import { nameOf } from '../drawing/seats';
import type { Scene } from './scene';

const MAX_COLUMNS = 21;

type Sign = [sign: string, meaning: MessageKey];

const MARK_SIGNS: Partial<Record<Space['marks'][number], Sign>> = {
  guard: ['#', 'board.mark.guard'],
  'bridge-foot': ['=', 'board.mark.bridge-foot'],
  'extra-throw': ['+', 'board.mark.extra-throw'],
  goal: ['*', 'board.mark.goal'],
  village: ['^', 'board.mark.village'],
  well: ['~', 'board.mark.well'],
};

const LOOK_SIGNS: Record<Piece['look'], Sign | undefined> = {
  plain: undefined,
  homeward: ['<', 'board.look.homeward'],
  hyena: ['!', 'board.look.hyena'],
};

const signOf = ({ marks }: Space): Sign | undefined => marks.map((mark) => MARK_SIGNS[mark]).find(Boolean);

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

function legend({ board, pieces, language }: Scene): string {
  const { say } = language;
  const signs = new Map(
    [...board.spaces.map(signOf), ...pieces.map(({ look }) => LOOK_SIGNS[look])].filter(
      (sign) => sign !== undefined,
    ),
  );
  const bridges = [...new Set(board.bridges.map(({ from, to }) => say('board.text.bridge', { from, to })))];
  const values = { bridges: bridges.join(say('list.separator')) };
  return [...signs]
    .map(([sign, meaning]) => `${sign} ${directed(say(meaning, values), language)}`)
    .join('   ');
}

function prompt(scene: Scene): string[] {
  const { id, lastThrow, legalMoves, turn, dice } = scene.game;
  const say = (...message: Message): string => directed(scene.language.say(...message), scene.language);
  const isManual = dice.mode === 'manual';
  const path = `/v1/games/${id}/moves`;
  return [
    ...(lastThrow
      ? [say('board.text.last-throw', { seat: letterOf(lastThrow.seat), value: lastThrow.value })]
      : []),
    say('board.text.headline', { headline: scene.headline(turn?.deadline) }),
    ...(turn ? [say(isManual ? 'board.text.post' : 'board.text.post-until', { path })] : []),
    ...legalMoves.map(
      (move) =>
        `  ${JSON.stringify(move)}${move.type === 'throw' && isManual ? `  ${say('board.text.with-faces')}` : ''}`,
    ),
  ];
}

export function boardText(scene: Scene): string {
  const { game, language } = scene;
  const { say } = language;
  // The name comes last, so that a wide or right-to-left name cannot disturb the columns.
  const seats = game.seats.map((seat) => {
    const cells = [
      say('board.text.seat', { seat: seat.seat }),
      scene.caption(seat.seat).padEnd(36),
      inert(nameOf(seat, language)),
    ];
    return [letterOf(seat.seat), ...cells.map((cell) => directed(cell, language))].join('  ');
  });
  return [
    directed(say('board.text.title', { game: scene.title, seq: game.seq }), language),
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
