/**
 * A long computation, written as a generator. It yields regularly, so that its caller can pause it and do other
 * work.
 */
export type Steps<T> = Generator<void, T>;

/** Runs a computation to its end without pausing. */
export function runToEnd<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
