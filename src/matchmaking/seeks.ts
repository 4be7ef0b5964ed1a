// A player may wait in several matchmaking games, but only the first that fills may start. That game's transaction
// deletes all their seeks. A second game that fills at the same moment waits for those rows, finds its own gone, and is
// rolled back.
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { playersOf } from '../engine/referee/state';
import { WaitingRoom } from '../games/waiting-room';
import { type Change, type Consequence, LostRace, type Transition } from '../games/writing/change';
import { OPERATOR } from '../players/caller';
import { SeekEntity } from './seek.entity';

/** With $3, it also takes the people's seeks in other games. Rows are locked in order, so that two do not deadlock. */
const END_SEEKS = `
  WITH ended AS (
    DELETE FROM seeks WHERE (player_id, game_id) IN (
      SELECT player_id, game_id FROM seeks
      WHERE player_id = ANY ($1) AND (game_id = $2 OR ($3 AND NOT (SELECT is_bot FROM players WHERE id = player_id)))
      ORDER BY player_id, game_id FOR UPDATE)
    RETURNING game_id
  ) SELECT count(*)::integer FROM ended WHERE game_id = $2`;

const WITHDRAWN = `
  SELECT player_id AS "playerId", game_id AS "gameId" FROM memberships m
  WHERE player_id = ANY ($1) AND status = 'waiting' AND plays
    AND (SELECT queue IS NOT NULL FROM games WHERE id = game_id)
    AND NOT EXISTS (SELECT FROM seeks WHERE player_id = m.player_id AND game_id = m.game_id)`;

@Injectable()
export class SeeksRepository {
  constructor(private readonly source: DataSource) {}

  /** The seats that these players still have in matchmaking games for which they no longer wait. */
  findWithdrawn(playerIds: string[]): Promise<SeekEntity[]> {
    return this.source.query(WITHDRAWN, [playerIds]);
  }
}

@Injectable()
export class UpdateSeeks implements Consequence {
  readonly on = ['seated', 'ended'] as const;

  constructor(
    private readonly seeks: SeeksRepository,
    private readonly waitingRoom: WaitingRoom,
  ) {}

  /** Once a matchmaking game has started, frees its players' seats in others. A join does that too, if this never runs. */
  async afterCommit({ game: { queue, state } }: Change): Promise<void> {
    if (queue === null || state.status !== 'active') return;
    for (const { gameId } of await this.seeks.findWithdrawn(playersOf(state)))
      await this.waitingRoom.open(gameId, { caller: OPERATOR });
  }

  async apply(
    transaction: EntityManager,
    { before, game }: Change,
    transitions: Transition[],
  ): Promise<void> {
    if (game.queue === null || before.state.status !== 'waiting') return;
    const end = async (playerIds: string[], isEverywhere: boolean): Promise<number> =>
      (await transaction.query<{ count: number }[]>(END_SEEKS, [playerIds, game.id, isEverywhere]))[0].count;
    const waited = playersOf(before.state);
    if (transitions.includes('started')) {
      if ((await end(playersOf(game.state), true)) < waited.length) throw new LostRace();
      return;
    }
    const waiting = game.state.status === 'waiting' ? playersOf(game.state) : [];
    const gone = waited.filter((id) => !waiting.includes(id));
    const seeks = waiting
      .filter((id) => !waited.includes(id))
      .map((playerId) => ({ playerId, gameId: game.id }));
    if (gone.length > 0) await end(gone, false);
    if (seeks.length > 0) await transaction.insert(SeekEntity, seeks);
  }
}
