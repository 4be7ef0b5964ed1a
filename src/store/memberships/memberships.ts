import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { isLive } from '../../engine/core/vocabulary';
import { arrivalTime, type Game, membersOf, participantsOf } from '../games/game';
import type { Change } from '../writing/change';
import type { Consequence } from '../writing/consequence';
import type { MembershipEntity } from './membership.entity';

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
    endedAt: isLive(state.status) ? null : new Date(setup.imported?.at ?? state.updatedAt),
  }));
}

const WANTED = `
  SELECT * FROM json_to_recordset($2) AS wanted
    ("gameId" uuid, "playerId" uuid, plays boolean, ruleset text, status text, "createdAt" timestamptz, "endedAt" timestamptz)`;
const COLUMNS = 'game_id, player_id, plays, ruleset, status, created_at, ended_at';
const STORED = `SELECT ${COLUMNS} FROM memberships WHERE game_id = $1`;

const DELETE_OUTDATED = `
  DELETE FROM memberships WHERE game_id = $1 AND player_id IN (SELECT player_id FROM (${STORED} EXCEPT ${WANTED}) AS outdated)`;
const INSERT_MISSING = `INSERT INTO memberships (${COLUMNS}) ${WANTED} EXCEPT ${STORED}`;

/**
 * Call it in the transaction that holds the game's row. A row that changes is replaced and not updated, because only
 * an insert locks the player's row through the foreign key. A ban relies on that lock when a creator takes a seat.
 */
export async function storeMemberships(transaction: EntityManager, game: Game): Promise<void> {
  const values = [game.id, JSON.stringify(membershipsOf(game))];
  await transaction.query(DELETE_OUTDATED, values);
  await transaction.query(INSERT_MISSING, values);
}

@Injectable()
export class UpdateMemberships implements Consequence {
  readonly on = ['created', 'seated', 'started', 'ended'] as const;

  apply(transaction: EntityManager, { game }: Change): Promise<void> {
    return storeMemberships(transaction, game);
  }
}
