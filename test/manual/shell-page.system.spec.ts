import { scratchFolder } from '../support/database';
import { bashBlocks } from '../support/working-copy';
import { run } from '../support/process';
import { startServer } from '../support/server';

it("the shell page's commands work as printed, within the default rate limits", async () => {
  const { url } = await startServer({ env: { RATE_LIMIT_PER_MINUTE: '' } });
  const script = bashBlocks('docs/calling.md', url).join('');
  expect(await run('bash', ['-e', '-o', 'pipefail', '-c', script], { cwd: scratchFolder() })).toMatchObject({
    status: 0,
    stderr: '',
    // Now and then a game ends with no choice to make.
    stdout: expect.stringMatching(
      /^\[.*\]\n\/docs\n(stale-seq|game-not-active)\n[^\n]+\ntrue\n304\n\[\]\n1\n$/s,
    ),
  });
});
