import type { LoggerService } from '@nestjs/common';
import pino, { type Logger as PinoLogger } from 'pino';
import type { Level } from 'pino';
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

/**
 * The contexts of Nest's start-up messages, a line for each module and route. They are logged at debug level.
 */
const START_UP_CONTEXTS = [
  'NestFactory',
  'InstanceLoader',
  'RoutesResolver',
  'RouterExplorer',
  'NestApplication',
];

/** Sends whatever is given to Nest's `Logger` to our log. */
export function nestLogger(logger: Logger): LoggerService {
  const at =
    (level: Level) =>
    (message: unknown, ...rest: unknown[]): void => {
      // Nest passes the context last, and before it whatever else was given, such as an error or its stack.
      const context = typeof rest.at(-1) === 'string' ? String(rest.pop()) : undefined;
      const given = [message, ...rest].filter((part) => part !== undefined);
      const err = given.find((part) => part instanceof Error);
      const details = given.filter((part) => part !== err);
      const text = typeof details[0] === 'string' ? (details.shift() as string) : err?.message;
      const isRoutine = level === 'info' && START_UP_CONTEXTS.includes(context ?? '');
      logger[isRoutine ? 'debug' : level]({ context, err, ...(details.length > 0 && { details }) }, text);
    };
  return {
    verbose: at('trace'),
    debug: at('debug'),
    log: at('info'),
    warn: at('warn'),
    error: at('error'),
    fatal: at('fatal'),
  };
}
