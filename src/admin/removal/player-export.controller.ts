import { Controller, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { IdParam } from '../../platform/routing/path.params';
import { Route, type RouteSpec } from '../../platform/routing/route';
import { type Caller, Me } from '../../players/caller';
import { NDJSON, NdjsonSender } from '../../records/ndjson-sender';
import { exportLineSchema } from './player-export.schemas';
import { PlayerExportService } from './player-export.service';

const AN_EXPORT = {
  isQuick: true,
  cost: 'computation',
  answer: {
    description:
      'One object on each line: the profile, then tokens, blocks, rating changes and games. It holds no secret. If the export fails halfway, the connection is cut.',
    schema: exportLineSchema,
    mediaType: NDJSON,
  },
} satisfies Partial<RouteSpec>;

@Controller('v1')
export class PlayerExportController {
  constructor(
    private readonly exports: PlayerExportService,
    private readonly ndjson: NdjsonSender,
  ) {}

  @ApiTags('Players')
  @Route('GET', 'players/me/export', {
    id: 'exportMe',
    summary: 'Download all that is held on me',
    description: 'It counts as an open stream.',
    auth: 'required',
    ...AN_EXPORT,
  })
  exportMe(@Me() caller: Caller, @Res() response: Response): Promise<void> {
    return this.ndjson.send(response, this.exports.read(caller.id, caller));
  }

  @ApiTags('Admin')
  @Route('GET', 'admin/players/:id/export', {
    id: 'exportPlayer',
    summary: 'Download all that is held on a player',
    description: 'It works for a banned or erased player too, and counts as an open stream.',
    auth: 'operator',
    ...AN_EXPORT,
  })
  exportPlayer(
    @IdParam("The player's id.") id: string,
    @Me() caller: Caller,
    @Res() response: Response,
  ): Promise<void> {
    return this.ndjson.send(response, this.exports.read(id, caller));
  }
}
