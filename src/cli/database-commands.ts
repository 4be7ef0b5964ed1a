// The commands that look after a whole database: migrate, copy and audit.
import { resolve } from 'node:path';
import type { DataSource } from 'typeorm';
import { AuditService } from '../admin/audit.service';
import { copyDatabase, countRows } from '../app/copy-database';
import { UserError } from '../platform/errors/user-error';
import { checkedPostgresUrl, Settings } from '../platform/settings/settings';
import { inert } from '../platform/text/plain-text';
import { startProgress } from './terminal';
import { withDatabase, withServices } from './with-database';

export async function migrate(): Promise<void> {
  const applied = await withDatabase(new Settings(process.env), ({ migrated }) => Promise.resolve(migrated), {
    mayCreate: true,
    mayUpgrade: true,
  });
  for (const name of applied) console.log(`Applied ${name}`);
  console.log('The schema is up to date.');
}

async function copyWithProgress(from: DataSource, to: DataSource): Promise<void> {
  const counts = await countRows(from.manager);
  const progress = startProgress(
    'Copying',
    Object.values(counts).reduce((sum, count) => sum + count),
    'rows',
  );
  await copyDatabase(from, to, (rows) => progress.increment(rows)).finally(() => progress.stop());
  console.log(
    `Copied players: ${counts.players}, games: ${counts.games}, log entries: ${counts.moves}. Start Taba with that DATABASE_URL to play on.`,
  );
}

export async function copy({ from, to }: { from?: string; to?: string }): Promise<void> {
  const settings = new Settings(process.env);
  const folder = { dataDir: from === undefined ? settings.dataDir : resolve(from) };
  const databaseUrl = to === undefined ? settings.databaseUrl : checkedPostgresUrl('--to', to);
  if (!databaseUrl) throw new UserError('Say where to copy to, with --to URL or DATABASE_URL');
  await withDatabase(folder, (embedded) =>
    withDatabase({ ...folder, databaseUrl }, (server) => copyWithProgress(embedded.source, server.source), {
      mayCreate: true,
    }),
  );
}

async function reportAudit(auditor: AuditService, shouldRepair: boolean): Promise<boolean> {
  const progress = startProgress('Auditing', await auditor.countGames(), 'games');
  let [games, differing, repaired] = [0, 0, 0];
  try {
    for await (const finding of auditor.auditAll(shouldRepair)) {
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
  const isClean = await withServices((services) => reportAudit(services.get(AuditService), shouldRepair));
  process.exitCode = isClean ? 0 : 1;
}
