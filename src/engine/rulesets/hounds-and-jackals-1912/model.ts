import { integer, object } from '../../../platform/schema/shorthands';
import { GOAL, moveSchemas } from '../hounds-and-jackals/model';

/**
 * A link sends a bead that lands on it backwards. This maps the space where each link begins to its far end.
 */
export const LINKS: ReadonlyMap<number, number> = new Map([
  [20, 6],
  [10, 8],
]);
export const LUCKY_SPACES: readonly number[] = [15, 25];
const HIGHEST_THROW = 4;

export const MOVE_SCHEMAS = Object.values({
  ...moveSchemas,
  enter: object({ ...moveSchemas.enter.properties, to: integer(1, HIGHEST_THROW) }),
  bearOff: object({ ...moveSchemas.bearOff.properties, from: integer(GOAL - HIGHEST_THROW, GOAL - 1) }),
});
