import { Injectable } from '@nestjs/common';
import { playersOf, seatsOf } from '../engine/referee/state';
import { type Game, metadataAuthorOf } from '../games/game';
import type { GameView } from '../games/games.schemas';
import { GamesService } from '../games/games.service';
import type { GameRequest } from '../games/new-game';
import { type AuthenticatedViewer, requirePermission } from '../games/permissions';
import { isFast } from '../games/queue';
import { WaitingRoom } from '../games/waiting-room';
import type { Change } from '../games/writing/change';
import { type Action, Decider } from '../games/writing/decider';
import { GameWriter } from '../games/writing/game-writer';
import type { RetryKey } from '../games/writing/idempotency-key.entity';
import type { Caller } from '../players/caller';
import { PlayersRepository } from '../players/players.repository';
import { Presence } from '../players/presence/presence';

@Injectable()
export class RematchService {
  constructor(
    private readonly games: GamesService,
    private readonly players: PlayersRepository,
    private readonly writer: GameWriter,
    private readonly decider: Decider,
    private readonly waitingRoom: WaitingRoom,
    private readonly presence: Presence,
  ) {
    waitingRoom.register((game) => this.lapseOf(game));
  }

  /**
   * If two players ask at once, only one can link a new game to the old. The other starts again, and joins that one.
   */
  async rematch(id: string, viewer: AuthenticatedViewer, key?: RetryKey): Promise<GameView> {
    const { caller } = viewer;
    // An offer lapses if its player is not online, so every instance must know that they are.
    await this.presence.announce(caller.id);
    return this.games.store(caller, key, async () => {
      const old = await this.writer.open(id, viewer);
      requirePermission('game.rematch', old, caller.id);
      const offered = old.rematchId && (await this.waitingRoom.open(old.rematchId, { caller }));
      if (offered && offered.state.status !== 'aborted') return this.joinRematch(old, offered, caller);
      return this.games.decideCreation(caller, await this.sameTable(old, caller));
    });
  }

  /** A fast rematch lapses if someone in it is not online. */
  private async lapseOf(game: Game): Promise<Action | undefined> {
    const playerIds = playersOf(game.state);
    if (game.rematchOf === null || !isFast(game.setup)) return undefined;
    if ((await this.presence.presentAmong(playerIds)).size === playerIds.length) return undefined;
    return (referee) => referee.abort('abandoned', 'rules');
  }

  private joinRematch(old: Game, game: Game, caller: Caller): Promise<Change> {
    if (seatsOf(game.state, caller.id).length > 0) return this.decider.decide(game, () => {});
    const color = old.state.seats.find((occupant) => occupant?.playerId === caller.id)?.color;
    const isFree = game.state.seats.every((occupant) => occupant?.color !== color);
    return this.games.decideJoin(game, { caller }, isFree ? { color } : {});
  }

  private async sameTable(old: Game, caller: Caller): Promise<GameRequest> {
    const { id, setup, state, seed, visibility } = old;
    const seats = state.seats.map(async (occupant, seat) => {
      if (occupant?.bot) return `bot:${occupant.bot}`;
      const playerId = occupant?.playerId ?? setup.keptFor[seat];
      if (occupant?.playerId === caller.id) return 'me';
      if (!playerId) return 'open';
      requirePermission('player.beRematched', await this.players.findNamed(playerId));
      return `player:${playerId}`;
    });
    const {
      ruleset,
      rulesVersion,
      options,
      clock,
      rated,
      start,
      forkedFrom,
      metadata,
      diceMode: mode,
    } = setup;
    const { pool, turnReminderSeconds, expiresInSeconds } = setup;
    return {
      ruleset,
      rulesVersion,
      options,
      clock,
      rated,
      start,
      forkedFrom,
      metadata,
      metadataBy: metadataAuthorOf(old),
      pool,
      turnReminderSeconds,
      expiresInSeconds,
      visibility,
      // So that spectators can follow `rematchId`.
      watchCode: old.watchCode,
      seats: await Promise.all(seats),
      rematchOf: id,
      color: state.seats.flatMap((occupant) => (occupant?.playerId === caller.id ? occupant.color : [])),
      botColors: state.seats.map((occupant) => occupant?.color),
      dice: mode === 'seeded' && seed !== null ? { mode, seed } : { mode },
    };
  }
}
