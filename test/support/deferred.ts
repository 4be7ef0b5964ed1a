const deferred = [];

/** Runs after the test file's last test, latest first. */
export const defer = (cleanUp) => deferred.push(cleanUp);

export async function runDeferred() {
  while (deferred.length > 0) await deferred.pop()();
}
