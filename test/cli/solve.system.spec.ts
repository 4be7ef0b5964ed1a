import { readText } from '../support/working-copy';
import { taba } from '../support/process';

it('taba solve prints the reference figures, as the docs do, with a progress line', async () => {
  const { status, stdout, stderr } = await taba(['solve']);
  expect([status, stderr]).toEqual([0, expect.stringContaining('Solving Hounds and Jackals')]);
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => line.split(/ {3,}/).slice(1)),
  ).toEqual([
    ['Hounds and Jackals', 'Hyena', 'Hounds and Jackals (1912)', 'Hyena (1925)'],
    ['150,716', '3,726', '178,906', '1,887'],
    ['103.602968', '74.791864', '68.429729', '30.508920'],
    ['124.238279', '81.819701', '101.588129', '32.080421'],
    ['0.504689', '0.514821', '0.526917', '0.526165'],
    ['-', '0.266005, 0.254934, 0.244474, 0.234587', '-', '0.275376, 0.257346, 0.241036, 0.226242'],
    ['0.680581', '0.651179', '0.985867', '0.574888'],
    ['0.500747', '0.500000', '0.502229', '0.500013'],
  ]);
  expect(readText('docs/solver.md')).toContain(stdout);
});

it("taba solve puts one mix's figures beside the default's, as a table or as JSON", async () => {
  const args = ['solve', 'hyena', '--options', '{"wellToll":0}'];
  const [table, json] = await Promise.all([taba(args), taba([...args, '--json'])]);
  expect(readText('docs/house-rules.md')).toContain(`\`\`\`text\n${table.stdout}\`\`\``);
  expect(JSON.parse(json.stdout)).toMatchObject([
    { ruleset: 'hyena', positions: 3726, expertTurns: expect.closeTo(74.791864, 6) },
    { options: { wellToll: 0 }, positions: 3402, expertBeatsRandom: expect.closeTo(0.529766, 6) },
  ]);
});
