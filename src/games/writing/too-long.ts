import { NotReady } from '../../platform/scheduling/scheduler';

/** A write outside the scheduler would make or replay too many entries. Nothing was stored: do it again in a slot. */
export class TooLong extends Error {}

/** Whether a write outside the scheduler can go on only after a wait: for a slot, or for a solver table. */
export const mustWait = (error: unknown): boolean => error instanceof TooLong || error instanceof NotReady;
