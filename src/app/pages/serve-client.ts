import type { NestExpressApplication } from '@nestjs/platform-express';
import express from 'express';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../platform/settings/package';

/** Serves the client library as one ES module. `CORS_ORIGINS` says which sites may import it, as it does for the API. */
export function serveClient(app: NestExpressApplication): void {
  app
    .getHttpAdapter()
    .getInstance()
    .get('/client.js', express.static(join(PACKAGE_ROOT, 'dist')));
}
