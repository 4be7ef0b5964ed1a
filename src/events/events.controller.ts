import { Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { EVENTS_TOPIC } from '../platform/wakeups/topics';
import { CallerWatches } from '../players/auth/caller-watches';
import { Route } from '../platform/routing/route';
import { type EventPage, eventPageSchema } from './event.view';
import { EventsQuery, EventsService } from './events.service';

@ApiTags('Events and webhooks')
@Controller('v1/admin/events')
export class EventsController {
  constructor(
    private readonly events: EventsService,
    private readonly watches: CallerWatches,
  ) {}

  @Route('GET', '', {
    id: 'listEvents',
    summary: 'Read events, oldest first, or wait for the next',
    description:
      "Events are kept for 30 days. Following `nextCursor` misses and repeats nothing, and a game's own events come in order.",
    auth: 'operator',
    isQuick: true,
    answer: { description: 'The events after the cursor.', schema: eventPageSchema },
  })
  list(@Query() query: EventsQuery, @Res({ passthrough: true }) response: Response): Promise<EventPage> {
    return this.events.list(
      query,
      query.wait ? this.watches.watchFor(response, EVENTS_TOPIC, query.wait) : undefined,
    );
  }
}
