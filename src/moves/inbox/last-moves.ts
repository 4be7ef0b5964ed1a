// A move's sentence depends on the play just before it, which a game's row does not hold, and which a move should not pay
// to store. So an inbox leaves a bookmark at the last move that it showed, and the next one replays only from there.
import { Injectable } from '@nestjs/common';
import type { Language } from '../../engine/core/language';
import { runToEnd, type Steps } from '../../engine/core/steps';
import { firstCheckpoint } from '../../engine/frames/checkpoint';
import { makeFrames } from '../../engine/frames/frames';
import type { NameOf } from '../../engine/frames/narration';
import type { Entry } from '../../engine/referee/entry';
import { evolve } from '../../engine/referee/evolve';
import { type GameState, initialState, type Play, type Setup } from '../../engine/referee/state';
import type { Game } from '../../games/game';
import { LogRepository, MAX_BATCHED_ENTRIES } from '../../games/log.repository';
import { inSlices } from '../../platform/scheduling/in-slices';
import type { BookmarkEntity } from './bookmark.entity';
import { BookmarksRepository, type FoundMove } from './bookmarks.repository';
import type { LastMove } from './inbox.dto';

/** A move, and the play just before it. */
type PlacedMove = FoundMove & { play: Play };

/** The game at an earlier play, as far as rules and sentences can tell: seats do not change once a game has started. */
const stateAt = ({ state }: Game, play: Play): GameState => ({
  ...state,
  status: 'active',
  result: null,
  play,
});

function* playAfter(setup: Setup, state: GameState, entries: Entry[]): Steps<Play> {
  for (const entry of entries) {
    state = evolve(setup, state, entry);
    yield;
  }
  return state.play;
}

export function lastMoveView(game: Game, move: PlacedMove, nameOf: NameOf, language: Language): LastMove {
  const { entry, play, previousBy } = move;
  const { pieces } = firstCheckpoint({ ...game.setup, start: play });
  const before = { state: stateAt(game, play), pieces, by: previousBy };
  const [{ text }] = runToEnd(makeFrames(game.setup, before, [entry], nameOf, language)).frames;
  return { seq: entry.seq, seat: entry.seat, at: entry.at, text };
}

@Injectable()
export class LastMoves {
  constructor(
    private readonly bookmarks: BookmarksRepository,
    private readonly log: LogRepository,
  ) {}

  /** By game, for those that have one. */
  async of(games: Game[]): Promise<Map<string, PlacedMove>> {
    const started = new Map(
      games.flatMap((game) => (game.state.status === 'waiting' ? [] : [[game.id, game]])),
    );
    const placed = new Map<string, PlacedMove>();
    const moved: BookmarkEntity[] = [];
    const unread = ({ entry, bookmark }: FoundMove): number => entry.seq - (bookmark?.seq ?? 1);
    const place = async (move: FoundMove): Promise<void> => {
      const { gameId, entry, bookmark } = move;
      const game = started.get(gameId);
      const entries = await this.log.entries(gameId, entry.seq - 1 - unread(move), entry.seq - 1);
      // The game can be removed after its row was read.
      if (!game || entries.length < unread(move)) return;
      const from = bookmark ? stateAt(game, bookmark.play) : initialState(game.setup);
      const play = await inSlices(playAfter(game.setup, from, entries));
      placed.set(gameId, { ...move, play });
      if (entries.length > 0) moved.push({ gameId, seq: entry.seq, play });
    };

    const moves = await this.bookmarks.findLastMoves([...started.values()]);
    // Short reads share a statement. Long ones take turns, so that one inbox does not take every connection.
    await Promise.all(moves.filter((move) => unread(move) <= MAX_BATCHED_ENTRIES).map(place));
    for (const move of moves) if (unread(move) > MAX_BATCHED_ENTRIES) await place(move);
    // A reader still gets an answer while the database takes no writes.
    if (moved.length > 0) await this.bookmarks.store(moved).catch(() => {});
    return placed;
  }
}
