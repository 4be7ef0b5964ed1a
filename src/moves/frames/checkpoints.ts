import { LRUCache } from 'lru-cache';
import type { GameReader } from '../../games/game-reader';
import { type Checkpoint, firstCheckpoint } from '../../engine/frames/checkpoint';
import type { Game } from '../../games/game';

const MAX_GAMES = 4000;
/** More than one, because a game's streams frame the same entries just after its mover has. */
const MAX_PER_GAME = 3;

/** A cache of where frames last ended in each game, which saves replaying its log. */
export class Checkpoints {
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
