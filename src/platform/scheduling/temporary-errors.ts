import { isUnavailable } from '../database/errors';
import { Problem } from '../errors/problem';
import { NotReady } from './scheduler';

/** Whether a task failed through no fault of its own, and so should be tried again as it is. */
export const isTemporary = (error: unknown): boolean =>
  isUnavailable(error) ||
  error instanceof NotReady ||
  (error instanceof Problem && error.extras.retryAfter !== undefined);
