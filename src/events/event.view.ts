import { type Static, Type } from '@sinclair/typebox';
import { seatNumber } from '../engine/core/seat-schemas';
import type { Metadata } from '../games/game';
import { abortCauseSchema, poolSchema, resultSchema } from '../games/games.schemas';
import { integer, nullable, object, oneOf, text, time, uuid } from '../platform/schema/shorthands';
import { seatChangesView, seatRatingChangeSchema } from '../players/ratings/rating.view';
import { EVENT_TYPES } from './event';
import type { PublishedEvent } from './event-feed';

export const eventTypeSchema = oneOf(EVENT_TYPES, { title: 'EventType' });

const eventSchema = object(
  {
    id: uuid('The same in the feed and in every delivery: use it to drop repeats.'),
    type: eventTypeSchema,
    timestamp: time(),
    data: object(
      {
        gameId: uuid(),
        seq: integer(0, undefined, "The game's `seq` after the write that caused this."),
        ruleset: text(),
        createdBy: uuid('The nil UUID for a game that an admin key created alone.'),
        metadata: Type.Unsafe<Metadata>({ type: 'object', additionalProperties: text() }),
        pool: poolSchema,
        abortedBecause: nullable(abortCauseSchema, 'With `game.aborted`.'),
        playerId: nullable(uuid(), 'Who is invited, who is waited for, or who declined or aborted the game.'),
        deadline: nullable(time(), "With `turn.waiting`, in a game with a clock: the turn's `deadline`."),
        isNewTurn: nullable(
          Type.Boolean(),
          'With `turn.waiting`: false if that same player also made the last decision.',
        ),
        players: Type.Array(
          object(
            {
              seat: seatNumber(),
              id: uuid(),
              externalId: nullable(text(), 'Null for a guest, or once erased.'),
              isBot: Type.Boolean(),
            },
            { title: 'EventPlayer' },
          ),
          { description: 'Those who sit there or have a seat kept. Bots are left out.' },
        ),
        result: nullable(resultSchema, 'With `game.finished`.'),
        ratingChanges: nullable(
          Type.Array(seatRatingChangeSchema),
          'With `game.finished`, if it changed any.',
        ),
      },
      { title: 'GameEventData' },
    ),
  },
  { title: 'GameEvent' },
);
export type EventView = Static<typeof eventSchema>;

export const eventPageSchema = object(
  { items: Type.Array(eventSchema), nextCursor: text('Never null: send it to get whatever comes next.') },
  { title: 'GameEventPage' },
);
export type EventPage = Static<typeof eventPageSchema>;

export const eventView = ({ id, type, at, data, identities }: PublishedEvent): EventView => ({
  id,
  type,
  timestamp: at.toISOString(),
  data: {
    ...data,
    pool: data.pool ?? null,
    deadline: data.deadline ?? null,
    isNewTurn: data.isNewTurn ?? null,
    abortedBecause: data.abortedBecause ?? null,
    players: data.players.map((player) => ({
      ...player,
      externalId: null,
      isBot: false,
      ...identities?.[player.id],
    })),
    ratingChanges: seatChangesView(data.ratingChanges),
  },
});
