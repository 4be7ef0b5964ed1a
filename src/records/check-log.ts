import { Value } from '@sinclair/typebox/value';
import type { Steps } from '../engine/core/steps';
import { isLive } from '../engine/core/vocabulary';
import { clockIsStillPlaying, possibleActors } from '../engine/referee/authority';
import { isPaused, pendingActor, reserveUsedMs } from '../engine/referee/deadlines';
import { type Command, decide } from '../engine/referee/decide';
import { type Entry, isSharedEntry, moveIn, type ThrowEntry } from '../engine/referee/entry';
import { evolve } from '../engine/referee/evolve';
import { Refusal } from '../engine/referee/refusal';
import { type GameState, initialState, type Setup, throwerInTurn } from '../engine/referee/state';
import { rulesetOf } from '../engine/rulesets/catalogue';
import { entrySchemaFor } from '../games/entry.schemas';
import { faultIn } from '../platform/schema/check';
import { isJsonObject } from '../platform/text/json-text';
import { facesFrom } from '../rulesets/dice';
import { canonicalTime, recordFault } from './record';

function wellFormed(setup: Setup, given: unknown, seq: number): Entry {
  const ruleset = rulesetOf(setup);
  const schema = isJsonObject(given) && entrySchemaFor(ruleset, given.type);
  if (!schema) throw recordFault(seq, `it has no type that a game of ${ruleset.name} knows`);
  const misfit = faultIn('', given, schema);
  if (misfit) throw recordFault(seq, `${misfit.path} ${misfit.complaint}`);
  const entry = given as unknown as Entry;
  if (entry.seq !== seq)
    throw recordFault(seq, `its seq is ${entry.seq}: an entry is missing, repeated or out of order`);
  if ((entry.seat ?? 0) >= setup.seatCount) throw recordFault(seq, `this game has no seat ${entry.seat}`);
  return { ...entry, at: canonicalTime(seq, 'at', entry.at) };
}

const commandOf = (entry: Entry): Command =>
  isSharedEntry(entry)
    ? entry
    : { type: 'move', seat: entry.seat, attempt: moveIn(entry), until: entry.until };

/**
 * Runs an entry's command through the rules again, and returns the entry that the service would have logged.
 */
function expectedEntry(setup: Setup, state: GameState, entry: Entry): Entry {
  try {
    const { seq, by, at, reserveUsedMs } = entry;
    return {
      seq,
      ...decide(setup, state, commandOf(entry)),
      by,
      at,
      ...(reserveUsedMs && { reserveUsedMs }),
    };
  } catch (error) {
    throw error instanceof Refusal ? recordFault(entry.seq, error.message) : error;
  }
}

function whyDifferent(given: object, expected: object): string | null {
  const [left, right] = [given, expected] as Record<string, unknown>[];
  const show = (value: unknown): string => JSON.stringify(value) ?? 'left out';
  const field = Object.keys({ ...right, ...left }).find((name) => !Value.Equal(left[name], right[name]));
  return field ? `${field} is ${show(left[field])}, and should be ${show(right[field])}` : null;
}

function whyWrongThrow(
  setup: Setup,
  seed: string | null,
  state: GameState,
  entry: ThrowEntry & Entry,
): string | null {
  const { faces, nonce, by } = entry;
  if (nonce !== undefined && (by !== 'player' || setup.diceMode === 'manual'))
    return "only a player who throws the server's dice sends a nonce";
  if (setup.diceMode === 'manual') return null;
  const thrower = throwerInTurn(setup, state.play);
  if (seed === null)
    return thrower.kind === 'sticks' && faces.some((face) => face > 1)
      ? "the server's sticks show only 0 or 1"
      : null;
  const thrown = facesFrom(seed, thrower, state.throwCount + 1, nonce ?? state.nonce);
  return thrown.join() === faces.join()
    ? null
    : `faces is [${faces.join()}], but the seed gives [${thrown.join()}]`;
}

/** A person may have been charged less than the time that passed, since outages are not in the log. */
function whyWrongReserve(
  setup: Setup,
  state: GameState,
  { seat, at, by, reserveUsedMs: used = 0 }: Entry,
): string | null {
  const most = reserveUsedMs(setup, state, seat, Date.parse(at));
  if (by === 'clock' && used < most)
    return `reserveUsedMs is ${used}, but a timeout takes all that is left: ${most}`;
  return used > most
    ? `reserveUsedMs is ${used}, but the time that passed and the seat's reserve allow only ${most}`
    : null;
}

function whyWrongActor(actors: string[], { by, type }: Entry): string | null {
  if (actors.includes(by)) return null;
  return actors.length > 0
    ? `by is "${by}", and should be "${actors.join('" or "')}"`
    : `nobody could have made this ${type} at this point`;
}

/**
 * Replays a log that is not trusted, checking every field of every entry, and the dice if there is a seed.
 * Gives the entries as the service would have written them. Throws `invalid-record` at the first bad one.
 */
export function* checkLog(
  setup: Setup,
  seed: string | null,
  log: readonly unknown[],
): Steps<{ entries: Entry[]; state: GameState }> {
  let state = initialState(setup);
  let isClockPlaying = false;
  const entries: Entry[] = [];
  for (const [index, given] of log.entries()) {
    const claimed = wellFormed(setup, given, index + 1);
    const entry = expectedEntry(setup, state, claimed);
    const reason =
      (isSharedEntry(entry) && entry.type === 'throw' ? whyWrongThrow(setup, seed, state, entry) : null) ??
      whyDifferent(claimed, entry) ??
      ('until' in entry && entry.by !== 'player' ? 'only a player sends until' : null) ??
      (entry.at < state.updatedAt ? 'at is earlier than what came before' : null) ??
      whyWrongActor(possibleActors(setup, state, claimed, isClockPlaying), entry) ??
      whyWrongReserve(setup, state, entry);
    if (reason) throw recordFault(entry.seq, reason);
    const { play } = state;
    state = evolve(setup, state, entry);
    isClockPlaying = isLive(state.status) && clockIsStillPlaying(setup, play, entry, isClockPlaying);
    entries.push(entry);
    yield;
  }
  if ((pendingActor(setup, state) && !isPaused(setup, state)) || isClockPlaying) {
    throw recordFault(state.seq + 1, 'it is missing: the log is cut off in the middle of a turn');
  }
  return { entries, state };
}
