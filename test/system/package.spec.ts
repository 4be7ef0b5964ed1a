import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '../support/api';
import { embeddedDatabase, scratchFolder } from '../support/database';
import { launch } from '../support/process';
import { untilReady } from '../support/server';
import { copyOfProject, succeed } from '../support/working-copy';

const INSTALL_PATIENCE_MS = 600_000;

async function freshRepository() {
  const folder = copyOfProject();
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
    await succeed(
      home,
      'npm',
      'install',
      '--prefer-offline',
      '--no-audit',
      '--no-fund',
      `git+file://${await freshRepository()}`,
    );

    const url = await untilReady(
      launch(join(home, 'node_modules/.bin/taba'), [], {
        cwd: home,
        env: { ...embeddedDatabase().env, PORT: '0' },
      }),
    );
    const amira = await new Api(url).newPlayer();
    expect((await amira.createGame({ seats: ['bot:random', 'bot:random'] })).status).toBe('finished');
    for (const path of ['/docs', '/docs/swagger-ui-bundle.js', '/play', '/play/main.js', '/client.js'])
      expect((await fetch(url + path)).status).toBe(200);
  },
  INSTALL_PATIENCE_MS,
);
