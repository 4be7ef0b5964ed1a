import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RULESET_IDS } from '../../src/engine/rulesets/catalogue';
import { contract } from '../support/contract';
import { scratchFolder } from '../support/database';
import { bashBlocks, readText } from '../support/working-copy';
import { ADMIN_KEY } from '../support/operator';
import { ROOT, run } from '../support/process';
import { startServer } from '../support/server';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const withoutIds = (text) => text.replace(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, 'ID');

/** Pastes the pages' `bash` blocks into one shell. Each must print the `text` block below it, or nothing if it has none. */
async function expectOutputAsPrinted(pages, url, env = {}) {
  const commands = pages.flatMap((page) => bashBlocks(page, url));
  const printed = pages.flatMap((page) =>
    [...readText(page).matchAll(/^```bash\n.*?^```\n(?:\n```text\n(.*?)^```)?/gms)].map(
      ([, text = '']) => text,
    ),
  );
  expect(printed.join('')).not.toBe('');
  const script = commands.join("printf '\\0'\n");
  const { status, stdout, stderr } = await run('bash', ['-e', '-o', 'pipefail', '-c', script], {
    cwd: scratchFolder(),
    env,
  });
  expect({ status, stderr, output: withoutIds(stdout).split('\0') }).toEqual({
    status: 0,
    stderr: '',
    output: printed.map(withoutIds),
  });
}

const proseOf = (page) => readText(page).replace(/^```.*?^```/gms, '');

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

describe('the docs', () => {
  let url, api;

  beforeAll(async () => {
    // With the default rate limits, as a reader has them.
    ({ url, api } = await startServer({ env: { RATE_LIMIT_PER_MINUTE: '' } }));
  });

  it("play the README's first game as printed, and analyse its choice", () =>
    expectOutputAsPrinted(['README.md', 'docs/solver.md'], url));

  it("show a refusal in the README's first game", async () => {
    const illegalMove = `play '{"type":"throw"}'`;
    const { stdout } = await run('bash', ['-c', bashBlocks('README.md', url)[0] + illegalMove]);
    expect(stdout).toMatch(/"detail":"you have thrown a 6, and must now play it"/);
  });

  it('choose a language as printed', () => expectOutputAsPrinted(['docs/languages.md'], url));

  it('go through the tutorial as printed', () => expectOutputAsPrinted(['docs/tutorial.md'], url));

  it.each(RULESET_IDS)(
    'check the dice of %s with openssl and jq, and catch a changed throw',
    async (ruleset) => {
      const amira = await api.newPlayer();
      const game = await amira.createGame({ ruleset, seats: ['me', 'bot:random'] });
      for (const nonce of [undefined, 'first', undefined, 'second', undefined]) {
        const [move] = (await amira.game(game)).legalMoves;
        await amira.move(game, move.type === 'throw' ? { ...move, nonce } : move);
      }
      await amira.move(game, { type: 'resign' });
      const record = await amira.read(`/v1/games/${game.id}/record`);
      const check = (contents) => {
        const cwd = scratchFolder();
        writeFileSync(join(cwd, 'game.json'), JSON.stringify(contents));
        return run('bash', ['-c', bashBlocks('docs/records.md', '')[0]], { cwd });
      };
      const throws = record.moves.filter(({ type }) => type === 'throw');
      expect(throws.some(({ nonce }) => nonce)).toBe(true);
      expect((await check(record)).stdout).toBe(
        `commitment ok\n${throws.map((_entry, index) => `throw ${index + 1} ok\n`).join('')}`,
      );

      throws.at(-1).faces[0] ^= 1;
      record.dice.commitment = '0'.repeat(64);
      expect((await check(record)).stdout.match(/^.*WRONG/gm)).toEqual([
        'commitment WRONG',
        `throw ${throws.length} WRONG`,
      ]);
    },
  );

  it('act as the operator, and run a game in a pool, as printed', async () => {
    const closed = await startServer({
      env: { ADMIN_KEYS: ADMIN_KEY, SIGNUP: 'closed', ANONYMOUS_ACCESS: 'false' },
    });
    await expectOutputAsPrinted(['docs/own-users.md'], closed.url, { ADMIN_KEYS: ADMIN_KEY });
  });

  it('build a slow-play app as printed', async () => {
    const env = { ADMIN_KEYS: ADMIN_KEY };
    const studio = await startServer({ env: { ...env, SIGNUP: 'closed', TURN_REMINDER_SECONDS: '1' } });
    await expectOutputAsPrinted(['docs/slow-play.md'], studio.url, env);
  });

  it('name every setting and every error code', () => {
    const source = readText('src/platform/settings/settings.ts');
    const settings = [...source.matchAll(/env, '([A-Z_]+)'/g)].map((match) => match[1]);
    const documented = [...readText('docs/settings.md').matchAll(/^\| `([A-Z_]+)`/gm)].map(
      (match) => match[1],
    );
    expect(documented.sort()).toEqual(settings.sort());
    const guide = readText('docs/errors.md');
    expect(
      contract.components.schemas.Problem.properties.code.enum.filter(
        (code) => !guide.includes(`\`${code}\``),
      ),
    ).toEqual([]);
  });

  it('link only to files and headings that exist', () => {
    const links = PAGES.flatMap((page) =>
      [...proseOf(page).matchAll(/(?:]\(|src=")(?!http)([^)#"]*)(?:#([^)]+))?/g)].map(([, path, anchor]) => ({
        page,
        target: path ? join(dirname(page), path) : page,
        anchor,
      })),
    );
    const resolves = ({ target, anchor }) =>
      existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
    expect(links.some(({ anchor }) => anchor)).toBe(true);
    expect(links.filter((link) => !resolves(link))).toEqual([]);
  });

  it('are all listed in the README', () => {
    const readme = readText('README.md');
    expect(PAGES.filter((page) => page !== 'README.md' && !readme.includes(`](${page})`))).toEqual([]);
  });
});
