import { Module } from '@nestjs/common';
import { StoreModule } from '../games/writing/store.module';
import { EventsController } from './events.controller';
import { EventsService } from './events.service';

@Module({
  imports: [StoreModule],
  controllers: [EventsController],
  providers: [EventsService],
})
export class EventsModule {}
