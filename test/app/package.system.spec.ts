import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '../support/api';
import { embeddedDatabase, scratchFolder } from '../support/database';
import { launch, ROOT } from '../support/process';
import { untilReady } from '../support/server';
import { succeed } from '../support/working-copy';

const INSTALL_PATIENCE_MS = 600_000;

// An install from a git URL is `npm run prepare` on a new clone, with which .ci/run begins, and then the same as this.
it(
  'serves when it is packed, and installed elsewhere',
  async () => {
    const home = scratchFolder();
    writeFileSync(join(home, 'package.json'), '{}');
    const tarball = await succeed(ROOT, 'npm', 'pack', '--silent', '--pack-destination', home);
    await succeed(home, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', join(home, tarball));

    const url = await untilReady(
      launch(join(home, 'node_modules/.bin/taba'), [], {
        cwd: home,
        env: { ...embeddedDatabase().env, PORT: '0' },
      }),
    );
    const amira = await new Api(url).newPlayer();
    expect((await amira.createGame({ seats: ['bot:random', 'bot:random'] })).status).toBe('finished');
    const board = `/v1/games/${(await amira.createGame()).id}/board.png`;
    for (const path of [
      '/docs',
      '/docs/swagger-ui-bundle.js',
      '/play',
      '/play/main.js',
      '/client.js',
      '/embed.js',
      board,
    ])
      expect((await fetch(url + path)).status).toBe(200);
  },
  INSTALL_PATIENCE_MS,
);
