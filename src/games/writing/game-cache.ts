import { dueTime, isPaused } from '../../engine/referee/deadlines';
import { playerInTurn } from '../../engine/referee/state';
import type { Game } from '../game';
import type { GameEntity } from '../game.entities';
import { earliest } from './reminder-time';

/** The columns of a game's row that follow from its set-up and its log, and are stored to save a replay. */
export type GameCache = Pick<GameEntity, 'seq' | 'status' | 'state' | 'turnPlayerId' | 'wakeAt'>;

export function cacheOf({ setup, state }: Game, remindAt: number | null = null): GameCache {
  return {
    seq: state.seq,
    status: state.status,
    state,
    turnPlayerId: isPaused(setup, state) ? null : playerInTurn(state),
    wakeAt: earliest(dueTime(setup, state), remindAt),
  };
}
