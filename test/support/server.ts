import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from './api';
import { newDatabase, scratchFolder } from './database';
import { launch, MAIN, preloading, QUICK_START, taba } from './process';
import { until } from './waiting';

export const HOUR = 3_600_000;

export function untilReady({ output }) {
  return until(() => {
    if (output.status !== undefined) throw new Error(`The server stopped: ${output.stderr}`);
    return /Docs: (\S+)\/docs/.exec(output.stdout)?.[1];
  });
}

/**
 * Launches the built service as its own process, without waiting for it. `shiftMs` starts it that far in the future, and `skip` moves it on.
 * `skewMs` and `skew` make only its system clock wrong. Its embedded database syncs to disk only if `isDurable`.
 */
export async function launchServer({
  database = undefined,
  env = {},
  shiftMs = 0,
  skewMs = 0,
  preload = [],
  isDurable = false,
} = {}) {
  database ??= await newDatabase();
  const flags = preloading(
    ...['shift-time.js', 'saved-tables.js', isDurable ? [] : 'skip-syncs.js', preload].flat(),
  );
  const shiftFile = join(scratchFolder(), 'shift');
  const time = { shiftMs, skewMs, changes: 0 };
  writeFileSync(shiftFile, JSON.stringify(time));
  const defaults = {
    PORT: '0',
    RATE_LIMIT_PER_MINUTE: '0',
    SOLVER_PRELOAD: 'false',
    TABA_TEST_SHIFT_FILE: shiftFile,
  };
  const running = launch(process.execPath, [...QUICK_START, ...flags, MAIN], {
    env: { ...defaults, ...database.env, ...env },
  });
  const change = (values) => {
    const text = JSON.stringify(Object.assign(time, values, { changes: time.changes + 1 }));
    writeFileSync(shiftFile, text);
    process.kill(running.pid, 'SIGUSR2');
    return until(() => running.output.stderr.includes(`shifted ${text}\n`));
  };
  return {
    ...running,
    database,
    skip: (ms) => change({ shiftMs: time.shiftMs + ms }),
    skew: (skewMs) => change({ skewMs }),
    now: () => Date.now() + time.shiftMs,
  };
}

/** Launches the service, and waits until it is ready. */
export async function startServer(options?) {
  const server = await launchServer(options);
  const url = await untilReady(server);
  return { ...server, url, api: new Api(url) };
}

/** Makes a database record no outage, so that skipping time gives no clock any grace. */
export async function neverDown(database) {
  if (!database.folder) await taba(['migrate'], database.env);
  await database.query(`DO $$ BEGIN
    CREATE FUNCTION never_down() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.resumed_at = ''epoch''; RETURN NEW; END';
    CREATE TRIGGER never_down BEFORE INSERT OR UPDATE ON uptime FOR EACH ROW EXECUTE FUNCTION never_down();
  END $$`);
  return database;
}
