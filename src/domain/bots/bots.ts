import { Injectable } from '@nestjs/common';
import type { Bot } from '../../engine/core/vocabulary';
import type { World } from '../../engine/referee/referee';
import type { Setup } from '../../engine/referee/state';
import { pickAtRandom, pickMove } from '../../solver/strategies';
import { botRandomFrom } from '../dice/dice';
import { RaceTables } from '../race-tables/race-tables';

@Injectable()
export class Bots {
  constructor(private readonly tables: RaceTables) {}

  /**
   * How these bots choose their moves in one game. Their random choices follow from the game's seed. Throws `NotReady`
   * if one of them needs the solver, and its table is still being built.
   */
  chooser(setup: Setup, seed: string, bots: (Bot | null | undefined)[]): World['choose'] {
    const analyst = bots.some((bot) => bot && bot !== 'random') ? this.tables.analystFor(setup) : undefined;
    return (bot, { play, throwCount }, moves) => {
      const random = botRandomFrom(seed, throwCount);
      return analyst ? pickMove(bot, analyst, play, moves, random) : pickAtRandom(moves, random);
    };
  }
}
