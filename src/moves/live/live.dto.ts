import { IntField, MAX_INT32, TextField } from '../../platform/http/fields';
import { FramesField } from '../frames/frames.dto';
import { InviteQuery } from '../../games/games.dto';
import { LangField } from '../../rulesets/languages/languages.dto';

export const MAX_EVENT_TIME = 9_999_999_999_999;

const TicketField = (): PropertyDecorator =>
  TextField(200, { description: 'From `POST /v1/players/me/tickets`, in place of the token.' });

const HeartbeatField = (): PropertyDecorator =>
  IntField(1, 300, {
    description:
      'Send an event named `heartbeat` at most this many seconds apart, in place of the comments that `EventSource` hides.',
  });

export class GameEventsQuery extends InviteQuery {
  @IntField(0, MAX_INT32, {
    description: 'Begin with the entries after this `seq`. `Last-Event-ID` takes precedence.',
  })
  after?: number;

  @TicketField()
  ticket?: string;

  @FramesField()
  frames?: boolean;

  @LangField()
  lang?: string;

  @HeartbeatField()
  heartbeat?: number;
}

export class PlayerEventsQuery {
  @IntField(0, MAX_EVENT_TIME, {
    description: 'The id of the last event that you got. `Last-Event-ID` takes precedence.',
  })
  after?: number;

  @HeartbeatField()
  heartbeat?: number;

  @TicketField()
  ticket?: string;
}
