// A game that exists only to show that a ruleset needs only its folder and its messages. It has what the real ones
// lack: captures, no solver, two sticks, a text field in its moves, and an option whose name another game uses.
import { Type } from '@sinclair/typebox';
import { filled, walk } from '../../../src/engine/core/board';
import { breach } from '../../../src/engine/core/reasons';
import { firstSeatOption } from '../../../src/engine/core/seat-schemas';
import { sticks } from '../../../src/engine/core/throws';
import { FIRST_SEAT_WORDS } from '../../../src/engine/core/words';
import { integer, object, oneOf } from '../../../src/platform/schema/shorthands';

const [WAITING, OFF] = [0, 9];
const BEADS = { one: 1, two: 2 };
const placeOf = (space) => ({ [WAITING]: 'waiting', [OFF]: 'off' })[space] ?? space;
const isHome = (side) => side.every((space) => space === OFF);

function legalMoves(_options, { pawns }, seat, value) {
  const gaits = value === 0 ? [] : Object.entries({ walk: value, leap: value + 1 });
  const moves = [...new Set(pawns[seat])]
    .flatMap((from) =>
      gaits.map(([gait, length]) => ({ type: 'run', from, to: Math.min(from + length, OFF), gait })),
    )
    .filter(({ from, to }) => from !== OFF && (to === OFF || !pawns[seat].includes(to)))
    .map((move) => (move.to !== OFF && pawns.flat().includes(move.to) ? { ...move, captures: true } : move));
  return moves.length > 0 ? moves : [{ type: 'pass' }];
}

function play(_options, position, seat, { type, from, to, captures }) {
  if (type === 'pass') return { position, throwsAgain: true };
  const pawns = position.pawns.map((side, owner) =>
    owner === seat
      ? side.with(side.indexOf(from), to)
      : side.map((space) => (captures && space === to ? WAITING : space)),
  );
  return { position: { pawns }, cameHome: isHome(pawns[seat]), throwsAgain: captures };
}

export const chase = {
  id: 'chase-2',
  name: 'Chase',
  typeName: 'Chase',
  rulesVersion: 1,
  seats: { min: 2, max: 3 },
  thrower: sticks([0, 1, 2]),
  words: {
    name: 'chase.name',
    rules: () => ({ summary: 'chase.summary', history: 'chase.history', sections: [] }),
    reasons: () => ({ 'empty-throw': ['chase.reason.empty-throw'] }),
    options: {
      beads: {
        label: 'chase.option.beads.label',
        description: 'chase.option.beads.description',
        value: (beads) => ['chase.option.beads.value', { beads }],
      },
      firstSeat: FIRST_SEAT_WORDS,
    },
    label: (move) => ['chase.label.run', move],
    report: (move) => ['chase.report.run', { captures: false, ...move }],
  },
  schemas: {
    options: object({ beads: oneOf(Object.keys(BEADS), { default: 'two' }), firstSeat: firstSeatOption(3) }),
    position: object({ pawns: Type.Array(Type.Array(integer(WAITING, OFF))) }),
    moves: [
      object({
        type: oneOf(['run']),
        from: integer(WAITING, OFF),
        to: integer(1, OFF),
        gait: oneOf(['walk', 'leap']),
        captures: Type.Optional(Type.Boolean()),
      }),
      object({ type: oneOf(['pass']) }),
    ],
  },
  picture: {
    board: () => ({
      width: 500,
      height: 260,
      scenery: [filled('ground', 'M0 0H500V260H0Z', '#ecd3a0')],
      spaces: walk(1, OFF - 1).map((space) => ({
        seat: null,
        space,
        x: 56 * space,
        y: 60,
        radius: 22,
        marks: [],
      })),
      bridges: [],
      yards: ['waiting', 'off'].map((holds, index) => ({
        seat: null,
        holds,
        x: 20 + 300 * index,
        y: 130,
        width: 160,
        height: 110,
      })),
    }),
    pieces: ({ pawns }) =>
      pawns.flatMap((side, seat) =>
        side.map((space) => ({ seat, kind: 'pawn', at: placeOf(space), look: 'plain' })),
      ),
    path: ({ type, from, to }) => (type === 'run' ? walk(from, to).map(placeOf) : []),
    caption: ({ pawns }, seat) => [
      'chase.caption',
      { home: pawns[seat].filter((space) => space === OFF).length, pawns: pawns[seat].length },
    ],
  },

  defaultOptions: () => ({ beads: 'two', firstSeat: null }),
  startPosition: ({ beads }, seatCount) => ({
    pawns: Array(seatCount).fill(Array(BEADS[beads]).fill(WAITING)),
  }),
  legalMoves,
  whyIllegal: () => breach('no-such-move', 'no pawn of yours can do that'),
  whyPass: () => 'empty-throw',
  play,

  withdraw: ({ pawns }, seat) => ({ pawns: pawns.with(seat, []) }),
  takesTurns: ({ pawns }, seat) => !isHome(pawns[seat]),
  playsOnAfterWin: () => false,
  isDeadlocked: () => false,
  progress: ({ pawns }) => pawns.map((side) => (side.length === 0 ? 'out' : isHome(side) ? 'won' : 'racing')),
  whyImpossible: () => null,
};
