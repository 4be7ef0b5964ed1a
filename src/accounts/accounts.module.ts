import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { LogModule } from '../log/log.module';
import { PlayersModule } from '../players/players.module';
import { AccountsController } from './accounts.controller';
import { AccountsService } from './accounts.service';

@Module({
  imports: [GamesModule, LogModule, PlayersModule],
  controllers: [AccountsController],
  providers: [AccountsService],
})
export class AccountsModule {}
