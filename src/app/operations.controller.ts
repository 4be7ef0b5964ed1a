import { Controller, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Uptime } from '../games/deadlines/uptime';
import { Problem } from '../platform/errors/problem';
import { Metrics } from '../platform/metrics';
import { Route } from '../platform/routing/route';
import { Scheduler } from '../platform/scheduling/scheduler';
import { object, oneOf, text } from '../platform/schema/shorthands';

const healthSchema = object({ status: oneOf(['ok']) }, { title: 'Health' });

@ApiTags('Operations')
@Controller()
export class OperationsController {
  constructor(
    private readonly uptime: Uptime,
    private readonly metrics: Metrics,
    private readonly scheduler: Scheduler,
  ) {}

  @Route('GET', 'health/live', {
    id: 'checkLive',
    summary: 'Is the process working?',
    auth: 'none',
    cost: 'free',
    isQuick: true,
    answer: { description: 'It is, whatever the state of the database.', schema: healthSchema },
    errors: ['unavailable'],
  })
  live(): object {
    if (this.scheduler.isStuck())
      throw new Problem(
        'unavailable',
        'a task has run for minutes, and holds up others: restart this instance',
        { retryAfter: 1 },
      );
    return { status: 'ok' };
  }

  @Route('GET', 'health/ready', {
    id: 'checkReady',
    summary: 'Can it serve games?',
    auth: 'none',
    cost: 'free',
    isQuick: true,
    answer: { description: 'The database answers, and takes writes.', schema: healthSchema },
    errors: ['unavailable'],
  })
  async ready(): Promise<object> {
    await this.uptime.requireWritable();
    return { status: 'ok' };
  }

  @Route('GET', 'metrics', {
    id: 'getMetrics',
    summary: "Read this instance's Prometheus metrics",
    description:
      'Served to a request that comes straight from a loopback or private address. From anywhere else, through a proxy or from a web page, send an admin key as the bearer token.',
    auth: 'none',
    isInternal: true,
    cost: 'free',
    answer: { description: 'In the Prometheus text format.', schema: text(), mediaType: 'text/plain' },
    errors: ['not-allowed'],
  })
  async readMetrics(@Res() response: Response): Promise<void> {
    const { registry } = this.metrics;
    response.type(registry.contentType).send(await registry.metrics());
  }
}
