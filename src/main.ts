#!/usr/bin/env node
import 'reflect-metadata';
import { Command } from 'commander';
import { VERSION } from './config/package';
import { UserError } from './config/user-error';

// Each command loads only what it needs.
const program = new Command('taba')
  .description('A game-state service for Hyena and Hounds and Jackals.')
  .version(VERSION);

program
  .command('serve', { isDefault: true })
  .description('serve the API (the default)')
  .addHelpText(
    'after',
    '\nSettings come from the environment: PORT, HOST, DATABASE_URL, DATA_DIR and more, in docs/settings.md.',
  )
  .argument('[unknown...]')
  .usage('[options]')
  .action(async ([unknown]: string[]) => {
    if (unknown) throw new UserError(`There is no command ${JSON.stringify(unknown)}: see taba --help`);
    await (await import('./cli/serve.js')).serve();
  });

program
  .command('solve')
  .description('solve both games, and print what the solution proves')
  .action(async () => (await import('./cli/solve.js')).solve());

program.parseAsync().catch((error: unknown) => {
  console.error(
    error instanceof UserError ? `taba: ${error.message}` : error instanceof Error ? error.stack : error,
  );
  process.exit(1);
});
