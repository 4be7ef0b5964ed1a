import type { Move } from '../core/ruleset';
import { runToEnd, type Steps } from '../core/steps';
import type { Thrower } from '../core/throws';
import {
  type AbortCause,
  type Actor,
  type Bot,
  isLive,
  MAX_ENTRIES,
  type Seat,
  type Until,
} from '../core/vocabulary';
import { throwsAutomatically } from './auto-throw';
import { type Downtime, isPaused, reserveUsedMs } from './deadlines';
import { type Command, decide } from './decide';
import type { Entry } from './entry';
import { evolve, turnGoesOn } from './evolve';
import { forcedMove, legalMoves } from './legal-moves';
import { botInTurn, type GameState, type Play, type Setup, throwerInTurn } from './state';

/** All that the engine needs from outside: the time, the dice and the bots' choices. */
export interface World {
  now: number;
  /** When the request had arrived, if a person's reserve is to be charged up to that and not up to `now`. */
  arrivedAt?: number;
  downtime?: Downtime;
  faces(thrower: Thrower, throwNumber: number, nonce: string): number[];
  choose(bot: Bot, state: GameState, moves: Move[]): Move;
}

/**
 * Collects the entries of one atomic write: some commands, and their follow-ups. A follow-up is an entry that needs no
 * person: a forced move, a bot's turn, or a throw that a player has left to the server. Run `followUps` after the last
 * command. It is a generator because bots may play a whole game out, and the caller may want to pause in between.
 */
export class Referee {
  readonly entries: Entry[] = [];
  /** Why these entries abort the game, and which player wanted that. The log does not say. */
  abortedBecause: AbortCause | null = null;
  abortedBy?: string;
  private readonly now: string;

  constructor(
    readonly setup: Setup,
    public state: GameState,
    private readonly world: World,
  ) {
    this.now = new Date(world.now).toISOString();
  }

  /** Applies a command, after any follow-ups of the one before. */
  submit(command: Command, by: Actor): void {
    runToEnd(this.followUps());
    if (this.entries.length > 0 && !isLive(this.state.status)) return;
    this.append(command, by);
  }

  abort(cause: AbortCause, by: Actor, playerId?: string, seat: Seat | null = null): void {
    this.submit({ type: 'abort', seat }, by);
    if (this.state.status === 'aborted' && !this.abortedBecause)
      [this.abortedBecause, this.abortedBy] = [cause, playerId];
  }

  /** Plays on up to a person's next decision, and yields after each entry. */
  *followUps(): Steps<void> {
    while (this.entries.length > 0 && this.followUp()) yield;
  }

  /** Applies a command, and nothing before or after it. */
  append(command: Command, by: Actor): void {
    const { setup, state, world } = this;
    const entry: Entry = { seq: state.seq + 1, ...decide(setup, state, command), by, at: this.at };
    // A timeout takes all that is left, even if an outage came between the deadline and this entry.
    const downtime = by === 'clock' ? undefined : world.downtime;
    const used = reserveUsedMs(setup, state, entry.seat, world.arrivedAt ?? world.now, downtime);
    this.record(used > 0 ? { ...entry, reserveUsedMs: used } : entry);
  }

  /** Adds an entry that is known to be legal, and nothing that would follow from it. */
  record(entry: Entry): void {
    this.entries.push(entry);
    this.state = evolve(this.setup, this.state, entry);
  }

  /** The seat in turn's next throw, from the game's own dice. */
  throwCommand(nonce?: string, until?: Until): Command {
    const { play, throwCount } = this.state;
    const faces = this.world.faces(
      throwerInTurn(this.setup, play),
      throwCount + 1,
      nonce ?? this.state.nonce,
    );
    return { type: 'throw', seat: play.turn.seat, faces, nonce, until };
  }

  /** Does what is due: ends a pause, aborts the game, puts the seat out, or plays its turn. */
  expire(): void {
    if (isPaused(this.setup, this.state)) return void this.followUp();
    const { clock } = this.setup;
    const { seat, phase } = this.state.play.turn;
    if (this.state.status === 'waiting') return this.abort('expired', 'clock');
    if (!clock) return this.abort('abandoned', 'clock');
    if (clock.onTimeout === 'forfeit') return this.submit({ type: 'timeout', seat }, 'clock');
    if (phase === 'opening') return this.submit(this.throwCommand(), 'clock');
    this.finishTurnByClock();
  }

  private finishTurnByClock(): void {
    let before: Play;
    do {
      before = this.state.play;
      if (!this.abortIfEndless() && !this.playForcedMove()) this.append(this.botCommand('random'), 'clock');
    } while (
      isLive(this.state.status) &&
      turnGoesOn(this.setup, before, this.entries[this.entries.length - 1])
    );
  }

  private followUp(): boolean {
    return (
      isLive(this.state.status) &&
      (this.abortIfEndless() || this.playForcedMove() || this.playBot() || this.throwAutomatically())
    );
  }

  private abortIfEndless(): boolean {
    if (this.state.seq < MAX_ENTRIES - 1) return false;
    this.append({ type: 'abort', seat: null }, 'rules');
    this.abortedBecause = 'too-long';
    return true;
  }

  private playForcedMove(): boolean {
    const move = forcedMove(this.setup, this.state);
    if (move)
      this.record({
        seq: this.state.seq + 1,
        seat: this.state.play.turn.seat,
        ...move,
        by: 'rules',
        at: this.at,
      });
    return Boolean(move);
  }

  private playBot(): boolean {
    const bot = botInTurn(this.state);
    if (bot) this.append(this.botCommand(bot), 'bot');
    return Boolean(bot);
  }

  private throwAutomatically(): boolean {
    const isOrdered = throwsAutomatically(this.state);
    if (isOrdered) this.append(this.throwCommand(), 'player');
    return isOrdered;
  }

  private botCommand(bot: Bot): Command {
    const { seat, phase } = this.state.play.turn;
    if (phase !== 'choose') return this.throwCommand();
    return {
      type: 'move',
      seat,
      attempt: this.world.choose(bot, this.state, legalMoves(this.setup, this.state)),
    };
  }

  /** A log's times never run backwards, even if two instances disagree by a millisecond. */
  private get at(): string {
    return this.now > this.state.updatedAt ? this.now : this.state.updatedAt;
  }
}
