import { Global, Module } from '@nestjs/common';
import { EmbeddedUpkeep } from '../database/embedded/upkeep';
import { Chores } from './chores';
import { Metrics } from './metrics';
import { OperationsController } from './operations.controller';

@Global()
@Module({
  controllers: [OperationsController],
  providers: [Chores, EmbeddedUpkeep, Metrics],
  exports: [Chores, Metrics],
})
export class OperationsModule {}
