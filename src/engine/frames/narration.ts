import { SHARED_REASONS } from '../core/reasons';
import type { Ruleset } from '../core/ruleset';
import type { Seat } from '../core/vocabulary';
import { winnerOf } from '../referee/ending';
import { isSharedEvent, moveIn, type Entry, type ThrowEvent } from '../referee/entry';
import type { GameState } from '../referee/state';

/** One entry, with the context that is needed to describe it. */
export interface EntryInContext {
  entry: Entry;
  before: GameState;
  after: GameState;
  /** The clock made this entry, or it is a forced move after a throw that the clock made. */
  isByClock: boolean;
  /** The entry is a move after which its seat throws again. */
  earnsThrow: boolean;
  /** Why the seat had to pass, if it did. */
  reason: string | null;
  nameOf: (seat: Seat) => string;
}

function throwSentence({ value, opening, auto }: ThrowEvent, name: string, isByClock: boolean): string {
  const purpose = opening ? 'to see who begins' : '';
  const thrownBy = isByClock ? 'The clock' : auto && 'The server';
  return [thrownBy ? `${thrownBy} throws ${value} for ${name}` : `${name} throws ${value}`, purpose]
    .filter(Boolean)
    .join(' ');
}

function actionSentence({ words }: Ruleset, { entry, isByClock, reason, nameOf }: EntryInContext): string {
  if (entry.seat === null)
    return entry.by === 'clock' ? 'The game waited too long, and is aborted' : 'The game is aborted';
  const name = nameOf(entry.seat);
  if (!isSharedEvent(entry)) {
    const told = reason ? 'has to pass' : words.deed(moveIn(entry), nameOf);
    return isByClock ? `The clock plays for ${name}, who ${told}` : `${name} ${told}`;
  }
  if (entry.type === 'throw') return throwSentence(entry, name, isByClock);
  const leaving = entry.by === 'player' ? 'leaves' : 'has gone away, and loses the seat';
  return `${name} ${{ join: 'sits down', leave: leaving, resign: 'resigns', timeout: 'runs out of time', abort: 'aborts the game' }[entry.type]}`;
}

function consequenceSentence({ before, after, nameOf }: EntryInContext): string | undefined {
  const winner = winnerOf(after);
  if (winner !== null && winnerOf(before) === null) return `${nameOf(winner)} wins.`;
  if (after.result?.reason === 'draw') return 'The game is drawn.';
  const { seat, phase } = after.play.turn;
  return after.status === 'active' && before.play.turn.phase === 'opening' && phase !== 'opening'
    ? `${nameOf(seat)} begins.`
    : undefined;
}

/**
 * The text of a frame: what was done, why a pass was forced, who wins or begins, and whether a throw follows.
 */
export function narrate(ruleset: Ruleset, context: EntryInContext): string {
  const why = context.reason && reasonsOf(ruleset)[context.reason];
  const again = context.earnsThrow && 'Another throw follows.';
  return [`${actionSentence(ruleset, context)}.`, why, consequenceSentence(context), again]
    .filter(Boolean)
    .join(' ');
}

export const reasonsOf = ({ words }: Ruleset): Record<string, string> => ({
  ...words.reasons,
  ...SHARED_REASONS,
});
