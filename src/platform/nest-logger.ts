import type { LoggerService } from '@nestjs/common';
import type { Level } from 'pino';
import type { Logger } from './logger';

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
