import { Module } from '@nestjs/common';
import { StoreModule } from '../../games/writing/store.module';
import { WebhookSender } from './webhook-sender';
import { WebhooksController } from './webhooks.controller';
import { WebhooksService } from './webhooks.service';

@Module({
  imports: [StoreModule],
  controllers: [WebhooksController],
  providers: [WebhookSender, WebhooksService],
})
export class WebhooksModule {}
