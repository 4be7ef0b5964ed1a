import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { THROW } from '../support/api';
import { embeddedDatabase, scratchFolder } from '../support/database';
import { defer } from '../support/deferred';
import { taba } from '../support/process';
import { startServer } from '../support/server';

const disk = scratchFolder();
const isMounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=160m', 'tmpfs', disk]).status === 0;
if (isMounted) defer(() => execFileSync('umount', ['--lazy', disk]));

// Mounting a small file system takes a right that not every machine grants.
(isMounted ? it : it.skip)(
  'a full disk under the embedded database is reported, and loses nothing',
  async () => {
    const database = { env: { DATA_DIR: join(disk, 'data') } };
    cpSync(embeddedDatabase().folder, database.env.DATA_DIR, { recursive: true });
    const server = await startServer({ database, isDurable: true });
    const amira = await server.api.newPlayer();
    const game = await amira.createGame({
      seats: ['me', 'me'],
      dice: { mode: 'manual' },
      options: { firstSeat: 0 },
    });
    const pass = { ...THROW, faces: [1] };
    const acknowledged = (await amira.move(game, pass)).moves;

    const filler = join(disk, 'filler');
    expect(() => writeFileSync(filler, Buffer.alloc(160 * 2 ** 20))).toThrow(/ENOSPC/);
    let answer;
    while ((answer = await amira.tryMove(game, pass).catch(() => null))?.status === 201)
      acknowledged.push(...answer.body.moves);
    if (answer) expect(answer.status).toBe(503);
    else expect((await server.exited).status).toBe(1);
    const { stdout, stderr } = await server.stop();
    expect(stdout + stderr).toMatch(/No space left on device/);

    rmSync(filler);
    const restarted = await startServer({ database, isDurable: true });
    expect(await amira.at(restarted).log(game)).toEqual(expect.arrayContaining(acknowledged));
    await amira.at(restarted).move(game, pass);
    await restarted.stop();
    expect(await taba(['audit'], database.env)).toMatchObject({ status: 0 });
  },
);
