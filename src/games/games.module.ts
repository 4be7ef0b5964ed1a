import { Module } from '@nestjs/common';
import { PlayersModule } from '../players/players.module';
import { RulesetsModule } from '../rulesets/rulesets.module';
import { BlockedInvitations } from './blocked-invitations';
import { Sweeper } from './deadlines/sweeper';
import { Uptime } from './deadlines/uptime';
import { WakeTimesRepository } from './deadlines/wake-times.repository';
import { GamePresenter } from './game-presenter';
import { GameReader } from './game-reader';
import { GamesController } from './games.controller';
import { GamesService } from './games.service';
import { StoreEnding } from './lists/endings';
import { GameListsRepository } from './lists/game-lists.repository';
import { LiveGamesRepository } from './lists/live-games.repository';
import { UpdateLists } from './lists/update-lists';
import { LogRepository } from './log.repository';
import { WaitingRoom } from './waiting-room';
import { CheckNewcomers } from './writing/check-newcomers';
import { Committer } from './writing/committer';
import { Decider } from './writing/decider';
import { FirstAnswers } from './writing/first-answers';
import { GameWriter } from './writing/game-writer';
import { KeysRepository } from './writing/keys.repository';
import { StoreAbortCause } from './writing/store-abort-cause';

/** Creating, joining and listing games, and the one path by which any game is read or changed. */
@Module({
  imports: [PlayersModule, RulesetsModule],
  controllers: [GamesController],
  providers: [
    BlockedInvitations,
    CheckNewcomers,
    Committer,
    Decider,
    FirstAnswers,
    GameListsRepository,
    GamePresenter,
    GameReader,
    GameWriter,
    GamesService,
    KeysRepository,
    LiveGamesRepository,
    LogRepository,
    StoreAbortCause,
    StoreEnding,
    Sweeper,
    UpdateLists,
    Uptime,
    WaitingRoom,
    WakeTimesRepository,
  ],
  exports: [
    CheckNewcomers,
    Committer,
    Decider,
    GameListsRepository,
    GamePresenter,
    GameReader,
    GameWriter,
    GamesService,
    LiveGamesRepository,
    LogRepository,
    StoreAbortCause,
    StoreEnding,
    UpdateLists,
    Uptime,
    WaitingRoom,
  ],
})
export class GamesModule {}
