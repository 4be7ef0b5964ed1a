import { Body, Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { GameId, InviteQuery, located } from '../games/games.dto';
import { gameSchema, type GameView } from '../games/games.schemas';
import { CREATION_BODY_LIMIT } from '../games/metadata.field';
import type { RetryKey } from '../games/writing/idempotency-key.entity';
import { IdempotencyKey } from '../games/writing/retry-key.param';
import { ETAG_HEADER, IfNoneMatch, NOT_MODIFIED, sendTagged } from '../platform/http/etag';
import { created, Route } from '../platform/routing/route';
import { inSlices } from '../platform/scheduling/in-slices';
import { type Caller, Me } from '../players/caller';
import { NDJSON, NdjsonSender } from './ndjson-sender';
import { RECORD_LIMIT, recordSchema, recordText } from './record';
import { ExportQuery, FORK_EXAMPLES, ForkDto, ImportQuery, RECORD_EXAMPLES } from './records.dto';
import { RecordsService } from './records.service';
import { type Verdict, verdictOn, verdictSchema, verifyInSteps } from './verify-record';

/** The body is taken unchecked, because checking it is the route's work. */
const TAKES_A_RECORD = { bodyLimit: RECORD_LIMIT, bodySchema: recordSchema, examples: RECORD_EXAMPLES };

@ApiTags('Records')
@Controller('v1')
export class RecordsController {
  constructor(
    private readonly records: RecordsService,
    private readonly ndjson: NdjsonSender,
  ) {}

  @Route('GET', 'records', {
    id: 'exportRecords',
    summary: 'Download the records of ended games, oldest first',
    description:
      'It takes the filters of `GET /v1/games`, and counts as an open stream. With `endedSince` or `endedUntil` it is in order of ending, and otherwise of creation. `taba verify` reads the file.',
    isQuick: true,
    auth: 'optional',
    cost: 'computation',
    answer: {
      description: 'One record on each line. If the export fails halfway, the connection is cut.',
      schema: recordSchema,
      mediaType: NDJSON,
    },
  })
  async exportAll(
    @Me() caller: Caller | undefined,
    @Query() query: ExportQuery,
    @Res() response: Response,
  ): Promise<void> {
    return this.ndjson.send(response, await this.records.exportAll(query, caller));
  }

  @Route('GET', 'games/:id/record', {
    id: 'exportRecord',
    summary: "Download a game's record",
    auth: 'optional',
    cost: 'computation',
    answer: {
      description: 'The record so far. A fair seed is in it only once the game is over.',
      schema: recordSchema,
      headers: { 'Content-Disposition': 'A file name for it.', ...ETAG_HEADER },
    },
    otherAnswers: [NOT_MODIFIED],
  })
  @IfNoneMatch()
  async export(
    @GameId() id: string,
    @Me() caller: Caller | undefined,
    @Query() { invite }: InviteQuery,
    @Res() response: Response,
  ): Promise<void> {
    const record = await this.records.export(id, { caller, invite });
    sendTagged(response.attachment(`taba-${id}.json`), 'application/json', recordText(record));
  }

  @Route('POST', 'records/verify', {
    id: 'verifyRecord',
    summary: 'Check a record',
    description:
      'Replays the rules, recomputes every throw, and checks the commitment and the result. Stores nothing, and needs no token.',
    auth: 'optional',
    cost: 'computation',
    ...TAKES_A_RECORD,
    answer: { description: 'It is the record of a legal game.', schema: verdictSchema },
    errors: ['invalid-record'],
  })
  async verify(@Body() record: unknown): Promise<Verdict> {
    return verdictOn(await inSlices(verifyInSteps(record)));
  }

  @Route('POST', 'games/import', {
    id: 'importRecord',
    summary: 'Import a record',
    description:
      'The record becomes a game of yours that can be read but not played. An unfinished one is marked as aborted. It changes no stats or ratings. To play on, fork it.',
    auth: 'required',
    cost: 'creation',
    isCostly: true,
    ...TAKES_A_RECORD,
    answer: created('The imported game.', gameSchema),
    errors: ['invalid-record', 'not-found', 'idempotency-key-reused'],
  })
  import(
    @Me() caller: Caller,
    @Query() { visibility }: ImportQuery,
    @Body() record: unknown,
    @IdempotencyKey() key: RetryKey | undefined,
    @Res({ passthrough: true }) response: Response,
  ): Promise<GameView> {
    return located(response, this.records.import(caller, record, visibility, key));
  }

  @Route('POST', 'games/:id/fork', {
    id: 'forkGame',
    summary: 'Start a new game from any move of this one',
    description:
      "The fork is unrated, with new dice and a fresh log, and has only the clock and metadata that you give it. A private game's fork is private. A rated game cannot be forked until it is over.",
    auth: 'required',
    cost: 'creation',
    isCostly: true,
    bodyLimit: CREATION_BODY_LIMIT,
    examples: FORK_EXAMPLES,
    answer: created('The new game.', gameSchema),
    errors: ['not-allowed', 'game-not-active', 'invalid-position', 'idempotency-key-reused'],
  })
  fork(
    @GameId() id: string,
    @Me() caller: Caller,
    @Query() { invite }: InviteQuery,
    @Body() body: ForkDto,
    @IdempotencyKey() key: RetryKey | undefined,
    @Res({ passthrough: true }) response: Response,
  ): Promise<GameView> {
    return located(response, this.records.fork(id, { caller, invite }, body, key));
  }
}
