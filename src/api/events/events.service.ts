import { Injectable } from '@nestjs/common';
import { invalidParameter } from '../../platform/errors/problem';
import { IntField } from '../../platform/http/fields';
import { cursorAt, PageQuery, readCursor } from '../../platform/http/page';
import type { Watch } from '../../platform/wakeups/watch';
import { EventFeed } from '../../store/events/event-feed';
import { type EventPage, eventView } from './event.view';

export class EventsQuery extends PageQuery {
  @IntField(0, 60, { description: 'Hold an empty answer for up to this many seconds, until an event comes.' })
  wait?: number;
}

export const positionCursor = (position: number): string => `event ${position}`;

export const readPosition = (cursor: string | undefined): number | undefined =>
  cursor === undefined ? undefined : Number(readCursor(cursor, /^event (\d{1,15})$/)[0]);

@Injectable()
export class EventsService {
  constructor(private readonly feed: EventFeed) {}

  /** With a watch, an empty answer is held until an event comes or the watch closes. */
  async list({ cursor, limit }: EventsQuery, watch?: Watch): Promise<EventPage> {
    const after = readPosition(cursor) ?? 0;
    if (after > (await this.feed.catchUp()))
      throw invalidParameter(
        'cursor',
        'is ahead of this feed: it is from another database, or from after the backup that was restored',
      );
    let events = await this.feed.after(after, limit);
    while (events.length === 0 && (await watch?.next())) events = await this.feed.after(after, limit);
    return {
      items: events.map(eventView),
      nextCursor: cursorAt(positionCursor(events.at(-1)?.position ?? after)),
    };
  }
}
