import { Any, type EntityManager } from 'typeorm';
import { playerRefIn } from '../../games/game-presenter';
import { recordOf } from '../../records/record';
import { joinedPlayerIds } from '../../engine/referee/entry';
import { GameEntity } from '../../games/game.entities';
import { readLogs } from '../../games/log.repository';
import { PlayerEntity } from '../../players/player.entity';
import { listOldGames } from './old-games';
import { removeGames } from './remove-games';
import type { Archive } from './archive';

/** The games' records as NDJSON. It reads one snapshot, so a game that someone else removes is whole or left out. */
function readRecords(manager: EntityManager, ids: string[]): Promise<string> {
  return manager.transaction('REPEATABLE READ', async (snapshot) => {
    const games = await snapshot.findBy(GameEntity, { id: Any(ids) });
    const logs = await readLogs(snapshot, ids);
    const players = await snapshot.findBy(PlayerEntity, {
      id: Any(joinedPlayerIds([...logs.values()].flat())),
    });
    const byId = new Map(players.map((player) => [player.id, player]));
    const lines = games
      .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
      .map((game) => {
        const moves = logs.get(game.id) ?? [];
        const named = joinedPlayerIds(moves).map((id) => playerRefIn(game, id, byId.get(id)));
        return `${JSON.stringify(recordOf(game, named, moves))}\n`;
      });
    return lines.join('');
  });
}

/** Removes games a batch at a time, each only once the archive has it on disk. It yields how many each batch removed. */
export async function* pruneGames(
  manager: EntityManager,
  endedBefore: Date,
  archive: Archive | undefined,
): AsyncGenerator<number> {
  for (let endedSince: Date | undefined; ;) {
    const batch = await listOldGames(manager, endedBefore, endedSince);
    if (batch.length === 0) return;
    const ids = batch.map(({ id }) => id);
    archive?.append(await readRecords(manager, ids));
    yield await removeGames(manager, ids);
    endedSince = batch[batch.length - 1].endedAt;
  }
}
