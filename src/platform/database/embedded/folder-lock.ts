import { closeSync, mkdirSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { causeOf, UserError } from '../../errors/user-error';

/**
 * The part of fs-native-extensions that we use. It is pinned to 1.5, which has no types, because 1.6 crashes
 * Node 20 on loading.
 */
interface LockAddon {
  tryLock(descriptor: number): boolean;
}

function loadAddon(): LockAddon {
  try {
    return createRequire(__filename)('fs-native-extensions') as LockAddon;
  } catch {
    throw new UserError(
      'The embedded database cannot lock its folder on this system, as on Alpine: set DATABASE_URL to a Postgres server, or use a system with glibc, such as the image node:slim',
    );
  }
}

function openLockFile(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return openSync(join(folder, 'taba.lock'), 'a+');
  } catch (error) {
    throw new UserError(
      `Cannot use the data folder ${folder} (${causeOf(error)}): set DATA_DIR to a folder that you can write`,
    );
  }
}

/**
 * Locks the data folder for this process, and returns a function that unlocks it. This is an operating system
 * lock, so it is released however the process ends.
 */
export function lockFolder(folder: string): () => void {
  const addon = loadAddon();
  const file = openLockFile(folder);
  if (addon.tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new UserError(
    `The data folder ${folder} is locked by another Taba process: stop that one first, or give a second server another DATA_DIR`,
  );
}
