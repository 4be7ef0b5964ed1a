import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { arrivalTime, endTime, type Game, membersOf, participantsOf } from '../game';
import type { Change, Consequence } from '../writing/change';
import type { MembershipEntity } from './list.entities';
import { listingsOf } from './listings';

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

/** Common table expressions that make game $1's rows of `table` those of `wanted_TABLE`. Equal rows are left alone. */
const replaceRows = (table: string, key: string, columns: string): string => `
  dropped_${table} AS (
    DELETE FROM ${table} WHERE game_id = $1 AND ${key} NOT IN (SELECT ${key} FROM wanted_${table})
  ), stored_${table} AS (
    INSERT INTO ${table} (game_id, ${key}, ${columns})
    SELECT $1, * FROM wanted_${table} EXCEPT SELECT game_id, ${key}, ${columns} FROM ${table} WHERE game_id = $1
    ON CONFLICT (game_id, ${key}) DO UPDATE SET (${columns}) = (${columns.replace(/\w+/g, 'excluded.$&')})
  )`;

const STORE = `
  WITH wanted_memberships (player_id) AS (
    SELECT * FROM json_to_recordset($2) AS membership
      ("playerId" uuid, plays boolean, ruleset text, status text, "createdAt" timestamptz, "endedAt" timestamptz)
  ), wanted_listings AS (
    SELECT * FROM json_to_recordset($3) AS listing
      (key text, visibility text, stage text, ruleset text, rated boolean, "createdAt" timestamptz)
  ),
  ${replaceRows('memberships', 'player_id', 'plays, ruleset, status, created_at, ended_at')},
  ${replaceRows('listings', 'key', 'visibility, stage, ruleset, rated, created_at')}
  SELECT`;

/** Stores a game's memberships and listings. Call it in the transaction that holds its row. */
export async function storeLists(transaction: EntityManager, game: Game): Promise<void> {
  await transaction.query(STORE, [
    game.id,
    JSON.stringify(membershipsOf(game)),
    JSON.stringify(listingsOf(game)),
  ]);
}

@Injectable()
export class UpdateLists implements Consequence {
  readonly on = ['created', 'seated', 'started', 'ended'] as const;

  apply(transaction: EntityManager, { game }: Change): Promise<void> {
    return storeLists(transaction, game);
  }
}
