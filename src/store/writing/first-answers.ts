import { Injectable } from '@nestjs/common';
import { Problem } from '../../platform/errors/problem';
import { Lines } from '../../platform/scheduling/lines';
import type { Update } from '../games/game';
import { GameReader } from '../games/game-reader';
import { LogRepository } from '../games/log.repository';
import { isSameRequest, type RetryKey } from './idempotency-key.entity';
import { KeysRepository } from './keys.repository';

/** A player's longer replays run one at a time. */
const QUICK_REPLAY = 400;

/** Answers a request whose key is already stored, from the log. */
@Injectable()
export class FirstAnswers {
  /** Not the scheduler: the request may hold one of its slots already, and would wait for a second. */
  private readonly replays = new Lines();

  constructor(
    private readonly keys: KeysRepository,
    private readonly log: LogRepository,
    private readonly reader: GameReader,
  ) {}

  async find(key: RetryKey): Promise<Update | undefined> {
    const used = await this.keys.find(key);
    if (!used) return undefined;
    if (!isSameRequest(used, key))
      throw new Problem(
        'idempotency-key-reused',
        'that Idempotency-Key was used with another path, query or body: use a new key for each new request',
      );
    const now = await this.log.findGame(used.gameId);
    if (!now) throw new Error(`A key refers to game ${used.gameId}, which is missing`);

    const isLatest = used.lastSeq === now.state.seq;
    const rebuild = async (): Promise<Update> => {
      const game = { ...(isLatest ? now : await this.reader.replayed(now, used.lastSeq)), rematchId: null };
      return { game, moves: await this.reader.entries(game, used.afterSeq) };
    };
    const isQuick = used.lastSeq - (isLatest ? used.afterSeq : 0) <= QUICK_REPLAY;
    return isQuick ? rebuild() : this.replays.run(key.playerId, rebuild);
  }
}
