import { Injectable } from '@nestjs/common';
import { invalidParameter, type Problem } from '../platform/errors/problem';
import { IntField } from '../platform/http/fields';
import { cursorAt, PageQuery, readCursor } from '../platform/http/page';
import type { Watch } from '../platform/wakeups/wakeups';
import { EventFeed } from './event-feed';
import { type EventPage, eventView } from './event.view';

export class EventsQuery extends PageQuery {
  @IntField(0, 60, { description: 'Hold an empty answer for up to this many seconds, until an event comes.' })
  wait?: number;
}

export const positionCursor = (position: number): string => `event ${position}`;

export const readPosition = (cursor: string | undefined): number | undefined =>
  cursor === undefined ? undefined : Number(readCursor(cursor, /^event (\d{1,15})$/)[0]);

const FEED_CURSOR = /^event (\d{1,15}) ([\da-f]{1,12})$/;

const lostCursor = (): Problem =>
  invalidParameter(
    'cursor',
    'is from another database, or from after the backup that was restored: read again with no cursor, and skip the event ids that you have already handled',
  );

const expiredCursor = (): Problem =>
  invalidParameter(
    'cursor',
    'is followed by events that are gone, since they are kept for only 30 days: read again with no cursor, and get the games that you missed from GET /v1/records',
  );

@Injectable()
export class EventsService {
  constructor(private readonly feed: EventFeed) {}

  /** With a watch, an empty answer is held until an event comes or the watch closes. */
  async list({ cursor, limit }: EventsQuery, watch?: Watch): Promise<EventPage> {
    const last = await this.feed.catchUp();
    let page = await this.pageAfter(cursor, last, limit);
    while (page.items.length === 0 && (await watch?.next()))
      page = await this.pageAfter(page.nextCursor, last, limit);
    return page;
  }

  /** Every position up to `last` had been published before this call. */
  private async pageAfter(cursor: string | undefined, last: number, limit: number): Promise<EventPage> {
    const [position, givenEpoch] = cursor === undefined ? ['0'] : readCursor(cursor, FEED_CURSOR);
    const after = Number(position);
    const events = await this.feed.after(after, limit);
    // Checked after every read, since the database may be restored while a request waits.
    if (after > last || (cursor !== undefined && givenEpoch !== (await this.feed.epochAt(after))))
      throw lostCursor();
    const end = events.at(-1) ?? { position: last, epoch: await this.feed.epochAt(last) };
    // Positions are consecutive, so any that is missing has expired.
    if (cursor !== undefined && end.position - after > events.length) throw expiredCursor();
    return {
      items: events.map(eventView),
      nextCursor: cursorAt(`${positionCursor(end.position)} ${end.epoch}`),
    };
  }
}
