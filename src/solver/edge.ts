/**
 * A move in the race graph, packed into one number so that millions fit in a typed array. The lowest bit says
 * whether the seat throws again, and the other bits are the number of the position that the move leads to.
 * survival.ts uses edges directly as array indexes, which saves unpacking them in its inner loop.
 */
export type Edge = number;

export const EDGES_PER_POSITION = 2;

/** The edge that leads to a position and ends the turn. */
export const turnEndsAt = (position: number): Edge => EDGES_PER_POSITION * position;

/** The edge that leads to a position and earns another throw in the same turn. */
export const throwsAgainAt = (position: number): Edge => EDGES_PER_POSITION * position + 1;

export const targetOf = (edge: Edge): number => edge >> 1;

export const isExtraThrow = (edge: Edge): boolean => (edge & 1) === 1;
