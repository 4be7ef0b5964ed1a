import { Injectable } from '@nestjs/common';
import type { Bot } from '../engine/core/vocabulary';
import type { World } from '../engine/referee/referee';
import type { Setup } from '../engine/referee/state';
import type { Analyst } from '../solver/analyst';
import { pickAtRandom, pickMove } from '../solver/strategies';
import { botRandomFrom } from './dice';
import { RaceTables } from './race-tables/race-tables';

const needsSolver = (bot: Bot): boolean => bot !== 'random';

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

@Injectable()
export class Bots {
  constructor(private readonly tables: RaceTables) {}

  /**
   * Gets ready for the bots of a new game, by starting to build their table. A game whose `start` the table must
   * vouch for waits for it, by throwing `NotReady`.
   */
  prepare(setup: Setup, creatorId: string, bots: Bot[]): void {
    if (!bots.some(needsSolver)) return;
    if (setup.start) this.tables.analystFor(setup);
    else this.tables.buildAhead(setup, creatorId);
  }

  /** How the bots choose their moves in one game. A choice throws `NotReady` if it needs a table that is not built. */
  chooser(setup: Setup, seed: string): World['choose'] {
    return chooserFor(seed, () => this.tables.analystFor(setup));
  }
}
