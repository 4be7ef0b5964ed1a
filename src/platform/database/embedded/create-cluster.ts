// The child process of `writeEmptyCluster`. It creates an empty database in the folder given as an argument.
import { existsSync } from 'node:fs';
import { causeOf } from '../../errors/user-error';
import { PACKED_CLUSTER, unpackCluster } from './empty-cluster';

async function create(folder: string): Promise<void> {
  // It is missing during the build, and after Nest's own `nest build`, which only compiles.
  if (existsSync(PACKED_CLUSTER)) return unpackCluster(folder);
  const { PGlite } = await import('@electric-sql/pglite');
  await (await PGlite.create(folder)).close();
}

create(process.argv[2]).catch((error: unknown) => {
  console.log(causeOf(error));
  process.exit(1);
});
