import { atAnyLevel, createLogger } from '../platform/logger';
import { Settings } from '../platform/settings/settings';

/** Everything acknowledged is already stored, so leaving abruptly loses nothing. */
const EXIT_DEADLINE_MS = 4500;

export async function serve(): Promise<void> {
  const settings = new Settings(process.env);
  const logger = createLogger(settings.logLevel);
  const announcer = atAnyLevel(logger);
  // A buffered line would not appear while the embedded database blocks the event loop with a migration.
  const progress = createLogger('info', { isBuffered: false });
  // Loaded after the settings are read, so that a bad one is told at once.
  const { startServer } = await import('../app/server.js');
  const server = await startServer(settings, logger, (message) => progress.info(message));

  let isStopping = false;
  const shutDown = (): void => {
    if (isStopping) return;
    isStopping = true;
    logger.info('Shutting down');
    setTimeout(() => process.exit(0), EXIT_DEADLINE_MS);
    void server.stop().then(() => {
      logger.info('Stopped');
      process.exit(0);
    });
  };
  process.on('SIGTERM', shutDown).on('SIGINT', shutDown);
  if (server.url) announcer.info(`Taba is ready. Docs: ${server.url}/docs  Play: ${server.url}/play`);
}
