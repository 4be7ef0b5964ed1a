import { type Language, listOf, type Message } from '../core/language';
import { SHARED_REASONS } from '../core/reasons';
import type { Options, Ruleset } from '../core/ruleset';
import { letterOf, type Seat } from '../core/vocabulary';
import { winnerOf } from '../referee/ending';
import { type Entry, isSharedEntry, moveIn } from '../referee/entry';
import type { GameState, Occupant } from '../referee/state';

/** Returns a player's name, in a form that is safe to put inside a sentence. Undefined for a deleted player. */
export type NameOf = (playerId: string) => string | undefined;

/** The invisible characters that keep a name's direction to itself. */
const ISOLATES = /[\u2068\u2069]/g;

function occupantName({ playerId, bot }: Occupant, nameOf: NameOf, { say }: Language): string {
  return bot ? say(`name.bot.${bot}`) : (nameOf(playerId ?? '') ?? say('name.deleted'));
}

/**
 * Each seat's name, or null if it is empty. Seats with the same name get their letter added, as in "Amira (B)".
 */
export function seatNames({ seats }: GameState, nameOf: NameOf, language: Language): (string | null)[] {
  const names = seats.map((occupant) => occupant && occupantName(occupant, nameOf, language));
  const seen = names.map((name) => name?.replace(ISOLATES, ''));
  return names.map((name, seat) =>
    name !== null && seen.indexOf(seen[seat]) !== seen.lastIndexOf(seen[seat])
      ? language.say('name.lettered', { name, letter: letterOf(seat) })
      : name,
  );
}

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

function action({ words }: Ruleset, context: EntryInContext, language: Language): Message {
  const { entry, isByClock, reason, nameOf } = context;
  if (entry.seat === null) return [entry.by === 'clock' ? 'frame.expired' : 'frame.aborted'];
  const name = nameOf(entry.seat);
  const by = isByClock ? 'clock' : 'seat';
  if (!isSharedEntry(entry)) {
    if (reason) return ['report.forced-pass', { name, by }];
    const [key, values] = words.report(moveIn(entry), (seats) => listOf(language, seats.map(nameOf)));
    return [key, { name, by, ...values }];
  }
  if (entry.type === 'throw') {
    const values = { name, value: entry.value, by: entry.auto && !isByClock ? 'server' : by };
    return [entry.opening ? 'frame.opening-throw' : 'frame.throw', values];
  }
  if (entry.type === 'leave' && entry.by !== 'player') return ['frame.gone-away', { name }];
  return [`frame.entry.${entry.type}`, { name }];
}

function consequence({ before, after, nameOf }: EntryInContext): Message | undefined {
  const winner = winnerOf(after);
  if (winner !== null && winnerOf(before) === null) return ['frame.wins', { name: nameOf(winner) }];
  if (after.result?.reason === 'draw') return ['frame.drawn'];
  const { seat, phase } = after.play.turn;
  return after.status === 'active' && before.play.turn.phase === 'opening' && phase !== 'opening'
    ? ['frame.begins', { name: nameOf(seat) }]
    : undefined;
}

/**
 * The text of a frame, with a sentence each for what was done, why a pass was forced, who wins or begins, and
 * whether a throw follows.
 */
export function narrate(
  ruleset: Ruleset,
  options: Options,
  context: EntryInContext,
  language: Language,
): string {
  const sentences: (Message | undefined)[] = [
    action(ruleset, context, language),
    context.reason ? reasonsOf(ruleset, options)[context.reason] : undefined,
    consequence(context),
    context.earnsThrow ? ['frame.throws-again'] : undefined,
  ];
  return sentences
    .filter((sentence) => sentence !== undefined)
    .map((sentence) => language.say(...sentence))
    .join(' ');
}

export const reasonsOf = ({ words }: Ruleset, options: Options): Record<string, Message> => ({
  ...words.reasons(options),
  ...SHARED_REASONS,
});
