import { Injectable } from '@nestjs/common';
import type { Frame } from '../engine/frames/frames';
import { NO_OUTAGE } from '../engine/referee/deadlines';
import type { Entry } from '../engine/referee/entry';
import { type Game, namedIn, type Update } from './game';
import type { Caller, Someone } from '../players/caller';
import { PlayersRepository } from '../players/players.repository';
import { Uptime } from './deadlines/uptime';
import type { PlayerRef } from '../players/players.schemas';
import { gameView } from './game.view';
import type { GameView } from './games.schemas';

export interface UpdateView {
  moves: Entry[];
  frames?: Frame[];
  game: GameView;
}

/** A player of a game. `here` is who they are on this server, and an import keeps its own name for those unknown here. */
export function playerRefIn({ setup }: Game, id: string, here?: Someone): PlayerRef {
  const stranger = setup.imported?.players.find((player) => player.id === id);
  const player = stranger ?? here;
  return { id, name: player?.name ?? null, isBot: player?.isBot ?? false };
}

/**
 * Turns a stored game into an answer. It adds the players' current names, and any time that an outage added to the
 * clock.
 */
@Injectable()
export class GamePresenter {
  constructor(
    private readonly players: PlayersRepository,
    private readonly uptime: Uptime,
  ) {}

  async game(
    game: Game,
    caller: (Someone & Pick<Caller, 'isFromCache'>) | undefined,
    players?: Someone[],
  ): Promise<GameView> {
    const resumedAt = game.isPast || !game.setup.clock ? NO_OUTAGE : await this.uptime.knownResumedAt();
    return gameView(
      game,
      players ?? (await this.named(game, namedIn(game), caller?.isFromCache ? undefined : caller)),
      caller?.id,
      resumedAt,
    );
  }

  async update({ moves, game, players }: Update, caller: Someone | undefined): Promise<UpdateView> {
    return { moves, game: await this.game(game, caller, players) };
  }

  named(game: Game, ids: string[], caller?: Someone): Promise<PlayerRef[]> {
    const refTo = async (id: string): Promise<PlayerRef> =>
      playerRefIn(game, id, id === caller?.id ? caller : await this.players.findNamed(id));
    return Promise.all(ids.map(refTo));
  }
}
