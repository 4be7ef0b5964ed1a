import { Controller, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { proxyPrefix } from '../platform/http/proxies';
import { Route } from '../platform/routing/route';
import { type ApiIndex, apiIndex, apiIndexSchema } from './index.view';

@ApiTags('Operations')
@Controller('v1')
export class IndexController {
  @Route('GET', '', {
    id: 'getIndex',
    summary: 'Find your way around the API',
    description: 'It needs no token, even on a server that is closed to anonymous callers.',
    auth: 'open',
    answer: {
      description: 'The version, the main paths, and the three requests of a first game.',
      schema: apiIndexSchema,
    },
  })
  read(@Res({ passthrough: true }) response: Response): ApiIndex {
    return apiIndex(proxyPrefix(response.req));
  }
}
