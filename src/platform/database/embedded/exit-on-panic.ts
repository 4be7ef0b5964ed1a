import { writeSync } from 'node:fs';
import type { PGliteOptions } from '@electric-sql/pglite';

/**
 * A logged error can quote a user's text. With no prefix, only Postgres decides how a line begins: with the level, or
 * with a tab if it continues a message.
 */
export const LEVEL_FIRST = ['-c', 'log_line_prefix='];

/**
 * Options that print the cause and end the process when Postgres reports PANIC or FATAL, as on a full disk. A
 * Postgres server would restart by itself, but PGlite loops for ever inside the call, so this callback is the
 * last chance to act. The next start recovers from the write-ahead log.
 */
export function exitOnPanic(folder: string): PGliteOptions {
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
