import { type Frame, isLive } from 'taba-client';
import { Store } from '../common/store';
import { stepsOf } from './animation';
import { piecesOf, type Piece } from './pieces';
import type { Pace } from './public';
import type { Session } from './session';
import { PACES } from './settings';

/** How long a frame stays before the next: one in which nothing moved, and one whose pieces have just arrived. */
const STILL_MS = 450;
const ARRIVED_MS = 200;
const JUMP_MS = 125;

export interface PlaybackState {
  /** The one frame from which all the words on screen come. It changes when the next one's pieces have arrived. */
  frame: Frame;
  /** Its pieces, or those of the next frame on their way. */
  pieces: Piece[];
  /** How long the pieces take to get there. */
  moveMs: number;
  isPlaying: boolean;
  /** The latest frame that has been shown. */
  furthest: number;
}

const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Which frame of a session is on screen, both while a game is played and in its replay. */
export class Playback extends Store<PlaybackState> {
  pace: Pace = 'normal';
  private timer?: number;

  constructor(
    private readonly session: Session,
    seq = Infinity,
  ) {
    const { game, frames } = session.table;
    const frame = frames[Math.min(seq, game.seq)];
    super({ frame, pieces: piecesOf(frame), moveMs: 0, isPlaying: false, furthest: game.seq });
  }

  /** The game has ended, and its end has been shown. */
  get isOver(): boolean {
    const { game } = this.session.table;
    return !isLive(game) && this.state.furthest === game.seq;
  }

  /** The viewer chooses the frame, and new moves do not change it. */
  get isReplay(): boolean {
    return this.isOver || Boolean(this.session.settings.isReplay);
  }

  /** Stops at a frame, or at the nearest that there is. */
  seek(seq: number): void {
    this.stop();
    this.show(Math.max(0, Math.min(Math.round(seq) || 0, this.session.table.game.seq)));
    this.set({ isPlaying: false, moveMs: JUMP_MS * PACES[this.pace] });
  }

  /** Shows each frame in order, up to the latest. */
  async play(): Promise<void> {
    if (this.state.isPlaying || this.isAtEnd) return;
    this.set({ isPlaying: true });
    while (!this.isAtEnd) {
      if (this.share === 0) return this.seek(Infinity);
      await this.playNext();
    }
    this.set({ isPlaying: false });
  }

  /** `play` only ever waits for this timer, so it goes no further. */
  stop(): void {
    clearTimeout(this.timer);
  }

  private get isAtEnd(): boolean {
    return this.state.frame.seq === this.session.table.game.seq;
  }

  private get share(): number {
    const share = PACES[this.pace];
    if (this.isReplay) return share || PACES.fast;
    if (document.hidden) return 0;
    // Watching must not use up the time on one's own clock.
    return this.session.table.game.clock && this.session.isMyTurn ? Math.min(share, PACES.fast) : share;
  }

  private wait(ms: number): Promise<void> {
    return new Promise((wake) => (this.timer = setTimeout(wake, ms)));
  }

  private async playNext(): Promise<void> {
    const { share } = this;
    const { frames, ruleset } = this.session.table;
    const { seq, motions } = frames[this.state.frame.seq + 1];
    const steps = prefersStillness() ? [] : stepsOf(ruleset.board, this.state.pieces, motions);
    for (const { pieces, ms } of steps) {
      this.set({ pieces, moveMs: ms * share });
      await this.wait(ms * share);
    }
    this.show(seq);
    if (!this.isAtEnd) await this.wait((steps.length > 0 ? ARRIVED_MS : STILL_MS) * share);
  }

  private show(seq: number): void {
    const frame = this.session.table.frames[seq];
    this.set({ frame, pieces: piecesOf(frame), furthest: Math.max(this.state.furthest, seq) });
  }
}
