// An error is classed by its type and code. Its message is never read, because that can quote a user's text.
import { DatabaseError } from 'pg';
import {
  QueryFailedError,
  QueryRunnerAlreadyReleasedError,
  QueryRunnerProviderAlreadyReleasedError,
} from 'typeorm';
import { causeOf, codeOf } from '../errors/user-error';

const UNIQUE_VIOLATION = '23505';
const DEADLOCK = '40P01';
const LOCK_TIMEOUT = '55P03';

/** There is no working connection: it could not be made, a refused login included, or it broke. */
export class CannotConnect extends Error {
  readonly code?: string;

  constructor(error: unknown) {
    super(causeOf(error));
    this.code = codeOf(error);
  }
}

/** The server was asked for TLS, and answered that it has none. */
export class NoTls extends CannotConnect {}

/** The server did not answer a statement in time. */
export class NoAnswer extends CannotConnect {}

/**
 * Postgres's codes that mean "try again later": a connection fault (08), lack of resources (53), a shutdown or
 * statement timeout (57), an idle transaction timeout (25P03), a read-only standby (25006), a serialization
 * failure (40001) and a lock timeout (55P03).
 */
const UNAVAILABLE_CODES = /^(08|53|57|25P03|25006|40001|55P03)/;

/** Another writer got there first, and this write was rolled back. */
export const isConflict = (error: unknown): boolean =>
  [UNIQUE_VIOLATION, DEADLOCK].includes(codeOf(error) ?? '');

export const isLockTimeout = (error: unknown): boolean => codeOf(error) === LOCK_TIMEOUT;

export const isUnavailable = (error: unknown): boolean =>
  error instanceof CannotConnect ||
  error instanceof QueryRunnerAlreadyReleasedError ||
  error instanceof QueryRunnerProviderAlreadyReleasedError ||
  (error instanceof DatabaseError && UNAVAILABLE_CODES.test(error.code ?? '')) ||
  (error instanceof QueryFailedError && isUnavailable(error.driverError));
