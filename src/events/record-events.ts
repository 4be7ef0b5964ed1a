import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { isInvited } from '../engine/referee/seating';
import { playerInTurn } from '../engine/referee/state';
import { type Game, participantsOf } from '../games/game';
import type { Change, Consequence, Transition } from '../games/writing/change';
import { Clock } from '../platform/clock';
import { eventAbout, type OperatorEvent } from './event';

/** Events are for the operator, so a database keeps none until an instance with an admin key has made their counter. */
const ADD = `
  INSERT INTO outbox (id, type, at, data)
  SELECT * FROM json_to_recordset($1) AS event (id uuid, type text, at timestamptz, data json)
  WHERE EXISTS (SELECT FROM event_counter)`;

/** Call it in the transaction that holds the game's row, so that a game's own events are numbered in order. */
export async function addToOutbox(transaction: EntityManager, events: OperatorEvent[]): Promise<void> {
  await transaction.query(ADD, [JSON.stringify(events)]);
}

function eventsOn(transition: Transition, game: Game, at: Date): OperatorEvent[] {
  switch (transition) {
    case 'created': {
      const invited = participantsOf(game).filter(
        (id) => id !== game.createdBy && isInvited(game.state, game.setup, id),
      );
      return [
        eventAbout(game, 'game.created', at),
        ...invited.map((id) => eventAbout(game, 'invitation.created', at, id)),
      ];
    }
    case 'seated':
      return [];
    case 'started':
      return [eventAbout(game, 'game.started', at)];
    case 'prompted':
      return [eventAbout(game, 'turn.waiting', at, playerInTurn(game.state))];
    case 'ended':
      return [eventAbout(game, game.state.status === 'finished' ? 'game.finished' : 'game.aborted', at)];
  }
}

@Injectable()
export class RecordEvents implements Consequence {
  readonly on = ['created', 'started', 'prompted', 'ended'] as const;

  constructor(private readonly clock: Clock) {}

  async apply(transaction: EntityManager, { game }: Change, transitions: Transition[]): Promise<void> {
    if (game.setup.imported) return;
    await addToOutbox(
      transaction,
      transitions.flatMap((transition) => eventsOn(transition, game, this.clock.date())),
    );
  }
}
