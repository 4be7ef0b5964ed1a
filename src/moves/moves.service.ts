import { Injectable } from '@nestjs/common';
import type { Language } from '../engine/core/language';
import { isLive } from '../engine/core/vocabulary';
import { isPaused } from '../engine/referee/deadlines';
import type { Entry } from '../engine/referee/entry';
import type { Update } from '../games/game';
import { GamePresenter, type UpdateView } from '../games/game-presenter';
import { GameReader } from '../games/game-reader';
import type { AuthenticatedViewer, Viewer } from '../games/permissions';
import { type Action, mustWait } from '../games/writing/decider';
import { GameWriter } from '../games/writing/game-writer';
import type { RetryKey } from '../games/writing/idempotency-key.entity';
import { Problem } from '../platform/errors/problem';
import { type Page, pageOf, seqAfter, seqCursor } from '../platform/http/page';
import type { Requester } from '../platform/scheduling/requester';
import { Scheduler } from '../platform/scheduling/scheduler';
import { gameTopic } from '../platform/wakeups/topics';
import { Wakeups, type Watch } from '../platform/wakeups/wakeups';
import { Credentials } from '../players/auth/credentials';
import { type Caller, OPERATOR } from '../players/caller';
import { FramesService } from './frames/frames.service';
import { submitRequest } from './move-request';
import { checkFieldsFitType, type ListMovesQuery, type MoveDto } from './moves.dto';

/** A round of eight seats has fewer entries than this. */
const MAX_QUICK_ENTRIES = 100;

interface MoveContext {
  key?: RetryKey;
  requester: Requester;
  arrivedAt: number;
  /** With a language, the answer has frames too. */
  framesIn?: Language;
}

@Injectable()
export class MovesService {
  constructor(
    private readonly reader: GameReader,
    private readonly writer: GameWriter,
    private readonly presenter: GamePresenter,
    private readonly credentials: Credentials,
    private readonly frames: FramesService,
    private readonly scheduler: Scheduler,
    private readonly wakeups: Wakeups,
  ) {}

  /**
   * An ordinary move is made at once. One that leads to many entries, or needs a solver table, waits for a slot. If a
   * clock runs, the move is stored before that wait, and only its follow-ups after it.
   */
  async make(
    gameId: string,
    viewer: AuthenticatedViewer,
    move: MoveDto,
    { key, requester, arrivedAt, framesIn }: MoveContext,
  ): Promise<UpdateView> {
    checkFieldsFitType(move);
    const { caller } = viewer;
    const action: Action = (referee, game) => submitRequest(referee, game, caller.id, move);
    const update = (caller: Caller, maxEntries?: number): Promise<Update> =>
      this.writer.update(gameId, { ...viewer, caller }, action, { key, arrivedAt, maxEntries });
    let stored: Update | undefined;
    try {
      const maxEntries = MAX_QUICK_ENTRIES;
      stored =
        (await this.writer.updateFromCache(gameId, viewer, action, { key, arrivedAt, maxEntries })) ??
        undefined;
      stored ??= await update(await this.credentials.recheck(caller), maxEntries);
    } catch (error) {
      if (!mustWait(error)) throw error;
    }
    if (stored && !isPaused(stored.game.setup, stored.game.state))
      return this.answer(stored, caller, framesIn);
    const scheduled = this.scheduler
      .run(requester, async () => {
        stored ??= await update(await this.credentials.identifyAgain(caller));
        return this.answer(await this.writer.resume(stored), caller, framesIn);
      })
      .catch((error: unknown) => {
        // The move is stored, so it must not be refused because the queue is full. The sweeper makes its follow-ups.
        if (stored && error instanceof Problem) return this.answer(stored, caller, framesIn);
        throw error;
      });
    if (!stored) return scheduled;
    const watch = this.wakeups.watch(gameTopic(gameId));
    const overtaken = this.untilResumed(stored, watch)
      .catch(() => undefined)
      .then((resumed) => (resumed ? this.answer(resumed, caller, framesIn) : scheduled));
    return Promise.race([scheduled, overtaken]).finally(() => watch.close());
  }

  /** With a watch, an empty answer is held until an entry comes or the watch closes. */
  async list(
    gameId: string,
    viewer: Viewer,
    query: ListMovesQuery,
    requester: Requester,
    watch?: Watch,
  ): Promise<Page<Entry>> {
    const afterSeq = seqAfter(query) ?? 0;
    let game = await this.reader.find(gameId, viewer);
    while (game.state.seq <= afterSeq && isLive(game.state.status) && (await watch?.next())) {
      game = await this.reader.find(gameId, viewer);
    }
    return pageOf(
      await this.reader.scheduledEntries(requester, game, afterSeq, query.limit + 1),
      query.limit,
      seqCursor,
    );
  }

  async read(gameId: string, viewer: Viewer, seq: number): Promise<Entry> {
    const game = await this.reader.find(gameId, viewer);
    if (seq < 1 || seq > game.state.seq)
      throw new Problem('not-found', `there is no entry ${seq}: this log runs from 1 to ${game.state.seq}`);
    return (await this.reader.entries(game, seq - 1, 1))[0];
  }

  /** A sweeper may end the pause first, which starts the next clock. The answer must then wait no longer. */
  private async untilResumed(paused: Update, watch: Watch): Promise<Update | undefined> {
    while (await watch.next()) {
      const { state } = await this.reader.findToChange(paused.game.id, { caller: OPERATOR });
      if (state.seq > paused.game.state.seq && state.status === 'active') return this.writer.resume(paused);
    }
    return undefined;
  }

  /** It waits for no slot, since the next decision's time is running. */
  private async answer(update: Update, caller: Caller, framesIn?: Language): Promise<UpdateView> {
    if (!framesIn) return this.presenter.update(update, caller);
    const { frames } = await this.frames.of(update.game, update.moves, framesIn);
    return { ...(await this.presenter.update(update, caller)), frames };
  }
}
