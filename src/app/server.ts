import type { Server } from 'node:http';
import { type AddressInfo, createServer, isIPv6 } from 'node:net';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { type RequestHandler, Router } from 'express';
import { AppModule } from '../app.module';
import { Clock } from '../platform/clock';
import { checkSchema, migrate, NewerSchema } from '../platform/database/migrate';
import { type Database, openDatabase } from '../platform/database/open-database';
import { causeOf, codeOf, UserError } from '../platform/errors/user-error';
import { compressFiles, compressLargeAnswers } from '../platform/http/compression';
import { boundConnections } from '../platform/http/connections';
import { parseQuery } from '../platform/http/empty-values';
import { StablePrototypeAdapter } from '../platform/http/express-adapter';
import { commonHeaders } from '../platform/http/headers';
import { dropForwardedPorts } from '../platform/http/proxies';
import { RateLimits } from '../platform/http/rate-limits';
import { PeriodicTasks } from '../platform/jobs/periodic-tasks';
import { type Logger, nestLogger } from '../platform/logger';
import { Metrics } from '../platform/metrics';
import type { Resources } from '../platform/platform.module';
import { scheduleFiles } from '../platform/routing/scheduling';
import { Scheduler } from '../platform/scheduling/scheduler';
import type { Settings } from '../platform/settings/settings';
import { HeldRequests } from '../platform/streams/held-requests';
import { Languages } from '../rulesets/languages/languages';
import { DATABASE_SCHEMA } from './database-schema';
import { serveDocs } from './docs/serve-docs';
import { serveClient, serveEmbed, servePage } from './pages/pages';
import { observeRequests } from './request-observer';
import { answerUnavailable, OUTDATED, startStandIn, UPGRADING } from './stand-in';

const QUEUE_DRAIN_MS = 2000;
const DRAIN_MS = 3000;
const DRAIN_CHECK_MS = 50;
const SCHEMA_CHECK_MS = 1000;

export interface RunningServer {
  /** Undefined if it only answers 503, because the database has a newer schema. */
  url?: string;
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

/**
 * Watches for a migration by a newer release. After one, this instance ends its streams and background work, and the
 * middleware that this returns answers every request.
 */
function retireWhenOutdated(app: NestExpressApplication, { source, logger }: Resources): RequestHandler {
  const periodic = app.get(PeriodicTasks);
  let answer: RequestHandler = (_request, _response, next) => next();
  periodic.repeat('Checking the schema', SCHEMA_CHECK_MS, async () => {
    try {
      await checkSchema(source.manager);
    } catch (error) {
      if (!(error instanceof NewerSchema)) throw error;
      logger.error(error.message);
      answer = answerUnavailable(OUTDATED);
      app.get(HeldRequests).releaseAll();
      // It cannot be awaited, since it waits for this task.
      void periodic.stop();
    }
  });
  return (request, response, next) => answer(request, response, next);
}

/** The docs, the web page and the scripts. */
function fileRoutes(app: NestExpressApplication, settings: Settings): Router {
  const routes = Router();
  const files = ['/docs', '/play', '/client.js', '/embed.js'];
  const written = ['/embed', '/openapi.json', '/openapi.yaml', '/postman.json'];
  routes.use([...files, ...written], scheduleFiles(app.get(RateLimits), app.get(Scheduler)));
  routes.use(files, compressFiles);
  serveDocs(routes, app);
  servePage(routes, settings);
  serveClient(routes);
  serveEmbed(routes);
  return routes;
}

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
  app.use(retireWhenOutdated(app, resources), compressLargeAnswers);
  if (settings.trustProxy !== 0) app.use(dropForwardedPorts);
  // Express tries each layer in turn, so the API's requests pass all the files in one step.
  app.use(/^(?!\/v1\/)/, fileRoutes(app, settings));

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

function urlOf(host: string, port: number): string {
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
}

export async function startServer(
  settings: Settings,
  logger: Logger,
  announce: (message: string) => void,
): Promise<RunningServer> {
  // Nest would tell of a fault in one of the operator's files with a stack, and not in one line.
  if (settings.languagesDir) new Languages(settings.languagesDir);
  await checkPortIsFree(settings);
  let { port } = settings;
  let standIn: Server | undefined;
  const answerOnly503 = async (reason: string): Promise<void> => {
    standIn?.close();
    standIn = await startStandIn(settings, port, reason).catch((error: unknown) => {
      throw listenError(error, settings);
    });
    ({ port } = standIn.address() as AddressInfo);
    announce(`Answering 503 at ${urlOf(settings.host, port)}: ${reason}`);
  };

  let database: Database;
  try {
    database = await openDatabase(DATABASE_SCHEMA, settings, announce, (source) =>
      migrate(source, { announce, beforeUpgrade: () => answerOnly503(UPGRADING) }),
    );
  } catch (error) {
    if (!(error instanceof NewerSchema)) throw error;
    // If it exited, its host would only start it again and again.
    logger.error(error.message);
    await answerOnly503(OUTDATED);
    return { stop: () => Promise.resolve(void standIn?.close()) };
  }

  const app = await createApp({ settings, logger, source: database.source });
  const stop = async (): Promise<void> => {
    app.get(HeldRequests).releaseAll();
    await Promise.all([drain(app.getHttpServer(), app.get(Scheduler)), app.get(PeriodicTasks).stop()]);
    await app.close();
    await database.close();
  };
  await app.init();
  try {
    standIn?.close();
    await app.listen(port, settings.host);
  } catch (error) {
    await stop();
    throw listenError(error, settings);
  }
  return { url: urlOf(settings.host, (app.getHttpServer().address() as AddressInfo).port), stop };
}
