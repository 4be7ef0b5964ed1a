import { Injectable } from '@nestjs/common';
import type { Bot } from '../engine/core/vocabulary';
import type { World } from '../engine/referee/referee';
import type { Setup } from '../engine/referee/state';
import { RaceTables } from './race-tables/race-tables';
import { chooserFor, needsSolver } from './chooser';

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
