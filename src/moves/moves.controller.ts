import { Body, Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import type { Entry } from '../engine/referee/entry';
import { entrySchema } from '../games/entry.schemas';
import type { UpdateView } from '../games/game-presenter';
import { GameId, InviteQuery } from '../games/games.dto';
import type { RetryKey } from '../games/writing/idempotency-key.entity';
import { IdempotencyKey } from '../games/writing/retry-key.param';
import { ETAG_HEADER, IfNoneMatch, NOT_MODIFIED, sendTagged } from '../platform/http/etag';
import { locate } from '../platform/http/proxies';
import { SeqParam } from '../platform/routing/path.params';
import { Requesting } from '../platform/routing/request';
import { created, type Examples, Route } from '../platform/routing/route';
import type { Requester } from '../platform/scheduling/requester';
import { gameTopic } from '../platform/wakeups/topics';
import { CallerWatches } from '../players/auth/caller-watches';
import { type ApiRequest, type Caller, Me } from '../players/caller';
import { Languages } from '../rulesets/languages/languages';
import {
  entryPageSchema,
  ListMovesQuery,
  MoveDto,
  MoveQuery,
  moveRequestSchema,
  updateSchema,
} from './moves.dto';
import { MovesService } from './moves.service';

const MOVE_EXAMPLES: Examples = {
  onward: { summary: 'Throw, and play on until I have a choice', value: { type: 'throw', until: 'choice' } },
  pay: {
    summary: 'Choose, and play on: pay to reach the well (Hyena)',
    value: { type: 'pay-to-well', until: 'choice' },
  },
  walk: {
    summary: 'Choose, and play on: walk rather than pay (Hyena)',
    value: { type: 'advance', until: 'choice' },
  },
  enter: {
    summary: 'Choose, and play on: enter a bead (Hounds and Jackals)',
    value: { type: 'enter', until: 'choice' },
  },
  advance: {
    summary: 'Choose, and play on: advance the bead on 1 (Hounds and Jackals)',
    value: { type: 'advance', from: 1, until: 'choice' },
  },
  throw: { summary: 'Throw once', value: { type: 'throw' } },
  nonce: { summary: 'Throw once, with a nonce of my own', value: { type: 'throw', nonce: 'k3Jx9' } },
  manual: { summary: 'Manual dice: one die', value: { type: 'throw', faces: [5] } },
  sticks: {
    summary: 'Manual dice: four sticks, of which two show their marked side',
    value: { type: 'throw', faces: [1, 0, 1, 0] },
  },
  resign: { summary: 'Resign', value: { type: 'resign' } },
  abort: { summary: 'Abort, before the race begins', value: { type: 'abort' } },
};

@ApiTags('Moves')
@Controller('v1/games')
export class MovesController {
  constructor(
    private readonly moves: MovesService,
    private readonly watches: CallerWatches,
    private readonly languages: Languages,
  ) {}

  @Route('POST', ':id/moves', {
    id: 'makeMove',
    summary: 'Throw, choose a move, resign or abort',
    description:
      "Send one of the game's `legalMoves`. The server then plays whatever needs no decision from a person: a move that is the only legal one, and the bots' turns. It returns all the new entries in `moves`. The next choices are in `game.legalMoves`.\n\n" +
      'Add `"until": "choice"`, and the server throws for your seat whenever its turn comes, until you have more than one legal move.\n\n' +
      'You may `resign` at any time. To `abort` is to end a game with no result. Its creator may abort a game that is still waiting, and any of its players may abort an unrated game before the first throw after the opening. A matchmaking game cannot be aborted while other people wait in it.',
    auth: 'required',
    isQuick: true,
    cachesCaller: true,
    examples: MOVE_EXAMPLES,
    bodySchema: moveRequestSchema,
    answer: created('The new entries, and the game after them.', updateSchema),
    errors: [
      'not-seated',
      'not-allowed',
      'game-not-active',
      'stale-seq',
      'not-your-turn',
      'illegal-move',
      'ambiguous-move',
      'idempotency-key-reused',
    ],
  })
  async make(
    @GameId() id: string,
    @Query() { invite, frames, lang }: MoveQuery,
    @Body() body: MoveDto,
    @IdempotencyKey() key: RetryKey | undefined,
    @Res({ passthrough: true }) response: Response,
  ): Promise<UpdateView> {
    const language = this.languages.find(lang);
    // These are not parameters, since Nest's work on each would cost every move.
    const { caller, requester, arrivedAt } = response.req as ApiRequest & { caller: Caller };
    const context = { key, requester, arrivedAt, framesIn: frames ? language : undefined };
    const update = await this.moves.make(id, { caller, invite }, body, context);
    locate(response, `/v1/games/${id}/moves/${update.moves[0].seq}`);
    return update;
  }

  @Route('GET', ':id/moves', {
    id: 'listMoves',
    summary: 'Read the log, or wait for its next entry',
    isQuick: true,
    auth: 'optional',
    answer: { description: 'Entries in order.', schema: entryPageSchema, headers: ETAG_HEADER },
    otherAnswers: [NOT_MODIFIED],
  })
  @IfNoneMatch()
  async list(
    @GameId() id: string,
    @Me() caller: Caller | undefined,
    @Query() query: ListMovesQuery,
    @Requesting() requester: Requester,
    @Res() response: Response,
  ): Promise<void> {
    const watch = query.wait ? this.watches.watchFor(response, gameTopic(id), query.wait) : undefined;
    const page = await this.moves.list(id, { caller, invite: query.invite }, query, requester, watch);
    sendTagged(response, 'application/json', JSON.stringify(page));
  }

  @Route('GET', ':id/moves/:seq', {
    id: 'getMove',
    summary: 'Read one entry of the log',
    isQuick: true,
    auth: 'optional',
    answer: { description: 'The entry.', schema: entrySchema },
  })
  read(
    @GameId() id: string,
    @SeqParam() seq: number,
    @Me() caller: Caller | undefined,
    @Query() { invite }: InviteQuery,
  ): Promise<Entry> {
    return this.moves.read(id, { caller, invite }, seq);
  }
}
