import type { Bot } from '../engine/core/vocabulary';
import type { World } from '../engine/referee/referee';
import type { Analyst } from '../solver/analyst';
import { pickAtRandom, pickMove } from '../solver/strategies';
import { botRandomFrom } from './dice';

export const needsSolver = (bot: Bot): boolean => bot !== 'random';

/**
 * How the bots choose their moves in one game. Their random choices follow from the game's seed. `getAnalyst` is called
 * only when a bot that needs the solver has a choice.
 */
export function chooserFor(seed: string, getAnalyst: () => Analyst): World['choose'] {
  let analyst: Analyst | undefined;
  return (bot, { play, throwCount }, moves) => {
    // The expert leaves nothing to chance, and the hash would cost more than its choice.
    const random = bot === 'expert' ? 0 : botRandomFrom(seed, throwCount);
    return needsSolver(bot)
      ? pickMove(bot, (analyst ??= getAnalyst()), play, moves, random)
      : pickAtRandom(moves, random);
  };
}
