import { Injectable } from '@nestjs/common';
import type { Bot } from '../../engine/core/vocabulary';
import type { World } from '../../engine/referee/referee';
import type { Setup } from '../../engine/referee/state';
import { RaceTables } from '../race-tables/race-tables';
import { chooserFor, needsSolver } from './chooser';

@Injectable()
export class Bots {
  constructor(private readonly tables: RaceTables) {}

  /**
   * Gets ready for the bots of a new game, by starting to build their table. Two kinds of game wait for it, by throwing
   * `NotReady`: one whose `start` the table must vouch for, and one whose clock would run during the wait.
   */
  prepare(setup: Setup, creatorId: string, bots: Bot[]): void {
    if (!bots.some(needsSolver)) return;
    if (setup.start || setup.clock) this.tables.analystFor(setup);
    else this.tables.buildAhead(setup, creatorId);
  }

  /** How the bots choose their moves in one game. A choice throws `NotReady` if it needs a table that is not built. */
  chooser(setup: Setup, seed: string): World['choose'] {
    return chooserFor(seed, () => this.tables.analystFor(setup));
  }
}
