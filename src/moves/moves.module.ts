import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { PlayersModule } from '../players/players.module';
import { RulesetsModule } from '../rulesets/rulesets.module';
import { FramesController } from './frames/frames.controller';
import { FramesService } from './frames/frames.service';
import { BookmarksRepository } from './inbox/bookmarks.repository';
import { InboxController } from './inbox/inbox.controller';
import { InboxRepository } from './inbox/inbox.repository';
import { InboxService } from './inbox/inbox.service';
import { LastMoves } from './inbox/last-moves';
import { ChangePoll } from './live/change-poll';
import { GameFeed } from './live/game-feed';
import { LiveController } from './live/live.controller';
import { PlayerFeeds } from './live/player-feed';
import { PlayerGamesRepository } from './live/player-games.repository';
import { Streamer } from './live/streamer';
import { MovesController } from './moves.controller';
import { MovesService } from './moves.service';

/** Making moves, and reading them as a log, as frames, as a stream or in an inbox. */
@Module({
  imports: [GamesModule, PlayersModule, RulesetsModule],
  controllers: [MovesController, FramesController, LiveController, InboxController],
  providers: [
    BookmarksRepository,
    ChangePoll,
    FramesService,
    GameFeed,
    InboxRepository,
    InboxService,
    LastMoves,
    MovesService,
    PlayerFeeds,
    PlayerGamesRepository,
    Streamer,
  ],
})
export class MovesModule {}
