// Reads many games with their logs in constant memory, for exports. No transaction is held between two reads.
import type { EntityManager } from 'typeorm';
import type { CreationCursor } from '../platform/http/page';
import type { Game, Update } from '../games/game';
import type { GameEntity } from '../games/game.entities';
import { readLogs } from '../games/log.repository';

export const GAMES_AT_ONCE = 200;
/** A longer game is read alone. */
const ENTRIES_AT_ONCE = 2000;

/** It yields at least once, even for no games, so that an export gives up its slot between any two pages. */
export async function* withLogs(manager: EntityManager, games: Game[]): AsyncGenerator<Update[]> {
  do {
    let entries = 0;
    const count = games.findIndex(({ state }) => (entries += state.seq) > ENTRIES_AT_ONCE);
    const batch = games.splice(0, count === -1 ? games.length : Math.max(1, count));
    const logs = await readLogs(
      manager,
      batch.map(({ id }) => id),
    );
    // Since its row was read, a game may have been played on, or been removed with its log.
    yield batch
      .map((game) => ({ game, moves: logs.get(game.id)?.slice(0, game.state.seq) ?? [] }))
      .filter(({ game, moves }) => moves.length === game.state.seq);
  } while (games.length > 0);
}

/** The same for every page of a list that is in order of creation. */
export async function* listWithLogs(
  manager: EntityManager,
  list: (after: CreationCursor | undefined, count: number) => Promise<GameEntity[]>,
): AsyncGenerator<Update[]> {
  let after: CreationCursor | undefined;
  do {
    const games = await list(after, GAMES_AT_ONCE);
    after = games.at(GAMES_AT_ONCE - 1);
    yield* withLogs(manager, games);
  } while (after);
}
