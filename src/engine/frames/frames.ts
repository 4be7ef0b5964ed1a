// Frames let a client show a game without knowing its rules. There is one frame for each log entry, with all
// that is needed to draw the game after it: the pieces, a sentence that says what happened, the paths to
// animate, and the moves to offer. Frames are not stored: they are made by replaying the log. narration.ts
// writes the sentence, motions.ts finds the paths, names.ts names the seats, and checkpoint.ts carries what
// they need from one entry to the next.
//
// For example, the entry { seat: 0, type: 'advance', from: 4, to: 6 } in Amira's game of Hyena gives a frame
// with:
//
//   text: 'Amira moves 4 to 6.'
//   motions: [{ seat: 0, pieceId: 'A1', path: [{ space: 4 }, { space: 5 }, { space: 6 }] }]

import type { Yard } from '../core/board';
import type { Language } from '../core/language';
import type { Move } from '../core/ruleset';
import type { Steps } from '../core/steps';
import { allSeats, type Outcome, type Seat } from '../core/vocabulary';
import { winnerOf } from '../referee/ending';
import type { Entry } from '../referee/entry';
import { afterMove } from '../referee/evolve';
import { forcedMove, legalMoves } from '../referee/legal-moves';
import { type GameState, pendingValue, type Play, type Setup } from '../referee/state';
import { rulesetOf } from '../rulesets/catalogue';
import { advance, type Checkpoint, firstCheckpoint } from './checkpoint';
import { followPieces, type Motion, type TrackedPiece } from './motions';
import { type EntryInContext, type NameOf, narrate, seatNames } from './narration';

/** The fields of a frame that describe its entry. The others describe the state after it. */
interface Change {
  entry: Entry | null;
  text: string;
  reason: string | null;
  motions: Motion[];
}

/** The game after one entry, with all that a client needs to draw it. */
export interface Frame
  extends Change, Pick<GameState, 'seq' | 'status' | 'result'>, Pick<Play, 'lastThrow' | 'position'> {
  type: string | null;
  seat: Seat | null;
  turn: Play['turn'] | null;
  winner: Seat | null;
  pieces: (Omit<TrackedPiece, 'at'> & { space: number | null; yard: Yard['holds'] | null })[];
  names: (string | null)[];
  captions: string[];
  counters: number[];
  outcomes: (Outcome | null)[];
  playing: boolean[];
  choices: { move: Move; label: string; motions: Motion[]; reason?: string }[];
}

/** The moves to offer the seat in turn. Empty unless it has more than one. */
function choicesIn(setup: Setup, { state, pieces }: Checkpoint, { say }: Language): Frame['choices'] {
  const ruleset = rulesetOf(setup);
  const { play } = state;
  const moves = legalMoves(setup, state);
  return moves.length < 2
    ? []
    : moves.map((move) => ({
        move,
        label: say(...ruleset.words.label(move)),
        motions: followPieces(ruleset, pieces, afterMove(setup, play, move).position, {
          seat: play.turn.seat,
          move,
        }).motions,
        ...(move.type === 'pass' && { reason: whyPass(setup, play) ?? undefined }),
      }));
}

const outcomeOf = ({ home, fallen }: Play, seat: Seat): Outcome | null =>
  home.includes(seat) ? 'home' : (fallen.find(({ seats }) => seats.includes(seat))?.outcome ?? null);

function frameOf(
  setup: Setup,
  checkpoint: Checkpoint,
  names: Frame['names'],
  { entry, text, reason, motions }: Change,
  language: Language,
): Frame {
  const ruleset = rulesetOf(setup);
  const { picture } = ruleset;
  const { state, pieces } = checkpoint;
  const { seq, status, play, result } = state;
  const { position } = play;
  const seats = allSeats(setup.seatCount);
  return {
    seq,
    seat: entry?.seat ?? null,
    type: entry?.type ?? null,
    entry,
    text,
    reason,
    status,
    turn: status === 'active' ? play.turn : null,
    lastThrow: play.lastThrow,
    winner: winnerOf(state),
    result,
    position,
    pieces: pieces.map(({ id, seat, kind, look, at }) => ({
      id,
      seat,
      kind,
      look,
      space: typeof at === 'number' ? at : null,
      yard: typeof at === 'number' ? null : at,
    })),
    names,
    captions: seats.map((each) => language.say(...picture.caption(position, each))),
    counters: seats.map((each) => picture.counters?.(position, each) ?? 0),
    outcomes: seats.map((each) => outcomeOf(play, each)),
    playing: seats.map((each) => status === 'active' && ruleset.takesTurns(position, each)),
    motions,
    choices: choicesIn(setup, checkpoint, language),
  };
}

/** The frame at seq 0, before any entry. */
export function firstFrame(setup: Setup, language: Language): Frame {
  const start: Change = { entry: null, text: language.say('frame.start'), reason: null, motions: [] };
  const names = allSeats(setup.seatCount).map(() => null);
  return frameOf(setup, firstCheckpoint(setup), names, start, language);
}

/** Why the seat in turn cannot use its throw. */
function whyPass(setup: Setup, play: Play): string | null {
  const value = pendingValue(play);
  return value === null
    ? null
    : rulesetOf(setup).whyPass(setup.options, play.position, play.turn.seat, value);
}

const reasonToPass = (setup: Setup, state: GameState): string | null =>
  forcedMove(setup, state)?.type === 'pass' ? whyPass(setup, state.play) : null;

/** Makes a frame for each of the entries that follow a checkpoint, and also returns the checkpoint after the last. */
export function* makeFrames(
  setup: Setup,
  checkpoint: Checkpoint,
  entries: readonly Entry[],
  nameOfPlayer: NameOf,
  language: Language,
): Steps<{ frames: Frame[]; end: Checkpoint }> {
  const ruleset = rulesetOf(setup);
  const frames: Frame[] = [];
  let names = seatNames(checkpoint.state, nameOfPlayer, language);
  for (const entry of entries) {
    const [before, namesBefore] = [checkpoint, names];
    const { after, motions, step } = advance(setup, before, entry);
    if (after.state.seats !== before.state.seats) names = seatNames(after.state, nameOfPlayer, language);
    const reason = step ? reasonToPass(setup, before.state) : null;
    const context: EntryInContext = {
      entry,
      before: before.state,
      after: after.state,
      reason,
      // Only the step can tell: the same seat is also next when nobody else still takes turns.
      earnsThrow: after.state.status === 'active' && Boolean(step?.throwsAgain),
      isByClock: (entry.by === 'rules' ? before : entry).by === 'clock',
      nameOf: (seat) => names[seat] ?? namesBefore[seat] ?? '',
    };
    const text = narrate(ruleset, setup.options, context, language);
    frames.push(frameOf(setup, after, names, { entry, text, reason, motions }, language));
    checkpoint = after;
    yield;
  }
  return { frames, end: checkpoint };
}
