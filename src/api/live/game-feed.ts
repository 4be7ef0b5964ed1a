import { Injectable } from '@nestjs/common';
import { GameReader } from '../../domain/games/game-reader';
import type { Viewer } from '../../domain/permissions/permissions';
import type { Language } from '../../engine/core/language';
import { isLive } from '../../engine/core/vocabulary';
import type { Checkpoint } from '../../engine/frames/checkpoint';
import { NO_OUTAGE, turnDeadline } from '../../engine/referee/deadlines';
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

  /**
   * Reads the log by `seq`, so it can neither skip nor repeat. Each read checks again that the viewer may see the game.
   * With a language for `framesIn`, events have frames too.
   */
  open(
    id: string,
    viewer: Viewer,
    resumption: Resumption | undefined,
    requester: Requester,
    framesIn?: Language,
  ): Feed {
    let sent = resumption?.after;
    let checkpoint: Checkpoint | undefined;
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
        framesIn ? FRAMES_AT_ONCE : Infinity,
      );
      const framed = framesIn && (await this.frames.scheduled(requester, game, moves, framesIn, checkpoint));
      const view = await this.presenter.game(
        framed?.end ? asOf(game, framed.end.state) : game,
        viewer.caller,
      );
      [sent, sentResumedAt, checkpoint] = [view.seq, resumedAt, framed?.end ?? checkpoint];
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
