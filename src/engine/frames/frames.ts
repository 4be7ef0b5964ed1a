// Frames let a client show a game without knowing its rules. There is one frame for each log entry, with all
// that is needed to draw the game after it: the pieces, a sentence that says what happened, the paths to
// animate, and the moves to offer. Frames are not stored: they are made by replaying the log. narration.ts
// writes the sentence, motions.ts finds the paths, and names.ts names the seats.
//
// For example, the entry { seat: 0, type: 'advance', from: 4, to: 6 } in Amira's game of Hyena gives a frame
// with:
//
//   text: 'Amira moves 4 to 6.'
//   motions: [{ seat: 0, path: [{ space: 4 }, { space: 5 }, { space: 6 }] }]

import type { Piece, Yard } from '../core/board';
import type { Move } from '../core/ruleset';
import type { Steps } from '../core/steps';
import { allSeats, type Outcome, type Seat } from '../core/vocabulary';
import { winnerOf } from '../referee/ending';
import { isSharedEvent, moveIn, type Entry } from '../referee/entry';
import { afterMove, evolve, stepOf } from '../referee/evolve';
import { forcedMove, legalMoves } from '../referee/legal-moves';
import { initialState, pendingValue, type GameState, type Play, type Setup } from '../referee/state';
import { rulesetOf } from '../rulesets/catalogue';
import { motionsBetween, type Motion } from './motions';
import { seatNames, type NameOf } from './names';
import { narrate } from './narration';

/** The fields of a frame that describe its entry. The others describe the state after it. */
interface Change {
  type: string | null;
  seat: Seat | null;
  text: string;
  reason: string | null;
  motions: Motion[];
}

/** The game after one entry, with all that a client needs to draw it. */
export interface Frame
  extends Change, Pick<GameState, 'seq' | 'status' | 'result'>, Pick<Play, 'lastThrow' | 'position'> {
  turn: Play['turn'] | null;
  winner: Seat | null;
  pieces: (Omit<Piece, 'at'> & { space: number | null; yard: Yard['holds'] | null })[];
  names: (string | null)[];
  captions: string[];
  counters: number[];
  outcomes: (Outcome | null)[];
  playing: boolean[];
  choices: { move: Move; label: string; motions: Motion[] }[];
}

/** The moves to offer the seat in turn. Empty unless it has more than one. */
function choicesIn(setup: Setup, state: GameState): Frame['choices'] {
  const ruleset = rulesetOf(setup);
  const { play } = state;
  const moves = legalMoves(setup, state);
  return moves.length < 2
    ? []
    : moves.map((move) => ({
        move,
        label: ruleset.words.label(move),
        motions: motionsBetween(ruleset, play.position, afterMove(setup, play, move).position, {
          seat: play.turn.seat,
          move,
        }),
      }));
}

const outcomeOf = ({ home, fallen }: Play, seat: Seat): Outcome | null =>
  home.includes(seat) ? 'home' : (fallen.find(({ seats }) => seats.includes(seat))?.outcome ?? null);

function frameOf(
  setup: Setup,
  state: GameState,
  names: Frame['names'],
  { type, seat, text, reason, motions }: Change,
): Frame {
  const ruleset = rulesetOf(setup);
  const { picture } = ruleset;
  const { seq, status, play, result } = state;
  const { position } = play;
  const seats = allSeats(setup.seatCount);
  return {
    seq,
    seat,
    type,
    text,
    reason,
    status,
    turn: status === 'active' ? play.turn : null,
    lastThrow: play.lastThrow,
    winner: winnerOf(state),
    result,
    position,
    pieces: picture.pieces(position).map(({ seat, kind, look, at }) => ({
      seat,
      kind,
      look,
      space: typeof at === 'number' ? at : null,
      yard: typeof at === 'number' ? null : at,
    })),
    names,
    captions: seats.map((each) => picture.caption(position, each)),
    counters: seats.map((each) => picture.counters?.(position, each) ?? 0),
    outcomes: seats.map((each) => outcomeOf(play, each)),
    playing: seats.map((each) => status === 'active' && ruleset.takesTurns(position, each)),
    motions,
    choices: choicesIn(setup, state),
  };
}

/** The frame at seq 0, before any entry. */
export function firstFrame(setup: Setup): Frame {
  const start: Change = { type: null, seat: null, text: 'The board is set out.', reason: null, motions: [] };
  return frameOf(
    setup,
    initialState(setup),
    allSeats(setup.seatCount).map(() => null),
    start,
  );
}

function reasonToPass(setup: Setup, state: GameState): string | null {
  const { position, turn } = state.play;
  const value = pendingValue(state.play);
  if (value === null || forcedMove(setup, state)?.type !== 'pass') return null;
  return rulesetOf(setup).whyPass(setup.options, position, turn.seat, value);
}

/**
 * Makes a frame for each entry, starting from `state`, and also returns the state after the last. The entries
 * must not begin with a forced move, because its sentence depends on who made the throw before it.
 */
export function* makeFrames(
  setup: Setup,
  state: GameState,
  entries: readonly Entry[],
  nameOfPlayer: NameOf,
): Steps<{ frames: Frame[]; state: GameState }> {
  const ruleset = rulesetOf(setup);
  const frames: Frame[] = [];
  for (const [index, entry] of entries.entries()) {
    const before = state;
    const played = isSharedEvent(entry) ? undefined : { seat: entry.seat, move: moveIn(entry) };
    const step = played && stepOf(setup, before.play, played.move);
    const after = (state = evolve(setup, before, entry, step));
    const names = seatNames(after, nameOfPlayer);
    const reason = played ? reasonToPass(setup, before) : null;
    const text = narrate(ruleset, {
      entry,
      before,
      after,
      reason,
      // Only the step can tell: the same seat is also next when nobody else still takes turns.
      earnsThrow: after.status === 'active' && Boolean(step?.throwsAgain),
      isByClock: (entry.by === 'rules' ? entries[index - 1] : entry)?.by === 'clock',
      nameOf: (seat) => names[seat] ?? seatNames(before, nameOfPlayer)[seat] ?? '',
    });
    const motions = motionsBetween(ruleset, before.play.position, after.play.position, played);
    frames.push(frameOf(setup, after, names, { type: entry.type, seat: entry.seat, text, reason, motions }));
    yield;
  }
  return { frames, state };
}
