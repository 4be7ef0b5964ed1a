import { LRUCache } from 'lru-cache';
import { type Checkpoint, firstCheckpoint } from '../../engine/frames/checkpoint';
import type { Game } from '../../store/games/game';

const MAX_GAMES = 4000;
/** More than one, because a game's streams frame the same entries just after its mover has. */
const MAX_PER_GAME = 3;

/** A cache of where frames last ended in each game, which saves replaying its log. A log never changes, so none goes stale. */
export class Checkpoints {
  private readonly byGame = new LRUCache<string, Checkpoint[]>({ max: MAX_GAMES });

  /** The latest one that is not after `seq`. */
  nearest({ id, setup }: Game, seq: number): Checkpoint {
    const usable = (this.byGame.get(id) ?? []).filter(({ state }) => state.seq <= seq);
    return usable.sort((a, b) => b.state.seq - a.state.seq)[0] ?? firstCheckpoint(setup);
  }

  keep({ id }: Game, checkpoint: Checkpoint): void {
    const others = (this.byGame.get(id) ?? []).filter(({ state }) => state.seq !== checkpoint.state.seq);
    this.byGame.set(id, [checkpoint, ...others].slice(0, MAX_PER_GAME));
  }
}
