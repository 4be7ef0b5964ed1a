import { Module } from '@nestjs/common';
import { DomainModule } from '../../games/writing/domain.module';
import { BlocksController } from './blocks.controller';
import { BlocksService } from './blocks.service';

@Module({ imports: [DomainModule], controllers: [BlocksController], providers: [BlocksService] })
export class BlocksModule {}
