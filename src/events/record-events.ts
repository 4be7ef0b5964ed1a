import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { turnDeadline } from '../engine/referee/deadlines';
import { type Entry, isPlayEntry } from '../engine/referee/entry';
import { isInvited } from '../engine/referee/seating';
import { playerInTurn, seatsOf } from '../engine/referee/state';
import { Uptime } from '../games/deadlines/uptime';
import { type Game, participantsOf } from '../games/game';
import { isoOrNull } from '../games/game-presenter';
import type { Change, Consequence, Transition } from '../games/writing/change';
import { Clock } from '../platform/clock';
import { eventAbout, type OperatorEvent } from './event';

/** Events are for the operator, so a database keeps none until an instance with an admin key has made their counter. */
const ADD = `
  INSERT INTO outbox (id, type, at, data)
  SELECT * FROM json_to_recordset($1) AS event (id uuid, type text, at timestamptz, data json)
  WHERE EXISTS (SELECT FROM event_counter)`;

/** The last entry that somebody decided on. A forced move is nobody's, and nor is a throw that these seats left to the server. */
const LAST_DECISION = `
  SELECT entry FROM moves
  WHERE game_id = $1 AND entry ->> 'by' <> 'rules' AND NOT (entry -> 'auto' IS NOT NULL AND (entry ->> 'seat')::integer = ANY ($2))
  ORDER BY seq DESC LIMIT 1`;

async function isNewTurn(transaction: EntityManager, { id, state }: Game): Promise<boolean> {
  const seats = seatsOf(state, playerInTurn(state) ?? '');
  const [{ entry }] = await transaction.query<{ entry: Entry }[]>(LAST_DECISION, [id, seats]);
  return !(isPlayEntry(entry) && entry.by === 'player' && seats.includes(entry.seat));
}

/** It runs in the transaction that holds the game's row, so a game's own events are numbered in order. */
@Injectable()
export class RecordEvents implements Consequence {
  readonly on = ['created', 'started', 'prompted', 'ended'] as const;

  constructor(
    private readonly clock: Clock,
    private readonly uptime: Uptime,
  ) {}

  async apply(transaction: EntityManager, change: Change, transitions: Transition[]): Promise<void> {
    if (change.game.setup.imported) return;
    const events: OperatorEvent[] = [];
    for (const transition of transitions)
      events.push(...(await this.eventsOn(transition, change, transaction)));
    await transaction.query(ADD, [JSON.stringify(events)]);
  }

  private async eventsOn(
    transition: Transition,
    { game, abortedBy }: Change,
    transaction: EntityManager,
  ): Promise<OperatorEvent[]> {
    const { setup, state } = game;
    const at = this.clock.date();
    switch (transition) {
      case 'created': {
        const invited = participantsOf(game).filter(
          (id) => id !== game.createdBy && isInvited(state, setup, id),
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
      case 'prompted': {
        const deadline = isoOrNull(turnDeadline(setup, state, this.uptime.lastKnown));
        return [
          eventAbout(game, 'turn.waiting', at, playerInTurn(state), {
            deadline,
            isNewTurn: await isNewTurn(transaction, game),
          }),
        ];
      }
      case 'ended':
        return [
          eventAbout(game, state.status === 'finished' ? 'game.finished' : 'game.aborted', at, abortedBy),
        ];
    }
  }
}
