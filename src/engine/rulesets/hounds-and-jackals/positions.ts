import { bridgesIn, type HoundsOptions, type HoundsPosition, type Side } from './model';

export const isHome = (side: Side): boolean => side.waiting === 0 && side.track.length === 0;

export function whyOnABridge({ track }: Side, options: HoundsOptions): string | null {
  const foot = track.find((space) => bridgesIn(options).has(space));
  return foot ? `has a bead on ${foot}, the foot of a bridge, where no bead rests` : null;
}

function whyImpossibleSide({ waiting, track, off }: Side, beads: number): string | null {
  const count = waiting + track.length + off;
  if (count !== beads)
    return `has ${count} ${count === 1 ? 'bead' : 'beads'} in all, but the option "beads" is ${beads}`;

  const shared = track.find((space, index) => track.indexOf(space) !== index);
  if (shared) return `has two beads on ${shared}, and a space holds one`;
  return track.some((space, index) => index > 0 && space < track[index - 1])
    ? 'has a track that is not ascending'
    : null;
}

/**
 * Shared by both forms of the game. Each passes a `whyCannotRest` that checks for beads on spaces where its
 * rules leave none.
 */
export function whyImpossible(
  options: HoundsOptions,
  { sides }: HoundsPosition,
  whyCannotRest: (side: Side, options: HoundsOptions) => string | null,
): string | null {
  for (const [seat, side] of sides.entries()) {
    const fault = whyImpossibleSide(side, options.beads) ?? whyCannotRest(side, options);
    if (fault) return `seat ${seat} ${fault}`;
  }
  return sides.every(isHome)
    ? 'both seats have borne off every bead, but the game ends with the first'
    : null;
}
