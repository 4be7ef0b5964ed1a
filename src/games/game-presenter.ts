import { Injectable } from '@nestjs/common';
import { isLive } from '../engine/core/vocabulary';
import type { Frame } from '../engine/frames/frames';
import {
  type Downtime,
  expiryOf,
  freeUntil,
  NO_OUTAGE,
  reserveLeftMs,
  turnDeadline,
} from '../engine/referee/deadlines';
import { winnerOf } from '../engine/referee/ending';
import type { Entry } from '../engine/referee/entry';
import { legalMoves } from '../engine/referee/legal-moves';
import type { Caller, Someone } from '../players/caller';
import type { PlayerRef } from '../players/players.dto';
import { PlayersRepository } from '../players/players.repository';
import { seatChangesView } from '../players/ratings/rating.view';
import { Uptime } from './deadlines/uptime';
import { arrivalTime, type Game, namedIn, type Update } from './game';
import type { GameView } from './games.schemas';
import { may } from './permissions';

/** The one place that decides whether a seed may be shown. */
export const diceView = ({ setup, state, seed }: Game): GameView['dice'] => ({
  mode: setup.diceMode,
  commitment: setup.commitment,
  seed: setup.diceMode === 'fair' && isLive(state.status) ? null : seed,
});

export const isoOrNull = (time: number | null): string | null =>
  time === null ? null : new Date(time).toISOString();

function turnView({ setup, state }: Game, downtime: Downtime): GameView['turn'] {
  if (state.status !== 'active') return null;
  return {
    seat: state.play.turn.seat,
    phase: state.play.turn.phase,
    deadline: isoOrNull(turnDeadline(setup, state, downtime)),
    reserveFrom: setup.clock?.reserveSeconds ? isoOrNull(freeUntil(setup, state, downtime)) : null,
  };
}

function codesFor(game: Game, viewerId: string | undefined): Pick<GameView, 'inviteCode' | 'watchCode'> {
  const { inviteCode, watchCode } = game;
  if (inviteCode === null || watchCode === null || viewerId === undefined) return {};
  return may('game.seeCodes', game, viewerId) ? { inviteCode, watchCode } : {};
}

export function gameView(
  game: Game,
  players: PlayerRef[],
  viewerId: string | undefined,
  downtime: Downtime,
): GameView {
  const { setup, state } = game;
  const playerWith = (id?: string | null): PlayerRef | undefined =>
    players.find((player) => player.id === id);
  return {
    id: game.id,
    ruleset: setup.ruleset,
    rulesVersion: setup.rulesVersion,
    options: setup.options,
    status: state.status,
    seq: state.seq,
    visibility: game.visibility,
    rated: setup.rated,
    pool: setup.pool ?? null,
    clock: setup.clock,
    dice: diceView(game),
    metadata: setup.metadata ?? {},
    seats: state.seats.map((occupant, seat) => ({
      seat,
      player: playerWith(occupant?.playerId) ?? null,
      bot: occupant?.bot ?? null,
      reservedFor: occupant ? null : setup.keptFor[seat],
      reservedName: occupant ? null : (playerWith(setup.keptFor[seat])?.name ?? null),
      color: occupant?.color ?? null,
      until: (state.status === 'active' && occupant?.until) || null,
      reserveLeftMs: reserveLeftMs(setup, state, seat),
    })),
    turn: turnView(game, downtime),
    lastThrow: state.play.lastThrow,
    position: state.play.position,
    legalMoves: legalMoves(setup, state),
    winner: winnerOf(state),
    result: state.result,
    abortedBecause: game.abortedBecause,
    expiresAt: state.status === 'waiting' ? new Date(expiryOf(setup)).toISOString() : null,
    ratingChanges: seatChangesView(game.ratingChanges),
    rematchId: game.rematchId,
    rematchOf: game.rematchOf,
    fromMatchmaking: game.queue !== null,
    forkedFrom: setup.forkedFrom,
    start: setup.start,
    imported: setup.imported !== null,
    ...codesFor(game, viewerId),
    createdBy: game.createdBy,
    createdAt: arrivalTime(setup),
    updatedAt: state.updatedAt,
  };
}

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
    const downtime = game.isPast || !game.setup.clock ? NO_OUTAGE : await this.uptime.knownDowntime();
    return gameView(
      game,
      players ?? (await this.named(game, namedIn(game), caller?.isFromCache ? undefined : caller)),
      caller?.id,
      downtime,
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
