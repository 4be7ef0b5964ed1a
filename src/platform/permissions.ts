import { Problem, type ProblemCode } from './errors/problem';

export const ALLOWED = null;

export type Decision = [code: ProblemCode, detail: string] | typeof ALLOWED;

export const notAllowed = (detail: string): Decision => ['not-allowed', detail];

type Rules = Record<string, (...facts: never[]) => Decision>;

interface Permissions<R extends Rules> {
  may: <P extends keyof R>(permission: P, ...facts: Parameters<R[P]>) => boolean;
  /** Throws a `Problem` if it is denied. */
  requirePermission: <P extends keyof R>(permission: P, ...facts: Parameters<R[P]>) => void;
}

/** Turns a table of named rules into the two ways to ask it. */
export const permissionsFrom = <R extends Rules>(rules: R): Permissions<R> => ({
  may: (permission, ...facts) => rules[permission](...facts) === ALLOWED,
  requirePermission(permission, ...facts) {
    const denial = rules[permission](...facts);
    if (denial) throw new Problem(...denial);
  },
});
