import type { Message } from './language';

/** The reasons that any game may give for refusing a move. A ruleset adds its own. */
export const SHARED_REASONS = {
  'must-throw': ['reason.must-throw'],
  'must-choose': ['reason.must-choose'],
  'must-move': ['reason.must-move'],
  'no-such-move': ['reason.no-such-move'],
  'no-such-piece': ['reason.no-such-piece'],
  'wrong-detail': ['reason.wrong-detail'],
  'wrong-faces': ['reason.wrong-faces'],
  'server-throws': ['reason.server-throws'],
  'players-throw': ['reason.players-throw'],
  'no-turns-left': ['reason.no-turns-left'],
} satisfies Record<string, Message>;

export type SharedReason = keyof typeof SHARED_REASONS;

/** Why a move is illegal: a stable code for programs, and a message about this particular move for people. */
export interface Breach<R extends string = string> {
  reason: R | SharedReason;
  detail: string;
}

export const breach = <R extends string>(reason: R, detail: string): { reason: R; detail: string } => ({
  reason,
  detail,
});
