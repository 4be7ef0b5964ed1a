import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '../support/api';
import { embeddedDatabase, scratchFolder } from '../support/database';
import { launch, ROOT, run } from '../support/process';
import { untilReady } from '../support/server';

const INSTALL_PATIENCE_MS = 400_000;

async function succeed(cwd, command, ...args) {
  const { status, stdout, stderr } = await run(command, args, { cwd });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')}: ${stderr}`);
  return stdout.trim();
}

/** A repository of the files as they are now, with nothing installed or built. */
async function freshRepository() {
  const folder = scratchFolder();
  const files = await succeed(ROOT, 'git', 'ls-files', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\n').filter((file) => existsSync(join(ROOT, file))))
    cpSync(join(ROOT, file), join(folder, file));
  await succeed(
    folder,
    'sh',
    '-c',
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.org commit -qm test',
  );
  return folder;
}

// npm builds and packs a git dependency as `npm pack` would, so this covers the package's file list too.
it(
  'serves when installed elsewhere from a git URL',
  async () => {
    const home = scratchFolder();
    writeFileSync(join(home, 'package.json'), '{}');
    await succeed(home, 'npm', 'install', '--prefer-offline', `git+file://${await freshRepository()}`);

    const url = await untilReady(
      launch(join(home, 'node_modules/.bin/taba'), [], {
        cwd: home,
        env: { ...embeddedDatabase().env, PORT: '0' },
      }),
    );
    const amira = await new Api(url).newPlayer();
    expect((await amira.createGame({ seats: ['bot:random', 'bot:random'] })).status).toBe('finished');
    for (const path of ['/docs', '/docs/swagger-ui-bundle.js', '/play', '/play/main.js'])
      expect((await fetch(url + path)).status).toBe(200);
  },
  INSTALL_PATIENCE_MS,
);
