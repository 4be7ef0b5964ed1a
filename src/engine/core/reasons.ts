/** The reasons that any game may give for refusing a move. A ruleset adds its own. */
export const SHARED_REASONS = {
  'must-throw': 'Throw before you move.',
  'must-choose': 'Play the throw that you have before you throw again.',
  'must-move': 'A seat that has a move must make one.',
  'no-such-move': 'The rules have no such move for this throw.',
  'no-such-piece': 'You have no piece there.',
  'wrong-detail': 'That move exists, but not as it was described.',
  'wrong-faces': 'The dice or sticks of this throw cannot show those faces.',
  'server-throws': 'In this game the server throws.',
  'players-throw': 'In this game the players throw for themselves.',
  'no-turns-left': 'That seat takes no more turns.',
} as const;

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
