import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { embeddedDatabase, restoredFixture, scratchFolder, serverDatabase } from '../support/database';
import { ROOT, taba } from '../support/process';

const refusal = (setting) => ({
  status: 1,
  stdout: '',
  stderr: expect.stringMatching(
    new RegExp(`^taba: .*earlier release.*taba migrate with that ${setting}.*\n$`),
  ),
});

const tablesIn = ({ query }) => query(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`);

it("only taba migrate upgrades an earlier release's database", async () => {
  const old = await restoredFixture('format-2');
  for (const args of [
    ['audit'],
    ['audit', '--repair'],
    ['prune', '--ended-before', 'now'],
    ['copy', '--from', embeddedDatabase().folder],
  ])
    expect(await taba(args, old.env)).toMatchObject(refusal('DATABASE_URL'));
  expect(await old.query('SELECT FROM migrations')).toHaveLength(8);
  for (const name of ['migrate', 'audit']) expect(await taba([name], old.env)).toMatchObject({ status: 0 });
});

it("taba copy takes an earlier release's folder only once it is upgraded, and makes the target's tables", async () => {
  const [folder, target] = [scratchFolder(), await serverDatabase()];
  execFileSync('tar', ['-xJf', join(ROOT, 'test/fixtures/format-3/data-folder.tar.xz'), '-C', folder]);
  const copy = () => taba(['copy', '--from', folder], target.env);
  expect(await copy()).toMatchObject(refusal('DATA_DIR and no DATABASE_URL'));
  expect(await tablesIn(target)).toEqual([]);
  expect((await taba(['migrate'], { DATA_DIR: folder })).stdout).toContain('Applied');
  expect(await copy()).toMatchObject({ status: 0, stdout: expect.stringContaining('Copied players') });
});

it("a command adds nothing to another program's database that has a table of games", async () => {
  const other = await serverDatabase();
  await other.query('CREATE TABLE games (title text)');
  expect((await taba(['audit'], other.env)).stderr).toContain("none of Taba's tables");
  expect(await tablesIn(other)).toEqual([{ tablename: 'games' }]);
});
