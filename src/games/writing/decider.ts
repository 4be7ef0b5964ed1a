import { Injectable } from '@nestjs/common';
import type { Steps } from '../../engine/core/steps';
import type { Bot } from '../../engine/core/vocabulary';
import { legalMoves } from '../../engine/referee/legal-moves';
import { Referee } from '../../engine/referee/referee';
import { Refusal } from '../../engine/referee/refusal';
import { Clock } from '../../platform/clock';
import { Problem } from '../../platform/errors/problem';
import { inSlices } from '../../platform/scheduling/in-slices';
import { NotReady } from '../../platform/scheduling/scheduler';
import { Bots } from '../../rulesets/bots';
import { facesFrom } from '../../rulesets/dice';
import { Uptime } from '../deadlines/uptime';
import type { Game } from '../game';
import type { Change } from './change';

/** A write outside the scheduler would make or replay too many entries. Nothing was stored: do it again in a slot. */
export class TooLong extends Error {}

/** Whether a write outside the scheduler can go on only after a wait: for a slot, or for a solver table. */
export const mustWait = (error: unknown): boolean => error instanceof TooLong || error instanceof NotReady;

/** What a write does to a game, as commands to its referee. It may throw a `Refusal` or a `Problem`. */
export type Action = (referee: Referee, game: Game) => void;

interface DecideOptions {
  /** The bots that the action will seat. */
  newBots?: Bot[];
  /** Throw `TooLong` rather than make more entries than this. */
  maxEntries?: number;
  /** For a move. In a game with a clock, it stops before a follow-up that must wait, which pauses the game. */
  arrivedAt?: number;
}

/** Adds what a client needs to recover: where the game stands and, after a bad move, which ones are legal. */
function problemAbout({ setup, state }: Game, refusal: Refusal | Problem): Problem {
  const { code, message } = refusal;
  return new Problem(code, message, {
    seq: state.seq,
    reason: refusal instanceof Refusal ? refusal.reason : undefined,
    ...((code === 'illegal-move' || code === 'ambiguous-move') && { legalMoves: legalMoves(setup, state) }),
  });
}

function* followUpsOf(referee: Referee, maxEntries: number): Steps<void> {
  for (const step of referee.followUps()) {
    if (referee.entries.length > maxEntries) throw new TooLong();
    yield step;
  }
}

/** Runs actions through the pure engine, giving it the time, the dice and the bots. It stores nothing. */
@Injectable()
export class Decider {
  constructor(
    private readonly bots: Bots,
    private readonly clock: Clock,
    private readonly uptime: Uptime,
  ) {}

  async decide(
    game: Game,
    action: Action,
    { newBots = [], maxEntries = Infinity, arrivedAt }: DecideOptions = {},
  ): Promise<Change> {
    const seed = game.seed ?? '';
    this.bots.prepare(game.setup, game.createdBy, newBots);
    const downtime = game.setup.clock?.reserveSeconds ? await this.uptime.downtime() : undefined;
    const referee = new Referee(game.setup, game.state, {
      now: this.clock.now(),
      arrivedAt,
      downtime,
      faces: (thrower, throwNumber, nonce) => facesFrom(seed, thrower, throwNumber, nonce),
      choose: this.bots.chooser(game.setup, seed),
    });
    try {
      action(referee, game);
    } catch (error) {
      throw error instanceof Refusal || error instanceof Problem ? problemAbout(game, error) : error;
    }
    try {
      await inSlices(followUpsOf(referee, maxEntries));
    } catch (error) {
      if (!(arrivedAt !== undefined && game.setup.clock && mustWait(error))) throw error;
    }
    const abortedBecause = game.abortedBecause ?? referee.abortedBecause;
    return {
      before: game,
      game: { ...game, state: referee.state, abortedBecause },
      moves: referee.entries,
      abortedBy: referee.abortedBy,
    };
  }
}
