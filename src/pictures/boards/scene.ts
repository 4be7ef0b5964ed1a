import type { Board, Piece, Space, Yard } from '../../engine/core/board';
import type { Language } from '../../engine/core/language';
import type { Ruleset } from '../../engine/core/ruleset';
import { letterOf } from '../../engine/core/vocabulary';
import { rulesetOf } from '../../engine/rulesets/catalogue';
import type { GameView } from '../../games/games.schemas';

/**
 * What the SVG and the text board both need in order to draw a game: its board, its pieces and its captions.
 */
export class Scene {
  readonly ruleset: Ruleset;
  readonly title: string;
  readonly board: Board;
  readonly pieces: Piece[];

  constructor(
    readonly game: GameView,
    readonly language: Language,
  ) {
    this.ruleset = rulesetOf(game);
    this.title = language.say(this.ruleset.words.name);
    this.board = this.ruleset.picture.board(game.options);
    this.pieces = this.ruleset.picture.pieces(game.position);
  }

  piecesOn(place: Space | Yard): Piece[] {
    const at = 'space' in place ? place.space : place.holds;
    return this.pieces.filter((piece) => piece.at === at && (place.seat ?? piece.seat) === piece.seat);
  }

  /** What the game waits for, by a `deadline` if one is given, or how it ended. */
  headline(deadline?: string | null): string {
    const { say } = this.language;
    const { status, turn, result } = this.game;
    const winner = this.game.winner === null ? 'none' : letterOf(this.game.winner);
    if (turn)
      return say('board.headline.turn', {
        winner,
        seat: letterOf(turn.seat),
        phase: turn.phase,
        deadline: deadline ?? 'none',
      });
    if (!result) return say(status === 'waiting' ? 'board.headline.waiting' : 'board.headline.aborted');
    return result.reason === 'draw'
      ? say('board.headline.drawn')
      : say('board.headline.won', { winner, reason: result.reason });
  }

  caption(seat: number): string {
    const { say } = this.language;
    const caption = say(...this.ruleset.picture.caption(this.game.position, seat));
    const standing = this.game.result?.standings.find((one) => one.seat === seat);
    if (!standing) return caption;
    const { place, outcome } = standing;
    const hasFallen = outcome !== 'home' && outcome !== 'unfinished';
    return say(hasFallen ? `board.place.${outcome}` : 'board.place', { place, caption });
  }
}
