import { GOAL, type Side } from '../hounds-and-jackals/model';
import { LINKS } from './model';

const FIRST_FAR_END = Math.min(...LINKS.values());

/**
 * A bead stays at the start of a link only if another bead of its side stood on the far end when it landed.
 * That other bead must now be at the far end or beyond it, or off the board.
 */
export function whyCannotRest({ track, off }: Side): string | null {
  if (track.includes(GOAL)) return `has a bead on ${GOAL}, which a bead leaves as it lands`;
  const onLink = track.find((space) => LINKS.has(space));
  const couldHaveBlockedLink = off > 0 || track.some((space) => space >= FIRST_FAR_END && !LINKS.has(space));
  return onLink && !couldHaveBlockedLink
    ? `has a bead on ${onLink}, where one stays only if another has stood at the link's far end`
    : null;
}
