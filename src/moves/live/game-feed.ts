import { Injectable } from '@nestjs/common';
import type { Language } from '../../engine/core/language';
import { isLive } from '../../engine/core/vocabulary';
import type { Checkpoint } from '../../engine/frames/checkpoint';
import { type Downtime, NO_OUTAGE, turnDeadline } from '../../engine/referee/deadlines';
import { Uptime } from '../../games/deadlines/uptime';
import { asOf } from '../../games/game';
import { GamePresenter } from '../../games/game-presenter';
import { GameReader } from '../../games/game-reader';
import type { Viewer } from '../../games/permissions';
import { invalidParameter } from '../../platform/errors/problem';
import type { Requester } from '../../platform/scheduling/requester';
import { FramesService } from '../frames/frames.service';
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
   * If the log has lost an entry that was sent, as in a failover, it begins again at the first.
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
    /** The time of entry `sent`, which tells it from another that has taken its place. */
    let sentAt: string | undefined;
    let checkpoint: Checkpoint | undefined;
    let sentDowntime = NO_OUTAGE;
    const read = async (): Promise<FeedBatch> => {
      const game = await this.reader.find(id, viewer);
      const { seq, status, updatedAt } = game.state;
      if (!sentAt && resumption && resumption.after > seq)
        throw invalidParameter(resumption.parameter, `must be from 0 to ${seq}, the game's seq`);
      const isLast = !isLive(status);
      // An outage moves the deadline without adding an entry, and the stream must still report it.
      const downtime = await this.uptime.knownDowntime();
      const deadlineAfter = (outage: Downtime): number | null => turnDeadline(game.setup, game.state, outage);
      if (sent === seq) sentAt ??= updatedAt;
      if (sent === seq && sentAt === updatedAt && deadlineAfter(downtime) === deadlineAfter(sentDowntime))
        return { events: [], isLast };

      const count = framesIn ? FRAMES_AT_ONCE : Infinity;
      // The last entry that was sent is read again, to see that it is still there.
      const overlap = sent && sentAt ? 1 : 0;
      const entries = await this.reader.scheduledEntries(
        requester,
        game,
        (sent ?? seq) - overlap,
        count + overlap,
      );
      const rewound = (overlap > 0 && entries.at(0)?.at !== sentAt) || undefined;
      const moves = rewound
        ? await this.reader.scheduledEntries(requester, game, 0, count)
        : entries.slice(overlap);
      const known = rewound ? undefined : checkpoint;
      const framed = framesIn && (await this.frames.scheduled(requester, game, moves, framesIn, known));
      const view = await this.presenter.game(
        framed?.end ? asOf(game, framed.end.state) : game,
        viewer.caller,
      );
      [sent, sentAt] = [view.seq, moves.at(-1)?.at ?? updatedAt];
      [sentDowntime, checkpoint] = [downtime, framed?.end ?? known];
      const hasMore = sent < seq;
      return {
        events: [{ id: sent, data: { moves, frames: framed?.frames, game: view, rewound } }],
        hasMore,
        isLast: isLast && !hasMore,
      };
    };
    return { read };
  }
}
