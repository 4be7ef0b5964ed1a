import { Injectable } from '@nestjs/common';
import { GameReader } from '../../domain/games/game-reader';
import type { Viewer } from '../../domain/permissions/permissions';
import { isLive } from '../../engine/core/vocabulary';
import { NO_OUTAGE, turnDeadline } from '../../engine/referee/deadlines';
import type { GameState } from '../../engine/referee/state';
import { invalidParameter } from '../../platform/errors/problem';
import type { Requester } from '../../platform/scheduling/requester';
import { asOf } from '../../store/games/game';
import { Uptime } from '../../store/uptime/uptime';
import { FramesService } from '../frames/frames.service';
import { GamePresenter } from '../games/game-presenter';
import type { Feed, FeedBatch } from './streamer';

/** Frames are large, so a backlog of them is sent in parts. */
const FRAMES_AT_ONCE = 400;

/** Where a stream resumes, and the parameter that said so. */
export interface Resumption {
  after: number;
  parameter: string;
}

@Injectable()
export class GameFeed {
  constructor(
    private readonly reader: GameReader,
    private readonly presenter: GamePresenter,
    private readonly uptime: Uptime,
    private readonly frames: FramesService,
  ) {}

  /** Reads the log by `seq`, so it can neither skip nor repeat. Each read checks again that the viewer may see the game. */
  open(
    id: string,
    viewer: Viewer,
    resumption: Resumption | undefined,
    requester: Requester,
    withFrames = false,
  ): Feed {
    let sent = resumption?.after;
    let framedState: GameState | undefined;
    let sentResumedAt = NO_OUTAGE;
    const read = async (): Promise<FeedBatch> => {
      const game = await this.reader.find(id, viewer);
      const { seq, status } = game.state;
      if (resumption && resumption.after > seq)
        throw invalidParameter(resumption.parameter, `must be from 0 to ${seq}, the game's seq`);
      const isLast = !isLive(status);
      // An outage moves the deadline without adding an entry, and the stream must still report it.
      const resumedAt = await this.uptime.knownResumedAt();
      const deadlineAfter = (outage: number): number | null => turnDeadline(game.setup, game.state, outage);
      if (sent === seq && deadlineAfter(resumedAt) === deadlineAfter(sentResumedAt))
        return { events: [], isLast };

      const moves = await this.reader.scheduledEntries(
        requester,
        game,
        sent ?? seq,
        withFrames ? FRAMES_AT_ONCE : Infinity,
      );
      const framed = withFrames
        ? await this.frames.scheduled(requester, game, moves, framedState)
        : undefined;
      const view = await this.presenter.game(framed ? asOf(game, framed.state) : game, viewer.caller);
      [sent, sentResumedAt, framedState] = [view.seq, resumedAt, framed?.state];
      const hasMore = sent < seq;
      return {
        events: [{ id: sent, data: { moves, frames: framed?.frames, game: view } }],
        hasMore,
        isLast: isLast && !hasMore,
      };
    };
    return { read };
  }
}
