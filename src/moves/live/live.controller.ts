import { Controller, Query, Res } from '@nestjs/common';
import { ApiHeader, ApiTags } from '@nestjs/swagger';
import { Type } from '@sinclair/typebox';
import type { Response } from 'express';
import { GameId } from '../../games/games.dto';
import { statusSchema } from '../../games/games.schemas';
import { wholeNumberIn } from '../../platform/routing/path.params';
import { documentedParameter, Requesting } from '../../platform/routing/request';
import { Route } from '../../platform/routing/route';
import type { Requester } from '../../platform/scheduling/requester';
import { integer, object, uuid } from '../../platform/schema/shorthands';
import { gameTopic, playerTopic } from '../../platform/wakeups/topics';
import { type Caller, Me } from '../../players/caller';
import { Languages } from '../../rulesets/languages/languages';
import { updateSchema } from '../moves.dto';
import { GameFeed } from './game-feed';
import { GameEventsQuery, MAX_EVENT_TIME, PlayerEventsQuery } from './live.dto';
import { PlayerFeeds } from './player-feed';
import { Streamer } from './streamer';

const LAST_EVENT_ID = 'Last-Event-ID';
const EVENT_STREAM = 'text/event-stream';
const NOT_FOR_SWAGGER = '\n\nSwagger UI shows a stream only once it closes: try it with `curl -N`.';

const streamedUpdateSchema = object(
  {
    ...updateSchema.properties,
    rewound: Type.Optional(
      Type.Boolean({
        description:
          'True if the database has lost entries that this stream sent, as in a failover. Drop the entries that you have: `moves` begins again at the first.',
      }),
    ),
  },
  { title: 'StreamedUpdate' },
);

const playerEventSchema = object(
  {
    gameId: uuid(),
    seq: integer(0),
    status: statusSchema,
    myTurn: Type.Boolean(),
    isMine: Type.Boolean({
      description:
        'False if I have left the game, or it has been removed. No more events about it will come.',
    }),
  },
  { title: 'PlayerEvent' },
);

const LastEventId = (max?: number): ParameterDecorator =>
  documentedParameter(
    [
      ApiHeader({
        name: LAST_EVENT_ID,
        required: false,
        description: '`EventSource` sends this when it reconnects.',
      }),
    ],
    (request) => {
      const given = request.get(LAST_EVENT_ID);
      return given ? wholeNumberIn(LAST_EVENT_ID, given, max) : undefined;
    },
  );

@ApiTags('Live updates')
@Controller('v1')
export class LiveController {
  constructor(
    private readonly streamer: Streamer,
    private readonly gameFeed: GameFeed,
    private readonly playerFeeds: PlayerFeeds,
    private readonly languages: Languages,
  ) {}

  @Route('GET', 'games/:id/events', {
    id: 'streamGame',
    summary: 'Follow a game',
    description:
      "A stream of Server-Sent Events. Each holds the new entries and the game after them, and its id is the game's `seq`. No entry is skipped, none is repeated unless an event is `rewound`, and the stream closes after the last one.\n\nThe first event holds the game as it is now, with no entries. To resume instead, send the last `seq` that you have as `Last-Event-ID` or `after`.\n\n" +
      `If an outage extends the deadline, an event brings the game again, with no entries. With \`frames\`, a long backlog comes as several events, each with the game as it stood then.${NOT_FOR_SWAGGER}`,
    auth: 'ticket-optional',
    isQuick: true,
    answer: {
      description: "Each event's data has this schema.",
      schema: streamedUpdateSchema,
      mediaType: EVENT_STREAM,
    },
    otherAnswers: [{ status: 204, description: 'The game is over, and you have its last entry.' }],
  })
  followGame(
    @GameId() id: string,
    @Me() caller: Caller | undefined,
    @Query() query: GameEventsQuery,
    @LastEventId() lastEventId: number | undefined,
    @Requesting() requester: Requester,
    @Res() response: Response,
  ): Promise<void> {
    const language = this.languages.find(query.lang);
    const after = lastEventId ?? query.after;
    const resumption =
      after === undefined
        ? undefined
        : { after, parameter: lastEventId === undefined ? 'after' : LAST_EVENT_ID };
    return this.streamer.stream(
      response,
      gameTopic(id),
      this.gameFeed.open(
        id,
        { caller, invite: query.invite },
        resumption,
        requester,
        query.frames ? language : undefined,
      ),
      query.heartbeat,
    );
  }

  @Route('GET', 'players/me/events', {
    id: 'streamMyGames',
    summary: 'Hear when a game needs me',
    description:
      'A stream of Server-Sent Events. It begins with one for each of my waiting or active games. After that, one comes whenever a game is offered to me, gains or loses a player while it waits, starts, waits for my move or ends. ' +
      `A resumed stream first reports the games that ended while I was away.${NOT_FOR_SWAGGER}`,
    auth: 'ticket-required',
    isQuick: true,
    answer: {
      description: "Each event's data has this schema.",
      schema: playerEventSchema,
      mediaType: EVENT_STREAM,
    },
  })
  followMe(
    @Me() caller: Caller,
    @Query() query: PlayerEventsQuery,
    @LastEventId(MAX_EVENT_TIME) lastEventId: number | undefined,
    @Requesting() requester: Requester,
    @Res() response: Response,
  ): Promise<void> {
    return this.streamer.stream(
      response,
      playerTopic(caller.id),
      this.playerFeeds.open(caller.id, lastEventId ?? query.after, requester),
      query.heartbeat,
    );
  }
}
