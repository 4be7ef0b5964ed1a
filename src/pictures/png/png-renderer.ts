// Draws PNGs in a child process, which starts with the first picture and is stopped when it has been idle for a while.
//
// resvg's own `renderAsync` would not do: it encodes the PNG on the event loop, and a panic in its native code aborts
// the process, as it would from a worker thread. Also, the service starts on a platform for which resvg has no binary.
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { Problem } from '../../platform/errors/problem';
import { LOGGER, type Logger } from '../../platform/logger';
import type { Requester } from '../../platform/scheduling/requester';
import { Scheduler } from '../../platform/scheduling/scheduler';
import type { Drawing } from './drawing';

const TIMEOUT_MS = 30_000;
const IDLE_MS = 5 * 60_000;

const startProcess = (): ChildProcess =>
  fork(join(__dirname, 'drawing-process.js'), {
    execArgv: ['--expose-gc'],
    // The service's options, such as a debugger's port, are not for this process.
    env: { ...process.env, NODE_OPTIONS: '' },
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });

/** Fails, with what the process wrote, if it ends before it answers. */
async function answerOf(child: ChildProcess, drawing: Drawing): Promise<Buffer> {
  let stderr = '';
  const keep = (chunk: Buffer): unknown => (stderr += chunk.toString());
  const listening = new AbortController();
  const answered = once(child, 'message', listening) as Promise<[Buffer]>;
  const ended = once(child, 'close', listening).then(([code, signal]) => {
    throw new Error(`The drawing process ended with ${String(signal ?? code)}: ${stderr}`);
  });
  const outcome = Promise.race([answered, ended]);
  child.stderr?.on('data', keep);
  try {
    // If it cannot be sent, the process has ended, and `ended` says why.
    if (child.connected) child.send(drawing, () => {});
    return (await outcome)[0];
  } finally {
    listening.abort();
    child.stderr?.off('data', keep);
  }
}

@Injectable()
export class PngRenderer implements OnModuleDestroy {
  private child?: ChildProcess;
  private stopTimer?: NodeJS.Timeout;

  constructor(
    private readonly scheduler: Scheduler,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  /** The queue has one slot, so the process has one drawing at a time. */
  render(drawing: Drawing, requester: Requester): Promise<Buffer> {
    return this.scheduler.drawings.run(requester, () => this.ask(drawing));
  }

  onModuleDestroy(): void {
    this.stop();
  }

  private async ask(drawing: Drawing): Promise<Buffer> {
    try {
      if (!this.child?.connected) this.child = startProcess();
      this.stopAfter(TIMEOUT_MS);
      return await answerOf(this.child, drawing);
    } catch (err) {
      this.logger.error({ err }, 'A PNG could not be drawn');
      throw new Problem('internal', 'this server could not draw the PNG, and its log says why: use the SVG');
    } finally {
      this.stopAfter(IDLE_MS);
    }
  }

  private stopAfter(ms: number): void {
    clearTimeout(this.stopTimer);
    this.stopTimer = setTimeout(() => this.stop(), ms).unref();
  }

  private stop(): void {
    this.child?.kill('SIGKILL');
    this.child = undefined;
  }
}
