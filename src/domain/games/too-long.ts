/** A write outside the scheduler would make or replay too many entries. Nothing was stored: do it again in a slot. */
export class TooLong extends Error {}
