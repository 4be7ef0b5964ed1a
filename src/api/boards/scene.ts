import type { Board, Piece, Space, Yard } from '../../engine/core/board';
import type { Ruleset } from '../../engine/core/ruleset';
import { letterOf } from '../../engine/core/vocabulary';
import { rulesetOf } from '../../engine/rulesets/catalogue';
import type { GameView } from '../games/games.schemas';

const PHASE_WORDS = { opening: 'to throw for who begins', throw: 'to throw', choose: 'to choose a move' };

/**
 * What the SVG and the text board both need in order to draw a game: its board, its pieces and its captions.
 */
export class Scene {
  readonly ruleset: Ruleset;
  readonly board: Board;
  readonly pieces: Piece[];

  constructor(readonly game: GameView) {
    this.ruleset = rulesetOf(game);
    this.board = this.ruleset.picture.board(game.options);
    this.pieces = this.ruleset.picture.pieces(game.position);
  }

  piecesOn(place: Space | Yard): Piece[] {
    const at = 'space' in place ? place.space : place.holds;
    return this.pieces.filter((piece) => piece.at === at && (place.seat ?? piece.seat) === piece.seat);
  }

  get headline(): string {
    const { status, turn, winner, result } = this.game;
    const won = winner === null ? '' : `${letterOf(winner)} has won`;
    if (turn) return `${won && `${won}. `}${letterOf(turn.seat)} ${PHASE_WORDS[turn.phase]}`;
    if (!result) return status === 'waiting' ? 'Waiting for players' : 'Aborted';
    if (result.reason === 'draw') return 'Drawn';
    return result.reason === 'completed' ? won : `${won} by ${result.reason}`;
  }

  caption(seat: number): string {
    const caption = this.ruleset.picture.caption(this.game.position, seat);
    const standing = this.game.result?.standings.find((one) => one.seat === seat);
    if (!standing) return caption;
    const fate =
      standing.outcome === 'home' || standing.outcome === 'unfinished' ? '' : `, ${standing.outcome}`;
    return `place ${standing.place}${fate}: ${caption}`;
  }
}
