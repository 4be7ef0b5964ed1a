import { Injectable } from '@nestjs/common';
import { GameReader } from '../../domain/games/game-reader';
import type { Viewer } from '../../domain/permissions/permissions';
import { firstFrame, type Frame, makeFrames } from '../../engine/frames/frames';
import { type Entry, joinedPlayerIds } from '../../engine/referee/entry';
import { type GameState, playersOf } from '../../engine/referee/state';
import { type Page, pageOf, seqAfter, seqCursor } from '../../platform/http/page';
import { inSlices } from '../../platform/scheduling/in-slices';
import type { Requester } from '../../platform/scheduling/requester';
import { Scheduler } from '../../platform/scheduling/scheduler';
import { isolated } from '../../platform/text/plain-text';
import type { Game } from '../../store/games/game';
import { MAX_BATCHED_ENTRIES } from '../../store/games/log.repository';
import { GamePresenter } from '../games/game-presenter';
import { ListFramesQuery } from './frames.dto';

const DELETED = 'A deleted player';

export interface Framed {
  frames: Frame[];
  /** The state after the last frame. */
  state: GameState;
}

@Injectable()
export class FramesService {
  constructor(
    private readonly reader: GameReader,
    private readonly presenter: GamePresenter,
    private readonly scheduler: Scheduler,
  ) {}

  async list(id: string, viewer: Viewer, query: ListFramesQuery): Promise<Page<Frame>> {
    const game = await this.reader.find(id, viewer);
    const after = seqAfter(query);
    const { frames } = await this.of(game, await this.reader.entries(game, after, query.limit + 1));
    return pageOf(after === undefined ? [firstFrame(game.setup), ...frames] : frames, query.limit, seqCursor);
  }

  /** `of` for a quick route: it waits for a slot if the entries are many, or if the game must be replayed. */
  scheduled(requester: Requester, game: Game, entries: Entry[], before?: GameState): Promise<Framed> {
    const frame = (): Promise<Framed> => this.of(game, entries, before);
    return before && entries.length <= MAX_BATCHED_ENTRIES ? frame() : this.scheduler.run(requester, frame);
  }

  /** The frames of consecutive entries. Without the state `before` them, the game is replayed up to there. */
  async of(game: Game, entries: Entry[], before?: GameState): Promise<Framed> {
    if (entries.length === 0) return { frames: [], state: game.state };
    // A forced move's sentence depends on the throw that forced it, so that throw is read too.
    const lead =
      entries[0].by === 'rules' && entries[0].seq > 1
        ? await this.reader.entries(game, entries[0].seq - 2, 1)
        : [];
    const told = [...lead, ...entries];
    const from =
      before?.seq === told[0].seq - 1 ? before : (await this.reader.replayed(game, told[0].seq - 1)).state;
    const joined = joinedPlayerIds(told);
    const players = await this.presenter.named(game, [...new Set([...playersOf(from), ...joined])]);
    const names = new Map(players.map(({ id, name }) => [id, isolated(name ?? DELETED)]));
    const { frames, state } = await inSlices(
      makeFrames(game.setup, from, told, (id) => names.get(id) ?? DELETED),
    );
    return { frames: frames.slice(lead.length), state };
  }
}
