import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Language } from '../../engine/core/language';
import { type Checkpoint, firstCheckpoint, skip } from '../../engine/frames/checkpoint';
import { firstFrame, type Frame, makeFrames } from '../../engine/frames/frames';
import { marked } from '../../engine/frames/names';
import type { NameOf } from '../../engine/frames/narration';
import { type Entry, joinedPlayerIds } from '../../engine/referee/entry';
import { playersOf } from '../../engine/referee/state';
import type { Game } from '../../games/game';
import { GamePresenter } from '../../games/game-presenter';
import { GameReader } from '../../games/game-reader';
import { MAX_BATCHED_ENTRIES } from '../../games/log.repository';
import type { Viewer } from '../../games/permissions';
import { type Page, pageOf, seqAfter, seqCursor } from '../../platform/http/page';
import { inSlices } from '../../platform/scheduling/in-slices';
import type { Requester } from '../../platform/scheduling/requester';
import { Scheduler } from '../../platform/scheduling/scheduler';
import type { PlayerRef } from '../../players/players.dto';
import { nameInSentence } from '../../rulesets/languages/languages';
import { ListFramesQuery } from './frames.dto';

const MAX_GAMES = 4000;
/** More than one, because a game's streams frame the same entries just after its mover has. */
const MAX_PER_GAME = 3;

/** A cache of where frames last ended in each game, which saves replaying its log. */
class Checkpoints {
  private readonly byGame = new LRUCache<string, Checkpoint[]>({ max: MAX_GAMES });

  constructor(private readonly reader: GameReader) {}

  /**
   * The latest one that is not after `seq`. A failover or a restore can put other entries in the place of a log's last
   * ones, so a checkpoint counts only if the stored entry has its time.
   */
  async nearest(game: Game, seq: number): Promise<Checkpoint> {
    const usable = (this.byGame.get(game.id) ?? []).filter(({ state }) => state.seq <= seq);
    const latest = usable.sort((a, b) => b.state.seq - a.state.seq).at(0);
    if (latest && latest.state.seq > 0) {
      const [entry] = await this.reader.entries(game, latest.state.seq - 1, 1);
      if (entry?.at === latest.state.updatedAt) return latest;
      this.byGame.delete(game.id);
    }
    return firstCheckpoint(game.setup);
  }

  keep({ id }: Game, checkpoint: Checkpoint): void {
    const others = (this.byGame.get(id) ?? []).filter(({ state }) => state.seq !== checkpoint.state.seq);
    this.byGame.set(id, [checkpoint, ...others].slice(0, MAX_PER_GAME));
  }
}

/** These players' names, as a frame's sentence has them. */
export function namesIn(players: PlayerRef[], language: Language): NameOf {
  const names = new Map(
    players.map(({ id, name, isBot }) => [
      id,
      name === null ? undefined : marked(nameInSentence(name, language), isBot, language),
    ]),
  );
  return (id) => names.get(id);
}

export interface Framed {
  frames: Frame[];
  /** The checkpoint after the last frame, if there is a frame. */
  end?: Checkpoint;
}

@Injectable()
export class FramesService {
  private readonly checkpoints: Checkpoints;

  constructor(
    private readonly reader: GameReader,
    private readonly presenter: GamePresenter,
    private readonly scheduler: Scheduler,
  ) {
    this.checkpoints = new Checkpoints(reader);
  }

  async list(id: string, viewer: Viewer, query: ListFramesQuery, language: Language): Promise<Page<Frame>> {
    const game = await this.reader.find(id, viewer);
    const after = seqAfter(query);
    const first = after === undefined ? [firstFrame(game.setup, language)] : [];
    const entries = await this.reader.entries(game, after, query.limit + 1);
    const { frames } = await this.of(game, entries, language);
    return pageOf([...first, ...frames], query.limit, seqCursor);
  }

  /** `of` for a quick route: it waits for a slot if there are many entries to frame or to replay. */
  async scheduled(
    requester: Requester,
    game: Game,
    entries: Entry[],
    language: Language,
    known?: Checkpoint,
  ): Promise<Framed> {
    if (entries.length === 0) return { frames: [] };
    const from = known ?? (await this.checkpoints.nearest(game, entries[0].seq - 1));
    return entries[entries.length - 1].seq - from.state.seq <= MAX_BATCHED_ENTRIES
      ? this.of(game, entries, language, from)
      : this.scheduler.run(requester, () => this.of(game, entries, language, known));
  }

  /** The frames of consecutive entries. The log is replayed up to them, from a `known` checkpoint or the nearest. */
  async of(game: Game, entries: Entry[], language: Language, known?: Checkpoint): Promise<Framed> {
    if (entries.length === 0) return { frames: [] };
    const seq = entries[0].seq - 1;
    const from = known ?? (await this.checkpoints.nearest(game, seq));
    const between = await this.reader.entries(game, from.state.seq, seq - from.state.seq);
    const start = await inSlices(skip(game.setup, from, between));

    const playerIds = new Set([...playersOf(start.state), ...joinedPlayerIds(entries)]);
    const nameOf = namesIn(await this.presenter.named(game, [...playerIds]), language);
    const framed = await inSlices(makeFrames(game.setup, start, entries, nameOf, language));
    this.checkpoints.keep(game, start);
    this.checkpoints.keep(game, framed.end);
    return framed;
  }
}
