#!/usr/bin/env node
// First, since loading anything else can crash on the wrong Node.js.
import './cli/check-node';
import 'reflect-metadata';
import { Command, type Option } from 'commander';
import type { PruneOptions } from './cli/prune';
import type { SimulateFlags } from './cli/simulate';
import { UserError } from './platform/errors/user-error';
import { VERSION } from './platform/settings/package';

const WHICH_DATABASE = '\nIt works on the server at DATABASE_URL, else on the embedded database in DATA_DIR.';
const OPTIONS_HELP = `the game's options and house rules, such as '{"enterOnAny":true}'`;

/**
 * Commander lets an option take whatever follows it, so after `--archive $UNSET` it would take `--dry-run` for a file's
 * name. It also lets the last of a repeated option win. No message shows a value, which may hold a password.
 */
function readStrictly(command: Command, option: Option): void {
  option.argParser((value: string) => {
    if (/^-(-|[a-z])/i.test(value) && process.argv.includes(value))
      throw new UserError(
        `${option.long} needs a value, but another option follows it, so nothing was done. If the value itself starts with a dash, write ${option.long}=VALUE`,
      );
    if (command.getOptionValueSource(option.attributeName()) === 'cli')
      throw new UserError(
        `${option.long} is given twice, so nothing was done: give it once, as ${option.flags}`,
      );
    return value;
  });
}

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
  .description("solve each game, or one game's options beside its defaults, and print the exact figures")
  .argument('[ruleset]', 'such as hyena; with none, every ruleset')
  .option('--options <json>', OPTIONS_HELP)
  .showHelpAfterError()
  .option('--json', 'print JSON instead of a table')
  .action(async (ruleset: string | undefined, flags: { options?: string; json?: boolean }) =>
    (await import('./cli/solve.js')).solve(ruleset, flags),
  );

program
  .command('simulate')
  .description('play games between bots, with no server or database, and print their wins and lengths')
  .argument('<ruleset>', 'such as hyena')
  .option('--options <json>', OPTIONS_HELP)
  .showHelpAfterError()
  .option('--seats <bots>', 'the bot in each seat: random, casual or expert', 'expert,expert')
  .option('--games <count>', 'how many games to play', '1000')
  .option('--seed <text>', 'the same seed plays the same games (default: a new one)')
  .option('--csv', 'write a row for each game instead of the summary')
  .action(async (ruleset: string, flags: SimulateFlags) =>
    (await import('./cli/simulate.js')).simulate(ruleset, flags),
  );

program
  .command('verify')
  .description('check the rules, dice and results of records, with no server or database')
  .argument('[files...]', 'files to check; with none, or with -, standard input')
  .addHelpText(
    'after',
    '\nA file holds one record, several one after another (as in NDJSON), or a JSON array of them. It may be gzipped.\nIt exits with 1 if any record is not valid.',
  )
  .action(async (files: string[]) => (await import('./cli/verify.js')).verify(files));

program
  .command('audit')
  .description('replay every stored game against its cached state')
  .option('--repair', 'rebuild from the log each cache that differs')
  .addHelpText('after', `${WHICH_DATABASE} It exits with 1 if a difference remains.`)
  .action(async (options: { repair?: boolean }) =>
    (await import('./cli/database-commands.js')).audit(Boolean(options.repair)),
  );

program
  .command('prune')
  .description('remove old ended games for good')
  .requiredOption(
    '--ended-before <date>',
    'such as 2026-01-31 or 2026-01-31T18:00+01:00, in UTC unless it says otherwise; or now, for all',
  )
  .option('--archive <file>', 'first add their records to this NDJSON file, gzipped if its name ends in .gz')
  .option(
    '--idle-guests',
    'also delete players not seen since that date who have no external id, no rating, and no game that is left',
  )
  .option('--dry-run', 'say what would be removed, and change nothing')
  .addHelpText(
    'after',
    `${WHICH_DATABASE}\nOn a server it runs while play goes on. The embedded database is locked by one process at a time, so stop the\nservice first, or let the service prune by itself with KEEP_ENDED_DAYS. If it is interrupted, run it again.`,
  )
  .action(async (options: PruneOptions) => (await import('./cli/prune.js')).prune(options));

program
  .command('migrate')
  .description("bring the database's schema up to date, and nothing else")
  .addHelpText('after', WHICH_DATABASE)
  .action(async () => (await import('./cli/database-commands.js')).migrate());

program
  .command('backup')
  .description('dump the database at DATABASE_URL to a file, with pg_dump')
  .argument('<file>')
  .action(async (file: string) => (await import('./cli/backup.js')).backup(file));

program
  .command('copy')
  .description('copy an embedded data folder, whole, to an empty Postgres server')
  .option('--from <folder>', 'the data folder (default: DATA_DIR)')
  .option('--to <url>', "the server's database (default: DATABASE_URL)")
  .addHelpText(
    'after',
    '\nStop the service first. The folder keeps its games, and a copy that fails leaves no rows.',
  )
  .action(async (options: { from?: string; to?: string }) =>
    (await import('./cli/database-commands.js')).copy(options),
  );

for (const command of program.commands)
  for (const option of command.options) if (option.required) readStrictly(command, option);

program.parseAsync().catch((error: unknown) => {
  console.error(
    error instanceof UserError ? `taba: ${error.message}` : error instanceof Error ? error.stack : error,
  );
  process.exit(1);
});
