import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { arrivalTime, endTime, type Game, membersOf, participantsOf } from '../game';
import type { Change, Consequence } from '../writing/change';
import type { MembershipEntity } from './list.entities';

export function membershipsOf(game: Game): MembershipEntity[] {
  const { setup, state } = game;
  const participants = participantsOf(game);
  return membersOf(game).map((playerId) => ({
    gameId: game.id,
    playerId,
    plays: participants.includes(playerId),
    ruleset: setup.ruleset,
    status: state.status,
    createdAt: new Date(arrivalTime(setup)),
    endedAt: endTime(game),
  }));
}

const COLUMNS = 'game_id, player_id, plays, ruleset, status, created_at, ended_at';

/** A row that is already as wanted is left alone. */
const STORE = `
  WITH wanted AS (
    SELECT * FROM json_to_recordset($2) AS membership
      ("gameId" uuid, "playerId" uuid, plays boolean, ruleset text, status text, "createdAt" timestamptz, "endedAt" timestamptz)
  ), dropped AS (
    DELETE FROM memberships WHERE game_id = $1 AND player_id NOT IN (SELECT "playerId" FROM wanted)
  )
  INSERT INTO memberships (${COLUMNS})
  SELECT * FROM wanted EXCEPT SELECT ${COLUMNS} FROM memberships WHERE game_id = $1
  ON CONFLICT (game_id, player_id) DO UPDATE SET (plays, ruleset, status, created_at, ended_at) =
    (excluded.plays, excluded.ruleset, excluded.status, excluded.created_at, excluded.ended_at)`;

/** Call it in the transaction that holds the game's row. */
export async function storeMemberships(transaction: EntityManager, game: Game): Promise<void> {
  await transaction.query(STORE, [game.id, JSON.stringify(membershipsOf(game))]);
}

@Injectable()
export class UpdateMemberships implements Consequence {
  readonly on = ['created', 'seated', 'started', 'ended'] as const;

  apply(transaction: EntityManager, { game }: Change): Promise<void> {
    return storeMemberships(transaction, game);
  }
}
