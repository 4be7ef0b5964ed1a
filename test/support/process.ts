import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { defer } from './deferred';

export const ROOT = join(__dirname, '..', '..');
export const MAIN = join(ROOT, 'dist/src/main.js');

/** The environment without whatever the developer has set for their own Taba. */
const cleanEnvironment = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(DATABASE_|DATA_DIR|PORT|HOST$|CORS_|TRUST_PROXY|LOG_LEVEL|LANGUAGES_DIR|RATE_LIMIT|STREAMS_|ADMIN_KEYS|SIGNUP|ANONYMOUS_|OIDC_|NODE_ENV|npm_)/.test(
          name,
        ),
    ),
  );

/** Set by `npm run test:cov`. Node writes its counts as it exits, and so must not be killed outright. */
const COVERAGE = process.env.TABA_TEST_COVERAGE && { NODE_V8_COVERAGE: process.env.TABA_TEST_COVERAGE };
const STOP_SIGNAL = COVERAGE ? 'SIGTERM' : 'SIGKILL';

export const preloading = (...files) =>
  files.flatMap((file) => ['--require', join(__dirname, 'preloads', file)]);

/**
 * Node's flags for a process that lives for seconds, beside many others. Optimising PGlite's WebAssembly would take
 * longer than that.
 */
export const QUICK_START = ['--liftoff-only', '--single-threaded-gc'];

/** Starts a program that is stopped after the test file, if it still runs. */
export function launch(command, args, { env = {}, input = '', stopSignal = STOP_SIGNAL, ...options } = {}) {
  const child = spawn(command, args, { env: { ...cleanEnvironment(), ...COVERAGE, ...env }, ...options });
  const output = { stdout: '', stderr: '', status: undefined };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  child.stdin.on('error', () => {}).end(input);
  const exited = new Promise((resolve, reject) => {
    child
      .on('error', reject)
      .on('close', (status, signal) => resolve(Object.assign(output, { status: status ?? signal })));
  });
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  defer(() => stop(stopSignal));
  return { pid: child.pid, output, exited, stop };
}

export const run = (command, args, options?) => launch(command, args, options).exited;

export const taba = (args, env = {}, input?) =>
  run(process.execPath, [...QUICK_START, MAIN, ...args], { env, input });
