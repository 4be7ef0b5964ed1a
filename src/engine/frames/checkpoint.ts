import type { Position, Step } from '../core/ruleset';
import type { Steps } from '../core/steps';
import type { Actor } from '../core/vocabulary';
import { type Entry, isSharedEntry, moveIn } from '../referee/entry';
import { evolve, stepOf } from '../referee/evolve';
import { type GameState, initialState, type Setup } from '../referee/state';
import { rulesetOf } from '../rulesets/catalogue';
import { followPieces, type Motion, type TrackedPiece } from './motions';

/** All that later frames need to know of a game's log up to one entry. */
export interface Checkpoint {
  state: GameState;
  pieces: TrackedPiece[];
  /** Who made that entry. A forced move's sentence depends on who made the throw before it. */
  by: Actor | null;
}

export function firstCheckpoint(setup: Setup): Checkpoint {
  const state = initialState(setup);
  return { state, pieces: followPieces(rulesetOf(setup), [], state.play.position).pieces, by: null };
}

/** The checkpoint after one more entry, and how the pieces moved. `step` is there if the entry is a ruleset's move. */
export function advance(
  setup: Setup,
  before: Checkpoint,
  entry: Entry,
): { after: Checkpoint; motions: Motion[]; step?: Step<Position> } {
  const move = isSharedEntry(entry) ? undefined : moveIn(entry);
  const { play } = before.state;
  const step = move && stepOf(setup, play, move);
  const state = evolve(setup, before.state, entry, step);
  const { pieces, motions } =
    !move && state.play.position === play.position
      ? { pieces: before.pieces, motions: [] }
      : followPieces(
          rulesetOf(setup),
          before.pieces,
          state.play.position,
          move && { seat: play.turn.seat, move },
        );
  return { after: { state, pieces, by: entry.by }, motions, step };
}

/** The checkpoint after entries whose frames are not wanted. */
export function* skip(setup: Setup, checkpoint: Checkpoint, entries: readonly Entry[]): Steps<Checkpoint> {
  for (const entry of entries) {
    checkpoint = advance(setup, checkpoint, entry).after;
    yield;
  }
  return checkpoint;
}
