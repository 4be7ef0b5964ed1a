import { resolve } from 'node:path';
import type { DataSource } from 'typeorm';
import { copyDatabase, countRows } from '../app/copy-database';
import { UserError } from '../platform/errors/user-error';
import { checkedPostgresUrl, Settings } from '../platform/settings/settings';
import { startProgress } from './progress';
import { withDatabase } from './with-database';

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
