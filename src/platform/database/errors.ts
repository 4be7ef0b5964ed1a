import { QueryRunnerAlreadyReleasedError, QueryRunnerProviderAlreadyReleasedError } from 'typeorm';
import { causeOf, codeOf } from '../errors/user-error';

const UNIQUE_VIOLATION = '23505';
const DEADLOCK = '40P01';
const LOCK_TIMEOUT = '55P03';

/** Any failure to connect, a refused login included. It always counts as the database being unavailable. */
export class CannotConnect extends Error {
  readonly code?: string;

  constructor(error: unknown) {
    super(causeOf(error));
    this.code = codeOf(error);
  }
}

/**
 * The error codes that mean "try again later": a connection fault (08), lack of resources (53), a shutdown or
 * statement timeout (57), an idle transaction timeout (25P03), a read-only standby (25006), a serialization
 * failure (40001), a lock timeout (55P03), and Node's network errors.
 */
const UNAVAILABLE_CODES =
  /^(08|53|57|25P03|25006|40001|55P03|E(CONN|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOST|NET|NOENT))/;
/** Errors of the same kind that have no code, and so are recognised by their message. */
const UNAVAILABLE_MESSAGES =
  /^(Connection terminated|Query read timeout|timeout e|Client .* not queryable|Cannot use a pool|Driver not Connected)/;

/** Another writer got there first, and this write was rolled back. */
export const isConflict = (error: unknown): boolean =>
  [UNIQUE_VIOLATION, DEADLOCK].includes(codeOf(error) ?? '');

export const isLockTimeout = (error: unknown): boolean => codeOf(error) === LOCK_TIMEOUT;

export const isUnavailable = (error: unknown): boolean =>
  error instanceof CannotConnect ||
  error instanceof QueryRunnerAlreadyReleasedError ||
  error instanceof QueryRunnerProviderAlreadyReleasedError ||
  UNAVAILABLE_CODES.test(codeOf(error) ?? '') ||
  UNAVAILABLE_MESSAGES.test(causeOf(error));
