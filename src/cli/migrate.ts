import { Settings } from '../platform/settings/settings';
import { withDatabase } from './with-database';

export async function migrate(): Promise<void> {
  const applied = await withDatabase(new Settings(process.env), ({ migrated }) => Promise.resolve(migrated), {
    mayCreate: true,
    mayUpgrade: true,
  });
  for (const name of applied) console.log(`Applied ${name}`);
  console.log('The schema is up to date.');
}
