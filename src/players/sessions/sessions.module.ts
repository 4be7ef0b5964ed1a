import { Module } from '@nestjs/common';
import { StoreModule } from '../../games/writing/store.module';
import { PlayersModule } from '../players.module';
import { TokensModule } from '../auth/tokens.module';
import { IdTokens } from './id-tokens';
import { SessionsController } from './sessions.controller';
import { SessionsService } from './sessions.service';

@Module({
  imports: [PlayersModule, StoreModule, TokensModule],
  controllers: [SessionsController],
  providers: [IdTokens, SessionsService],
})
export class SessionsModule {}
