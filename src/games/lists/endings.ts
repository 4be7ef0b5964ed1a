/**
 * The table `endings` keeps ended games in order of ending, so that they can be exported one window of time after
 * another, each game exactly once.
 *
 * A game's last entry gets its time before it is committed. So a game can end at 23:59:59.9, and be stored only after
 * the window up to midnight was read. Two rules keep it from being lost. Before a window is read, `closeEndingsBefore`
 * raises a watermark to the window's end, and waits for the endings that are being stored. And an ending that is stored
 * after that is put no earlier than the watermark, which is in the next window.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { DataSource, EntityManager } from 'typeorm';
import { Problem } from '../../platform/errors/problem';
import { endTime, type Game } from '../game';
import type { Change, Consequence } from '../writing/change';

const POLL_MS = 25;
/** About ten seconds. An ending is normally stored in milliseconds. */
const MAX_POLLS = 400;

/** Postgres locks `endings` before it runs the statement. So whoever misses a new watermark is among `WRITERS`. */
const STORE = `
  INSERT INTO endings (game_id, ended_at) VALUES ($1, greatest($2, (SELECT at FROM ending_watermark)))
  ON CONFLICT (game_id) DO NOTHING`;

const RAISE_WATERMARK = `
  INSERT INTO ending_watermark (id, at) VALUES (true, $1)
  ON CONFLICT (id) DO UPDATE SET at = excluded.at WHERE ending_watermark.at < excluded.at`;

/** The open transactions that write to `endings`. Waiting for them with a lock of our own would hold up other games. */
const WRITERS = `
  SELECT virtualtransaction AS id FROM pg_locks
  WHERE relation = 'endings'::regclass AND mode = 'RowExclusiveLock'
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;

/** Does nothing for a live game, or for one whose ending is stored already. */
export async function storeEnding(transaction: EntityManager, game: Game): Promise<void> {
  const endedAt = endTime(game);
  if (endedAt) await transaction.query(STORE, [game.id, endedAt]);
}

@Injectable()
export class StoreEnding implements Consequence {
  readonly on = ['ended'] as const;

  apply(transaction: EntityManager, { game }: Change): Promise<void> {
    return storeEnding(transaction, game);
  }
}

/** Once this returns, no game will be added before `time`, which must have passed. */
export async function closeEndingsBefore(source: DataSource, time: Date): Promise<void> {
  const findWriters = async (): Promise<string[]> =>
    (await source.query<{ id: string }[]>(WRITERS)).map(({ id }) => id);

  await source.query(RAISE_WATERMARK, [time]);
  let awaited = await findWriters();
  for (let polls = 0; awaited.length > 0; polls++) {
    if (polls === MAX_POLLS)
      throw new Problem('unavailable', 'a game that has ended is still being stored: try again', {
        retryAfter: 5,
      });
    await sleep(POLL_MS);
    const open = await findWriters();
    awaited = awaited.filter((id) => open.includes(id));
  }
}
