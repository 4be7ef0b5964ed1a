import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { waitForConcurrentJoins } from '../../players/players.repository';

const LIVE_GAME_IDS = `
  SELECT game_id AS id FROM memberships
  WHERE player_id = $1 AND status IN ('waiting', 'active') AND ($2::uuid IS NULL OR game_id > $2)
    AND ($4::uuid IS NULL OR (status = 'waiting' AND (SELECT created_by FROM games WHERE id = game_id) = $4))
  ORDER BY game_id LIMIT $3`;

const COUNT_INVITATIONS = `
  SELECT count(*)::integer FROM memberships JOIN games ON games.id = game_id
  WHERE player_id = $1 AND memberships.status = 'waiting' AND created_by = $1
    AND EXISTS (SELECT FROM json_array_elements_text(setup -> 'keptFor') AS kept (id) WHERE kept.id <> $1::text)`;

/** The waiting and active games that a player has a part in. */
@Injectable()
export class LiveGamesRepository {
  constructor(private readonly source: DataSource) {}

  /**
   * A page of their ids, which misses no game that the player is joining just now. With `invitedBy`, only waiting games
   * that this other player created.
   */
  async listIds(
    playerId: string,
    afterId: string | null,
    count: number,
    invitedBy?: string,
  ): Promise<string[]> {
    await waitForConcurrentJoins(this.source.manager, playerId);
    const rows = await this.source.query<{ id: string }[]>(LIVE_GAME_IDS, [
      playerId,
      afterId,
      count,
      invitedBy,
    ]);
    return rows.map(({ id }) => id);
  }

  /** How many waiting games of this player's making keep a seat for someone else. */
  async countInvitationsFrom(playerId: string): Promise<number> {
    const [{ count }] = await this.source.query<{ count: number }[]>(COUNT_INVITATIONS, [playerId]);
    return count;
  }
}
