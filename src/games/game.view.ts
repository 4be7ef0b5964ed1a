import { may } from './permissions';
import { isLive } from '../engine/core/vocabulary';
import { expiryOf, turnDeadline } from '../engine/referee/deadlines';
import { winnerOf } from '../engine/referee/ending';
import { legalMoves } from '../engine/referee/legal-moves';
import { arrivalTime, type Game } from './game';
import type { PlayerRef } from '../players/players.schemas';
import { seatChangesView } from '../players/ratings/rating.view';
import type { GameView } from './games.schemas';

/** The one place that decides whether a seed may be shown. */
export const diceView = ({ setup, state, seed }: Game): GameView['dice'] => ({
  mode: setup.diceMode,
  commitment: setup.commitment,
  seed: setup.diceMode === 'fair' && isLive(state.status) ? null : seed,
});

function turnView({ setup, state }: Game, resumedAt: number): GameView['turn'] {
  if (state.status !== 'active') return null;
  const deadline = turnDeadline(setup, state, resumedAt);
  return { ...state.play.turn, deadline: deadline === null ? null : new Date(deadline).toISOString() };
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
  resumedAt: number,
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
    })),
    turn: turnView(game, resumedAt),
    lastThrow: state.play.lastThrow,
    position: state.play.position,
    legalMoves: legalMoves(setup, state),
    winner: winnerOf(state),
    result: state.result,
    abortedBecause: game.abortedBecause,
    expiresAt: state.status === 'waiting' ? new Date(expiryOf(setup)).toISOString() : null,
    ratingChanges: seatChangesView(game.ratingChanges),
    rematchId: game.rematchId,
    forkedFrom: setup.forkedFrom,
    start: setup.start,
    imported: setup.imported !== null,
    ...codesFor(game, viewerId),
    createdBy: game.createdBy,
    createdAt: arrivalTime(setup),
    updatedAt: state.updatedAt,
  };
}
