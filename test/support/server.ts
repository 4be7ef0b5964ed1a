import { join } from 'node:path';
import { Api } from './api';
import { newDatabase } from './database';
import { launch, MAIN } from './process';
import { until } from './waiting';

export const HOUR = 3_600_000;

export function untilReady({ output }) {
  return until(() => {
    if (output.status !== undefined) throw new Error(`The server stopped: ${output.stderr}`);
    return /Docs: (\S+)\/docs/.exec(output.stdout)?.[1];
  });
}

/** Starts the built service as its own process. `shiftMs` starts it that far in the future. */
export async function startServer({
  database = undefined,
  env = {},
  shiftMs = 0,
  preload = shiftMs ? 'shift-time.js' : '',
} = {}) {
  database ??= await newDatabase();
  const flags = preload ? ['--require', join(__dirname, preload)] : [];
  const defaults = {
    PORT: '0',
    RATE_LIMIT_PER_MINUTE: '0',
    SOLVER_PRELOAD: 'false',
    TABA_TEST_SHIFT_MS: String(shiftMs),
  };
  const running = launch(process.execPath, [...flags, MAIN], {
    env: { ...defaults, ...database.env, ...env },
  });
  const url = await untilReady(running);
  return { ...running, url, database, api: new Api(url) };
}
