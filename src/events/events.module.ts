import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { PlayersModule } from '../players/players.module';
import { EventFeed } from './event-feed';
import { EventsController } from './events.controller';
import { EventsService } from './events.service';
import { RecordEvents } from './record-events';
import { Backlog } from './webhooks/backlog';
import { DeliveriesRepository } from './webhooks/deliveries.repository';
import { WebhookSender } from './webhooks/webhook-sender';
import { WebhooksController } from './webhooks/webhooks.controller';
import { WebhooksRepository } from './webhooks/webhooks.repository';
import { WebhooksService } from './webhooks/webhooks.service';

/** The operator's feed of events, and the webhooks that deliver it. */
@Module({
  imports: [GamesModule, PlayersModule],
  controllers: [EventsController, WebhooksController],
  providers: [
    Backlog,
    DeliveriesRepository,
    EventFeed,
    EventsService,
    RecordEvents,
    WebhookSender,
    WebhooksRepository,
    WebhooksService,
  ],
  exports: [RecordEvents],
})
export class EventsModule {}
