import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bodyOf } from '../support/api';
import { embeddedDatabase, scratchFolder } from '../support/database';
import { erase, feedOf, operatorOf, removeGame, resign, SOLO, WITH_OPERATOR } from '../support/operator';
import { taba } from '../support/process';
import { startServer } from '../support/server';
import { together } from '../support/waiting';

it('the embedded database removes and erases while it serves, and is pruned once the service has stopped', async () => {
  const server = await startServer({ database: embeddedDatabase(), env: WITH_OPERATOR });
  const operator = operatorOf(server);
  const [amira, badr] = await together(2, () => server.api.newPlayer());
  const metadata = { note: 'rude' };
  const shared = await badr.join(await amira.createGame({ metadata }));
  await resign(amira, await amira.createGame({ ...SOLO, metadata }));
  bodyOf(await removeGame(operator, await badr.createGame({ ...SOLO, metadata })), 204);
  bodyOf(await erase(operator, amira), 204);
  expect(await badr.all('/v1/games')).toMatchObject([{ id: shared.id }]);
  expect(JSON.stringify([await badr.game(shared), await feedOf(operator)()])).not.toContain('rude');

  const archive = join(scratchFolder(), 'games.ndjson');
  const prune = () =>
    taba(['prune', '--ended-before', 'now', '--archive', archive, '--idle-guests'], server.database.env);
  expect(await prune()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('locked by another Taba process'),
  });
  await server.stop();
  expect(await prune()).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Games removed: 1. Idle guests deleted: 1.'),
  });
  expect(JSON.parse(readFileSync(archive, 'utf8')).gameId).toBe(shared.id);
});
