import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { Server } from 'node:http';
import { type AddressInfo, createServer, isIPv6 } from 'node:net';
import { serveDocs } from '../api/docs/serve-docs';
import { gzippedSwaggerAssets } from '../api/docs/swagger-assets';
import { observeRequests } from '../api/operations/request-observer';
import { scheduleFiles } from '../api/routing/schedule-files';
import { serveClient } from '../api/web-page/serve-client';
import { serveEmbed } from '../api/web-page/serve-embed';
import { servePage } from '../api/web-page/serve-page';
import { AppModule } from '../app.module';
import { openDatabase } from '../platform/database/open-database';
import { causeOf, codeOf, UserError } from '../platform/errors/user-error';
import { compressFiles, compressLargeAnswers } from '../platform/http/compression';
import { boundConnections } from '../platform/http/connections';
import { dropEmptyHeaders, parseQuery } from '../platform/http/empty-values';
import { StablePrototypeAdapter } from '../platform/http/express-adapter';
import { commonHeaders } from '../platform/http/headers';
import { dropForwardedPorts } from '../platform/http/proxies';
import { RateLimits } from '../platform/http/rate-limits';
import { PeriodicTasks } from '../platform/jobs/periodic-tasks';
import type { Logger } from '../platform/logging/logger';
import { nestLogger } from '../platform/logging/nest-logger';
import { Metrics } from '../platform/metrics/metrics';
import type { Resources } from '../platform/platform.module';
import { Scheduler } from '../platform/scheduling/scheduler';
import type { Settings } from '../platform/settings/settings';
import { HeldRequests } from '../platform/streams/held-requests';
import { Clock } from '../platform/time/clock';
import { STORE_SCHEMA } from '../store/store-schema';

const QUEUE_DRAIN_MS = 2000;
const DRAIN_MS = 3000;
const DRAIN_CHECK_MS = 50;

export interface RunningServer {
  url: string;
  stop(): Promise<void>;
}

function listenError(error: unknown, { host, port }: Settings): UserError {
  return new UserError(
    codeOf(error) === 'EADDRINUSE'
      ? `Port ${port} is already in use on ${host}: stop what is using it, or set PORT to another`
      : `Cannot listen on ${host}, port ${port} (${causeOf(error)}): check HOST and PORT`,
  );
}

/** Tried before the database is opened, which can take seconds and create a folder. */
const checkPortIsFree = (settings: Settings): Promise<void> =>
  new Promise((resolve, reject) => {
    const probe = createServer((socket) => socket.destroy());
    probe.once('error', (error) => reject(listenError(error, settings)));
    probe.listen(settings.port, settings.host, () => probe.close(() => resolve()));
  });

async function createApp(resources: Resources): Promise<NestExpressApplication> {
  const { settings, logger } = resources;
  const app = await NestFactory.create<NestExpressApplication>(
    AppModule.using(resources),
    new StablePrototypeAdapter(),
    {
      logger: nestLogger(logger),
      bodyParser: false,
      abortOnError: false,
    },
  );
  app
    .set('trust proxy', settings.trustProxy)
    .set('etag', false)
    .set('query parser', parseQuery)
    .disable('x-powered-by');
  app.use(observeRequests(logger, app.get(Metrics), app.get(Clock)), ...commonHeaders(settings));
  app.use(dropEmptyHeaders, compressLargeAnswers);
  if (settings.trustProxy !== 0) app.use(dropForwardedPorts);
  app.use(
    /^\/(docs|play|embed|client\.js|openapi\.(json|yaml)|postman\.json)/i,
    scheduleFiles(app.get(RateLimits), app.get(Scheduler)),
  );
  app.use('/docs', gzippedSwaggerAssets()).use(['/play', '/client.js', '/embed.js'], compressFiles);
  serveDocs(app);
  servePage(app);
  serveClient(app);
  serveEmbed(app);

  boundConnections(app.getHttpServer(), settings);
  return app;
}

/** Takes no new connections, and gives the requests under way a moment to finish. */
async function drain(server: Server, scheduler: Scheduler): Promise<void> {
  const dismiss = setTimeout(() => scheduler.dismissWaiting(), QUEUE_DRAIN_MS);
  const closeIdle = setInterval(() => server.closeIdleConnections(), DRAIN_CHECK_MS);
  const closeAll = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(closeIdle);
  clearTimeout(dismiss);
  clearTimeout(closeAll);
}

function urlOf(server: Server, host: string): string {
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${(server.address() as AddressInfo).port}`;
}

export async function startServer(
  settings: Settings,
  logger: Logger,
  announce: (message: string) => void,
): Promise<RunningServer> {
  await checkPortIsFree(settings);
  const database = await openDatabase(STORE_SCHEMA, settings, announce);
  const app = await createApp({ settings, logger, source: database.source });
  const stop = async (): Promise<void> => {
    app.get(HeldRequests).releaseAll();
    await Promise.all([drain(app.getHttpServer(), app.get(Scheduler)), app.get(PeriodicTasks).stop()]);
    await app.close();
    await database.close();
  };
  await app.init();
  try {
    await app.listen(settings.port, settings.host);
  } catch (error) {
    await stop();
    throw listenError(error, settings);
  }
  return { url: urlOf(app.getHttpServer(), settings.host), stop };
}
