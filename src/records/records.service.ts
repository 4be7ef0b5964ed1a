import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { isLive } from '../engine/core/vocabulary';
import { joinedPlayerIds } from '../engine/referee/entry';
import { type GameState, playersOf } from '../engine/referee/state';
import type { GameSetup, Update, Visibility } from '../games/game';
import { GamePresenter } from '../games/game-presenter';
import { GameReader } from '../games/game-reader';
import type { GameView } from '../games/games.schemas';
import { GamesService } from '../games/games.service';
import { checkPeriod, filterFrom } from '../games/lists/game-filter.dto';
import { blankGame } from '../games/new-game';
import type { AuthenticatedViewer, Viewer } from '../games/permissions';
import { Decider } from '../games/writing/decider';
import type { RetryKey } from '../games/writing/idempotency-key.entity';
import { Clock } from '../platform/clock';
import { invalidField, invalidParameter, Problem } from '../platform/errors/problem';
import { inSlices } from '../platform/scheduling/in-slices';
import type { Caller } from '../players/caller';
import type { PlayerRef } from '../players/players.dto';
import { PlayersRepository } from '../players/players.repository';
import { EndedGames, type EndingWindow } from './ended-games.repository';
import { type GameRecord, recordOf, saysPrivate } from './record';
import type { ExportQuery, ForkDto } from './records.dto';
import { verifyInSteps } from './verify-record';

/** A caller who sends the present time may have a clock that is a little ahead of ours. */
const MAX_WAIT_MS = 5000;

/**
 * The window that a query asks for, once it is over. One that ends in the future is refused: games that end in the rest
 * of it would be missing from this export, and from the next one too.
 */
async function pastWindow(query: ExportQuery, clock: Clock): Promise<EndingWindow> {
  checkPeriod(query, 'endedSince', 'endedUntil');
  const until = query.endedUntil ?? clock.date(1);
  const waitMs = until.getTime() - clock.now();
  if (waitMs > MAX_WAIT_MS)
    throw invalidParameter(
      'endedUntil',
      `is in the future, so more games may end before it: it is now ${clock.date().toISOString()}. To get all that have ended so far, send only endedSince`,
    );
  if (waitMs > 0) await sleep(waitMs);
  return { since: query.endedSince, until };
}

/** An import's names are stored in its row, and a record may list thousands of players who joined and left again. */
const MAX_NAMES_KEPT = 32;

@Injectable()
export class RecordsService {
  constructor(
    private readonly games: GamesService,
    private readonly reader: GameReader,
    private readonly decider: Decider,
    private readonly presenter: GamePresenter,
    private readonly players: PlayersRepository,
    private readonly endedGames: EndedGames,
    private readonly clock: Clock,
  ) {}

  async export(id: string, viewer: Viewer): Promise<GameRecord> {
    const game = await this.reader.find(id, viewer);
    return this.recordFrom({ game, moves: await this.reader.entries(game) });
  }

  /** Some records at a time. */
  async exportAll(
    query: ExportQuery,
    caller: Caller | undefined,
  ): Promise<AsyncGenerator<GameRecord[], void>> {
    const filter = filterFrom(query, caller);
    return this.recordsFrom(
      query.endedSince || query.endedUntil
        ? await this.endedGames.openWindow(filter, await pastWindow(query, this.clock))
        : this.endedGames.read(filter),
    );
  }

  async recordFrom({ game, moves }: Update): Promise<GameRecord> {
    return recordOf(game, await this.presenter.named(game, joinedPlayerIds(moves)), moves);
  }

  import(
    caller: Caller,
    given: unknown,
    visibility: Visibility | undefined,
    key?: RetryKey,
  ): Promise<GameView> {
    return this.games.store(caller, key, async () => {
      const { record, setup: played, state } = await inSlices(verifyInSteps(given));
      const players = await this.strangersIn(record, state);
      visibility ??= saysPrivate(given as object)
        ? 'private'
        : await this.visibilityOf(record.gameId, caller);
      const setup: GameSetup = {
        ...played,
        commitment: record.dice.commitment,
        rated: false,
        keptFor: Array<null>(played.seatCount).fill(null),
        forkedFrom: null,
        imported: { at: this.clock.date().toISOString(), players },
      };
      const change = await this.decider.decide(
        blankGame(setup, record.dice.seed, caller.id, visibility),
        (referee) => {
          for (const entry of record.moves) referee.record(entry);
          if (isLive(record.status)) referee.append({ type: 'abort', seat: null }, 'rules');
        },
      );
      return { ...change, isNew: true };
    });
  }

  fork(
    id: string,
    viewer: AuthenticatedViewer,
    { at, seats, dice, clock, metadata }: ForkDto,
    key?: RetryKey,
  ): Promise<GameView> {
    return this.games.store(viewer.caller, key, async () => {
      const source = await this.reader.findToStudy(id, viewer);
      const { state } = await this.reader.at(source, at, invalidField);
      const { ruleset, rulesVersion, options, seatCount } = source.setup;
      if (state.result) {
        throw new Problem(
          'game-not-active',
          `the game was over after entry ${at}: fork it at an earlier one`,
          { seq: source.state.seq },
        );
      }
      if (seats && seats.length !== seatCount)
        throw invalidField('seats', `must be ${seatCount} seats, as in the game that is forked`);
      const sameBots = source.state.seats.map((occupant) =>
        occupant?.bot && dice?.mode !== 'manual' ? `bot:${occupant.bot}` : 'me',
      );
      return this.games.decideCreation(viewer.caller, {
        ruleset,
        rulesVersion,
        options,
        dice,
        clock,
        metadata,
        seats: seats ?? sameBots,
        visibility: source.visibility,
        start: state.play,
        forkedFrom: { gameId: id, at },
      });
    });
  }

  private async *recordsFrom(batches: AsyncIterable<Update[]>): AsyncGenerator<GameRecord[], void> {
    for await (const batch of batches) yield Promise.all(batch.map((ended) => this.recordFrom(ended)));
  }

  /**
   * An import stores names only for players unknown here. Ours are looked up, so deleting one also removes their name
   * from imports.
   */
  private async strangersIn(record: GameRecord, state: GameState): Promise<PlayerRef[]> {
    const seated = playersOf(state);
    const kept = record.players.filter(({ id }, index) => index < MAX_NAMES_KEPT || seated.includes(id));
    const known = await Promise.all(kept.map(({ id }) => this.players.findNamed(id)));
    return kept.filter((_player, index) => !known[index]);
  }

  /**
   * Records of 0.3.0 and earlier do not say that their game was private, but one of the caller's own stays so. A game that
   * they cannot see has no effect, so nothing leaks.
   */
  private async visibilityOf(gameId: string, caller: Caller): Promise<Visibility | undefined> {
    return (await this.reader.findIfVisible(gameId, { caller }))?.visibility;
  }
}
