import type { Request } from 'express';
import type { Requester } from '../scheduling/requester';

export interface TrackedRequest extends Request {
  id: string;
  /** For the scheduler. Limits are counted against its `caller`: the player or operator, else the address. */
  requester: Requester;
}
