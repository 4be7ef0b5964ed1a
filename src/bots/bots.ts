import { Injectable } from '@nestjs/common';
import { whimFrom } from '../dice/dice';
import type { World } from '../engine/referee';
import type { Setup } from '../engine/state';
import type { Bot } from '../engine/vocabulary';

@Injectable()
export class Bots {
  /** How these bots choose in one game. Their whims follow from its seed. */
  chooser(_setup: Setup, seed: string, _bots: Bot[]): Promise<World['choose']> {
    return Promise.resolve(
      (_bot, state, moves) => moves[Math.floor(whimFrom(seed, state.throwCount) * moves.length)],
    );
  }
}
