import { Module } from '@nestjs/common';
import { DomainModule } from '../games/writing/domain.module';
import { GamesModule } from '../games/games.module';
import { PlayersModule } from '../players/players.module';
import { TokensModule } from '../players/auth/tokens.module';
import { AdminController } from './admin.controller';
import { AdminService } from './admin.service';

@Module({
  imports: [DomainModule, GamesModule, PlayersModule, TokensModule],
  controllers: [AdminController],
  providers: [AdminService],
})
export class AdminModule {}
