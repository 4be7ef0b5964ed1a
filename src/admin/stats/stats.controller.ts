import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Route } from '../../platform/routing/route';
import { type ServerStats, serverStatsSchema, StatsService } from './stats.service';

@ApiTags('Admin')
@Controller('v1/admin/stats')
export class StatsController {
  constructor(private readonly stats: StatsService) {}

  @Route('GET', '', {
    id: 'getStats',
    summary: 'Count players and games',
    auth: 'operator',
    answer: { description: 'What is stored. The counts may be a minute old.', schema: serverStatsSchema },
  })
  read(): Promise<ServerStats> {
    return this.stats.read();
  }
}
