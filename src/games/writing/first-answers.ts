import { Injectable } from '@nestjs/common';
import { Problem } from '../../platform/errors/problem';
import type { Update } from '../game';
import { GameReader } from '../game-reader';
import { LogRepository } from '../log.repository';
import { TooLong } from './decider';
import type { RetryKey } from './idempotency-key.entity';
import { KeysRepository } from './keys.repository';

/**
 * Answers a retry. For each idempotency key we store a hash of the request and the range of entries that it wrote, and
 * rebuild the first answer from those.
 */
@Injectable()
export class FirstAnswers {
  constructor(
    private readonly keys: KeysRepository,
    private readonly log: LogRepository,
    private readonly reader: GameReader,
  ) {}

  /** Gives nothing if the key is unused. Throws `TooLong` rather than read more than `maxEntries`. */
  async find(key: RetryKey, maxEntries = Infinity): Promise<Update | undefined> {
    const used = await this.keys.find(key);
    if (!used) return undefined;
    if (used.fingerprint !== key.fingerprint)
      throw new Problem(
        'idempotency-key-reused',
        'that Idempotency-Key was used with another path, query or body: use a new key for each new request',
      );
    const now = await this.log.findGame(used.gameId);
    if (!now)
      throw new Problem(
        'not-found',
        `this request was already done, and game ${used.gameId} has been removed since`,
      );
    const isLatest = used.lastSeq === now.state.seq;
    if (used.lastSeq - (isLatest ? used.afterSeq : 0) > maxEntries) throw new TooLong();
    const game = { ...(isLatest ? now : await this.reader.replayed(now, used.lastSeq)), rematchId: null };
    return { game, moves: await this.reader.entries(game, used.afterSeq) };
  }
}
