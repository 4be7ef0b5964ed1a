import type { SharedReason } from '../core/reasons';

export type RefusalCode =
  | 'not-seated'
  | 'not-allowed'
  | 'game-not-active'
  | 'stale-seq'
  | 'not-your-turn'
  | 'game-full'
  | 'seat-taken'
  | 'already-seated'
  | 'color-taken'
  | 'illegal-move'
  | 'ambiguous-move';

/** Thrown when the rules forbid a command. The message names the rule. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly reason?: string,
  ) {
    super(message);
  }
}

export const illegal = (reason: SharedReason, detail: string): Refusal =>
  new Refusal('illegal-move', detail, reason);
