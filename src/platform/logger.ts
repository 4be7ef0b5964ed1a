import pino, { type Logger as PinoLogger } from 'pino';
import pretty from 'pino-pretty';
import { causeOf, codeOf } from './errors/user-error';

export type Logger = PinoLogger;
export const LOGGER = Symbol('logger');

/** Log lines are buffered, and written when there are this many bytes or after this long. */
const WRITE_BYTES = 12_000;
const WRITE_MS = 50;

/**
 * Logs only these fields of an error. A database error also carries its statement's parameters, which can
 * include secret dice seeds.
 */
const safeError = (error: unknown): object => ({
  message: causeOf(error),
  code: codeOf(error),
  stack: error instanceof Error ? error.stack : undefined,
});

/** For lines that LOG_LEVEL must not hide. */
export const atAnyLevel = (logger: Logger): Logger => logger.child({}, { level: 'info' });

/** JSON lines, or readable ones on a terminal. */
export function createLogger(level: string, { isBuffered = true } = {}): Logger {
  const destination = process.stdout.isTTY
    ? pretty({ ignore: 'pid,hostname', singleLine: true, sync: true })
    : pino.destination(
        isBuffered ? { sync: false, minLength: WRITE_BYTES, periodicFlush: WRITE_MS } : { sync: true },
      );
  return pino({ level, serializers: { err: safeError } }, destination);
}
