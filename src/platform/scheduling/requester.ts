import type { ServerResponse } from 'node:http';

/** Whom a task is run for. Each request has an object of its own, by which the scheduler knows if it holds a slot. */
export interface Requester {
  /** Slots are shared out between addresses first, and then between each address's callers. */
  address: string;
  caller: string;
  /** How many of the caller's tasks may run at once. The default is 1. */
  slots?: number;
  /** A trusted caller's queue may be of any length. */
  isTrusted?: boolean;
  /** The answer that the task is for. If its client leaves while the task waits, the task is dropped. */
  response?: ServerResponse;
  /** Called in the slot, before the first task. It throws if the request may no longer go ahead. */
  confirm?: () => Promise<void>;
}
