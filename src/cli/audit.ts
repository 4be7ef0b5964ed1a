import type { DataSource } from 'typeorm';
import { auditGames } from '../admin/audit-games';
import { GameEntity } from '../games/game.entities';
import { Settings } from '../platform/settings/settings';
import { inert } from '../platform/text/plain-text';
import { startProgress } from './progress';
import { withDatabase } from './with-database';

async function report(source: DataSource, shouldRepair: boolean): Promise<boolean> {
  const progress = startProgress('Auditing', await source.manager.count(GameEntity), 'games');
  let [games, differing, repaired] = [0, 0, 0];
  try {
    for await (const finding of auditGames(source, shouldRepair)) {
      progress.update(++games);
      if (!finding) continue;
      differing++;
      repaired += Number(finding.isRepaired);
      if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
      console.log(`${finding.gameId}: ${inert(finding.problem)}${finding.isRepaired ? ' (repaired)' : ''}`);
    }
  } finally {
    progress.stop();
  }
  const advice =
    differing > 0 && !shouldRepair ? ' To rebuild caches from the log, run taba audit --repair.' : '';
  console.log(
    `Games audited: ${games}. With a difference: ${differing}.${shouldRepair ? ` Repaired: ${repaired}.` : advice}`,
  );
  return differing === repaired;
}

export async function audit(shouldRepair: boolean): Promise<void> {
  const isClean = await withDatabase(new Settings(process.env), ({ source }) => report(source, shouldRepair));
  process.exitCode = isClean ? 0 : 1;
}
