import { existsSync, readFileSync, renameSync, rmSync, statSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import type { PoolConfig } from 'pg';
import { causeOf, UserError } from '../../errors/user-error';
import { DURABLE, syncPath, syncTree } from './durability';
import { writeEmptyCluster } from './empty-cluster';
import { lockFolder } from './folder-lock';
import { poolOf } from './socket';

/**
 * A logged error can quote a user's text. With no prefix, only Postgres decides how a line begins: with the level, or
 * with a tab if it continues a message.
 */
const LEVEL_FIRST = ['-c', 'log_line_prefix='];

/**
 * Options that print the cause and end the process when Postgres reports PANIC or FATAL, as on a full disk. A
 * Postgres server would restart by itself, but PGlite loops for ever inside the call, so this callback is the
 * last chance to act. The next start recovers from the write-ahead log.
 */
function exitOnPanic(folder: string): PGliteOptions {
  return {
    onStderr(line) {
      const cause = /^(?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
      if (cause === undefined) return false;
      try {
        writeSync(
          2,
          `taba: The embedded database in ${folder} has stopped: ${cause}. What was acknowledged is stored: mend the cause, and start again\n`,
        );
      } finally {
        process.exit(1);
      }
    },
  };
}

/** The Postgres inside the pinned PGlite. A data folder opens only under the major version that made it. */
const POSTGRES_MAJOR = '19';

/**
 * PGlite would use all of its default 128 MB of buffers from the start, and the operating system caches the
 * files anyway.
 */
const SMALL_CACHE = ['-c', 'shared_buffers=24MB'];

const clusterIn = (folder: string): string => join(folder, 'postgres');

/**
 * Builds the database in a temporary folder and then renames it, so that a killed first start leaves no
 * half-made database.
 */
async function createCluster(folder: string): Promise<void> {
  const draft = join(folder, 'postgres.new');
  rmSync(draft, { recursive: true, force: true });
  await writeEmptyCluster(draft);
  syncTree(draft);
  renameSync(draft, clusterIn(folder));
  syncPath(folder);
}

async function openCluster(folder: string): Promise<PGlite> {
  const versionFile = join(clusterIn(folder), 'PG_VERSION');
  const major = readFileSync(versionFile, 'utf8').trim();
  if (major !== POSTGRES_MAJOR)
    throw new Error(`it holds Postgres ${major}, and this release embeds ${POSTGRES_MAJOR}`);
  // The file is never rewritten, so these change only when the folder is copied. See restores.ts.
  const { ino, birthtimeNs } = statSync(versionFile, { bigint: true });
  const identity = ['-c', `taba.folder=${ino}-${birthtimeNs}`];
  const startParams = [...(DURABLE.startParams ?? []), ...SMALL_CACHE, ...LEVEL_FIRST, ...identity];
  return PGlite.create(clusterIn(folder), { ...DURABLE, ...exitOnPanic(folder), startParams });
}

/** Real Postgres in WebAssembly, on a folder that this process alone may open. */
export class EmbeddedPostgres {
  private constructor(
    private readonly postgres: PGlite,
    private readonly unlock: () => void,
  ) {}

  static existsIn(folder: string): boolean {
    return existsSync(clusterIn(folder));
  }

  static async open(folder: string, announce: (message: string) => void): Promise<EmbeddedPostgres> {
    const unlock = lockFolder(folder);
    try {
      if (!EmbeddedPostgres.existsIn(folder)) {
        announce(`Creating the embedded database in ${folder}. This happens once.`);
        await createCluster(folder);
      }
      return new EmbeddedPostgres(await openCluster(folder), unlock);
    } catch (error) {
      unlock();
      throw new UserError(`Cannot open the embedded database in ${folder}: ${causeOf(error)}`);
    }
  }

  get pool(): PoolConfig {
    return poolOf(this.postgres);
  }

  async close(): Promise<void> {
    await this.postgres.close();
    this.unlock();
  }
}
