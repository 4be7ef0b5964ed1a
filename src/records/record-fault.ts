import { Problem } from '../platform/errors/problem';

/** `seq` is the first bad entry, or 0 for the header. */
export const recordFault = (seq: number, reason: string): Problem =>
  new Problem('invalid-record', `${seq === 0 ? 'the header' : `entry ${seq}`}: ${reason}`, { seq });

/** Converts a time to the ISO form in UTC that the service writes. Refuses one before 1970 or after 8999. */
export function canonicalTime(seq: number, field: string, text: string): string {
  const time = new Date(text);
  if (time.getTime() >= 0 && time.getUTCFullYear() < 9000) return time.toISOString();
  throw recordFault(seq, `${field} is not a time at which a game was played`);
}
