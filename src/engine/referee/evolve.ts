import type { Move, Position, Step } from '../core/ruleset';
import type { Seat } from '../core/vocabulary';
import { rulesetOf } from '../rulesets/catalogue';
import { updateAutoThrow } from './auto-throw';
import { resultOf } from './ending';
import { type Entry, type ExitEntry, isPlayEntry, isSharedEntry, type ThrowEntry } from './entry';
import {
  type Contender,
  type Fall,
  type GameState,
  initialState,
  type Occupant,
  type Play,
  type Rules,
  type Setup,
} from './state';

// The opening decides who begins. Each seat (a "contender") throws one die, and those tied for the highest
// throw again.

/** The contender who throws next, unless all have thrown. */
export const nextToThrow = (contenders: Contender[]): Contender | undefined =>
  contenders.find((contender) => contender.value === null);

/** Whose throw is next among these contenders, or who begins once that is settled. */
function settleOpening(contenders: Contender[]): Pick<Play, 'turn' | 'opening'> {
  if (contenders.length === 1) return { turn: { seat: contenders[0].seat, phase: 'throw' }, opening: [] };

  const next = nextToThrow(contenders);
  if (next) return { turn: { seat: next.seat, phase: 'opening' }, opening: contenders };

  const highest = Math.max(...contenders.map((contender) => contender.value ?? 0));
  const tied = contenders.filter((contender) => contender.value === highest);
  return settleOpening(tied.map(({ seat }) => ({ seat, value: null })));
}

function turnAfter(setup: Rules, position: Position, seat: Seat): Play['turn'] {
  const ruleset = rulesetOf(setup);
  for (let offset = 1; offset < setup.seatCount; offset++) {
    const next = (seat + offset) % setup.seatCount;
    if (ruleset.takesTurns(position, next)) return { seat: next, phase: 'throw' };
  }
  return { seat, phase: 'throw' };
}

// `afterThrow` and `afterMove` list every field instead of spreading `play`. A review calls them thousands of
// times, and spreading is far slower.

export function afterThrow(
  play: Play,
  { seat, faces, value }: Pick<ThrowEntry, 'seat' | 'faces' | 'value'>,
): Play {
  const { turn, opening }: Pick<Play, 'turn' | 'opening'> =
    play.turn.phase === 'opening'
      ? settleOpening(
          play.opening.map((contender) => (contender.seat === seat ? { seat, value } : contender)),
        )
      : { turn: { seat, phase: 'choose' }, opening: play.opening };
  return {
    position: play.position,
    turn,
    lastThrow: { seat, faces, value },
    opening,
    home: play.home,
    fallen: play.fallen,
  };
}

/** Plays a legal move of the seat in turn. An extra throw is dropped if the seat takes no more turns. */
export function stepOf(
  setup: Rules,
  { position, turn: { seat }, lastThrow }: Play,
  move: Move,
): Step<Position> {
  const ruleset = rulesetOf(setup);
  const step = ruleset.play(setup.options, position, seat, move, lastThrow?.value ?? NaN);
  return step.throwsAgain && !ruleset.takesTurns(step.position, seat)
    ? { ...step, throwsAgain: false }
    : step;
}

/** Whether the entry's seat is still in the same turn afterwards. `play` is the play before the entry. */
export const turnGoesOn = (setup: Rules, play: Play, entry: Entry): boolean =>
  isSharedEntry(entry)
    ? entry.type === 'throw' && !entry.opening
    : Boolean(stepOf(setup, play, entry).throwsAgain);

/** The play after the seat in turn makes a legal move. */
export function afterMove(setup: Rules, play: Play, move: Move, step = stepOf(setup, play, move)): Play {
  const { seat } = play.turn;
  const { position, cameHome, throwsAgain, eaten } = step;
  return {
    position,
    turn: throwsAgain ? { seat, phase: 'throw' } : turnAfter(setup, position, seat),
    lastThrow: play.lastThrow,
    opening: play.opening,
    home: cameHome ? [...play.home, seat] : play.home,
    fallen: eaten
      ? [...play.fallen, ...eaten.map((seats): Fall => ({ seats, outcome: 'eaten' }))]
      : play.fallen,
  };
}

function afterWithdrawal(setup: Setup, play: Play, { seat, type }: ExitEntry): Play {
  const position = rulesetOf(setup).withdraw(play.position, seat);
  const fall: Fall = { seats: [seat], outcome: type === 'timeout' ? 'timed-out' : 'resigned' };
  // A seat that is already home keeps its place.
  const withdrawn = {
    ...play,
    position,
    fallen: play.home.includes(seat) ? play.fallen : [...play.fallen, fall],
  };
  if (play.turn.phase === 'opening') {
    return { ...withdrawn, ...settleOpening(play.opening.filter((contender) => contender.seat !== seat)) };
  }
  return play.turn.seat === seat ? { ...withdrawn, turn: turnAfter(setup, position, seat) } : withdrawn;
}

function withOccupant(state: GameState, seat: Seat, occupant: Occupant | null): Partial<GameState> {
  const seats = state.seats.with(seat, occupant);
  return { seats, status: seats.includes(null) ? 'waiting' : 'active' };
}

function withPlay(setup: Setup, play: Play): Partial<GameState> {
  const result = resultOf(setup, play);
  return { play, result, status: result ? 'finished' : 'active' };
}

function changesBy(setup: Setup, state: GameState, entry: Entry, step?: Step<Position>): Partial<GameState> {
  if (!isSharedEntry(entry)) return withPlay(setup, afterMove(setup, state.play, entry, step));
  switch (entry.type) {
    case 'join':
      return withOccupant(state, entry.seat, {
        playerId: entry.playerId ?? null,
        bot: entry.bot ?? null,
        color: entry.color,
      });
    case 'leave':
      return withOccupant(state, entry.seat, null);
    case 'throw':
      return {
        play: afterThrow(state.play, entry),
        throwCount: state.throwCount + 1,
        nonce: entry.nonce ?? state.nonce,
        underway: state.underway || !entry.opening,
      };
    case 'resign':
    case 'timeout': {
      const play = afterWithdrawal(setup, state.play, entry);
      // When another seat resigns, the clock of the seat in turn does not restart.
      const isSameDecision =
        play.turn.seat === state.play.turn.seat && play.turn.phase === state.play.turn.phase;
      return { ...withPlay(setup, play), ...(isSameDecision && { decisionSince: state.decisionSince }) };
    }
    case 'abort':
      return { status: 'aborted' };
  }
}

/**
 * Applies one log entry to a game's state. It checks nothing: the entry must have come from `decide`. If the
 * entry is a move and the caller already has its `stepOf`, passing that as `step` saves playing it again.
 */
export function evolve(setup: Setup, state: GameState, entry: Entry, step?: Step<Position>): GameState {
  const next = {
    ...state,
    seq: entry.seq,
    decisionSince: entry.at,
    updatedAt: entry.at,
    ...changesBy(setup, state, entry, step),
  };
  const { seat, reserveUsedMs } = entry;
  const occupant = seat !== null && next.seats[seat];
  if (reserveUsedMs && occupant)
    next.seats = next.seats.with(seat, {
      ...occupant,
      reserveUsedMs: (occupant.reserveUsedMs ?? 0) + reserveUsedMs,
    });
  return isPlayEntry(entry) ? updateAutoThrow(setup, next, entry) : next;
}

export const replay = (setup: Setup, entries: readonly Entry[], from = initialState(setup)): GameState =>
  entries.reduce((state, entry) => evolve(setup, state, entry), from);
