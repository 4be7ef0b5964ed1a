export const STATUSES = ['waiting', 'active', 'finished', 'aborted'] as const;
export type Status = (typeof STATUSES)[number];

/**
 * What the seat in turn must do: throw to decide who begins, throw for its turn, or choose a move for its
 * throw.
 */
export const PHASES = ['opening', 'throw', 'choose'] as const;
export type Phase = (typeof PHASES)[number];

/** Who made a log entry. `rules` is the service itself, as for a forced move. */
export const ACTORS = ['player', 'rules', 'bot', 'clock'] as const;
export type Actor = (typeof ACTORS)[number];

export const REASONS = ['completed', 'resignation', 'timeout', 'draw'] as const;
export type Reason = (typeof REASONS)[number];

/** The ways in which a seat goes out of the game before it gets home. */
export const FALLS = ['eaten', 'resigned', 'timed-out'] as const;
export const OUTCOMES = ['home', 'unfinished', ...FALLS] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const COLORS = ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'black', 'white'] as const;
export type Color = (typeof COLORS)[number];

export const BOTS = ['random', 'casual', 'expert'] as const;
export type Bot = (typeof BOTS)[number];

export const DICE_MODES = ['fair', 'seeded', 'manual'] as const;
export type DiceMode = (typeof DICE_MODES)[number];

export const TIMEOUT_ACTIONS = ['forfeit', 'auto'] as const;
export type TimeoutAction = (typeof TIMEOUT_ACTIONS)[number];

/**
 * The values of `until`, with which a player asks the server to throw for them. `choice`: until they have a
 * choice of moves.
 */
export const UNTIL_VALUES = ['choice'] as const;
export type Until = (typeof UNTIL_VALUES)[number];

export type Seat = number;

export const MAX_SEATS = 8;
/** A letter tells the seats apart without colour, and is not mistaken for a space's number. */
export const letterOf = (seat: Seat): string => 'ABCDEFGH'[seat];

export const MAX_ENTRIES = 10_000;
export const MAX_TURN_SECONDS = 604_800;
export const MAX_RESERVE_SECONDS = 30 * 86_400;
export const NONCE_PATTERN = /^[A-Za-z0-9_-]{1,64}$/;

export const isLive = (status: Status): boolean => status === 'waiting' || status === 'active';

const EVERY_SEAT = Array.from({ length: MAX_SEATS }, (_, seat) => seat);

export const allSeats = (seatCount: number): Seat[] => EVERY_SEAT.slice(0, seatCount);

export const ABORT_CAUSES = ['declined', 'expired', 'abandoned', 'player', 'operator', 'too-long'] as const;
export type AbortCause = (typeof ABORT_CAUSES)[number];
