import { Injectable } from '@nestjs/common';
import type { Language } from '../../engine/core/language';
import { type Downtime, turnDeadline } from '../../engine/referee/deadlines';
import { seatsOf } from '../../engine/referee/state';
import { rulesetOf } from '../../engine/rulesets/catalogue';
import { Uptime } from '../../games/deadlines/uptime';
import { type Game, participantsOf } from '../../games/game';
import { gameView, playerRefIn } from '../../games/game-presenter';
import { DEFAULT_PAGE_SIZE, pageOf, readCursor } from '../../platform/http/page';
import { UUID_SOURCE } from '../../platform/schema/shorthands';
import type { Caller } from '../../players/caller';
import { PlayersRepository } from '../../players/players.repository';
import { Presence } from '../../players/presence/presence';
import { PlayerRatingsRepository } from '../../players/ratings/player-ratings.repository';
import { namesIn } from '../frames/frames.service';
import type { InboxItem, InboxQuery } from './inbox.dto';
import { InboxRepository, type Place, SECTIONS } from './inbox.repository';
import { LastMoves, lastMoveView } from './last-moves';

/** A longer page is made in parts, so that other requests get the process in between. */
const GAMES_AT_ONCE = DEFAULT_PAGE_SIZE;

/** Later than any deadline, and still short enough for a cursor. */
const NO_DEADLINE = 10 ** 14 - 1;

type Ranked = Place & { deadline: number };

const byUrgency = (a: Ranked, b: Ranked): number =>
  a.deadline - b.deadline || +a.time - +b.time || Number(a.id > b.id) - Number(a.id < b.id);

const CURSOR = new RegExp(`^([0-3]) (\\d{1,14}) (\\d{1,14}) (${UUID_SOURCE}) (\\d{1,14})$`);

/**
 * `newestTurn` is when the latest of my turns on the first page began. Later pages leave out newer ones, or a client that
 * moves as it pages would meet the same game again and again.
 */
function readPlace(cursor: string): Ranked & { newestTurn: number } {
  const [section, deadline, time, id, newestTurn] = readCursor(cursor, CURSOR);
  return { section: +section, deadline: +deadline, time: new Date(+time), id, newestTurn: +newestTurn };
}

function stateOf({ section, setup, state }: Game & Place, playerId: string): InboxItem['state'] {
  if (section === SECTIONS.myTurn) return 'your-turn';
  if (section === SECTIONS.invited) return 'invited';
  if (section === SECTIONS.ended) return 'ended';
  if (state.status === 'waiting') return 'waiting';
  const isIn = seatsOf(state, playerId).some((seat) =>
    rulesetOf(setup).takesTurns(state.play.position, seat),
  );
  return isIn ? 'their-turn' : 'out';
}

@Injectable()
export class InboxService {
  constructor(
    private readonly inbox: InboxRepository,
    private readonly lastMoves: LastMoves,
    private readonly players: PlayersRepository,
    private readonly ratings: PlayerRatingsRepository,
    private readonly presence: Presence,
    private readonly uptime: Uptime,
  ) {}

  /** A page of the inbox, as JSON text. */
  async list(caller: Caller, query: InboxQuery, language: Language): Promise<string> {
    const after = query.cursor === undefined ? undefined : readPlace(query.cursor);
    const downtime = await this.uptime.knownDowntime();
    const games = (await this.inbox.findCandidates(caller.id, query, after, query.limit + 1)).map((game) => ({
      ...game,
      deadline: turnDeadline(game.setup, game.state, downtime) ?? NO_DEADLINE,
    }));
    const turns = games
      .filter(({ section }) => section === SECTIONS.myTurn)
      .filter((game) => !after || (byUrgency(after, game) < 0 && +game.time <= after.newestTurn))
      .sort(byUrgency);
    const newestTurn = after?.newestTurn ?? turns.reduce((newest, { time }) => Math.max(newest, +time), 0);
    const page = pageOf(
      [...turns, ...games.filter(({ section }) => section !== SECTIONS.myTurn)],
      query.limit,
      ({ section, deadline, time, id }) => `${section} ${deadline} ${+time} ${id} ${newestTurn}`,
    );

    const items: string[] = [];
    while (page.items.length > 0) {
      const part = await this.present(page.items.splice(0, GAMES_AT_ONCE), caller, language, downtime);
      items.push(...part.map((item) => JSON.stringify(item)));
    }
    return `{"items":[${items.join()}],"nextCursor":${JSON.stringify(page.nextCursor)}}`;
  }

  private async present(
    games: (Game & Place)[],
    caller: Caller,
    language: Language,
    downtime: Downtime,
  ): Promise<InboxItem[]> {
    const ids = [...new Set(games.flatMap(participantsOf))];
    const [named, present, pointsOf, moves] = await Promise.all([
      Promise.all(ids.map((id) => this.players.findNamed(id))),
      this.presence.presentAmong(ids),
      this.ratings.findPoints(ids, [...new Set(games.map(({ setup }) => setup.pool))]),
      this.lastMoves.of(games),
    ]);
    return games.map((game) => {
      const players = participantsOf(game).map((id) => playerRefIn(game, id, named[ids.indexOf(id)]));
      const move = moves.get(game.id);
      return {
        state: stateOf(game, caller.id),
        game: gameView(game, players, caller.id, downtime),
        players: players.map(({ id, name, isBot = false }) => ({
          id,
          name,
          isBot,
          online: name !== null && present.has(id),
          points: pointsOf(id, game.setup),
        })),
        lastMove: move ? lastMoveView(game, move, namesIn(players, language), language) : null,
      };
    });
  }
}
