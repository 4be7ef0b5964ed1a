import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { RECORD_EXAMPLES } from '../../src/records/records.dto';
import { scratchFolder } from '../support/database';
import { MAIN, run, taba } from '../support/process';

describe('the taba command', () => {
  it.each(['serve', 'verify', 'audit', 'migrate', 'copy', 'solve'])('has help for %s', async (name) => {
    expect(await taba([name, '--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Usage: taba ${name}`),
    });
  });

  it('does not serve when a command is misspelt', async () => {
    expect(await taba(['audti'])).toMatchObject({
      status: 1,
      stderr: 'taba: There is no command "audti": see taba --help\n',
    });
  });

  it.each([
    ['prune --ended-before now --archive --dry-run', '--archive needs a value'],
    ['prune --ended-before now --archive -h', '--archive needs a value'],
    ['copy --from --to=postgres://taba:hidden@127.0.0.1:1/taba', '--from needs a value'],
    ['simulate hyena --seed --csv', '--seed needs a value'],
    ['solve hyena --options --json', '--options needs a value'],
    ['prune --ended-before 2020-01-01 --ended-before=now', '--ended-before is given twice'],
    ['simulate hyena --games 1000 --games 2', '--games is given twice'],
  ])('refuses %s', async (line, cause) => {
    const { status, stdout, stderr } = await taba(line.split(' '), { DATA_DIR: scratchFolder() });
    expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining(`taba: ${cause}`)]);
    expect(stderr).not.toContain('hidden');
  });

  it.each([
    ['--seed -7', '-7'],
    ['--seed=--csv', '--csv'],
  ])('takes the value in %s', async (words, seed) => {
    const { stdout } = await taba(`simulate hyena --seats random,random --games 1 ${words}`.split(' '));
    expect(stdout).toContain(`with the seed "${seed}"`);
  });

  it("verifies standard input, keeps a record's text out of the terminal's controls, and names a missing file", async () => {
    const record = RECORD_EXAMPLES.short.value;
    expect((await taba(['verify', '-'], {}, JSON.stringify(record))).status).toBe(0);
    expect((await taba(['verify', '-'], {}, JSON.stringify({ ...record, '\u001b[2J': 1 }))).stderr).toContain(
      '\ufffd[2J is not a known field',
    );
    expect(await taba(['verify', 'nowhere.json'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('nowhere.json cannot be read'),
    });
  });
});

describe('taba verify', () => {
  const record = RECORD_EXAMPLES.short.value;
  const line = JSON.stringify(record);
  const indented = JSON.stringify(record, null, 2);
  const bad = JSON.stringify({ ...record, seatCount: 99 });
  const ONE = /^Valid: /;
  const TWO = /^Valid records: 2, .* Not valid: 0\.$/;

  /** Checks every file in one run, and gives what was said about each. */
  async function verifyAll(files) {
    const cwd = scratchFolder();
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(cwd, name), bytes);
    const { status, stdout, stderr } = await run(process.execPath, [MAIN, 'verify', ...Object.keys(files)], {
      cwd,
    });
    const lines = (stderr + stdout)
      .split('\n')
      .map((text) => /^(?:taba: )?([\w.-]+):? (.*)/.exec(text) ?? []);
    const about = (file) => lines.flatMap(([, name, text]) => (name === file ? text : [])).join('\n');
    return { status, said: Object.fromEntries(Object.keys(files).map((file) => [file, about(file)])) };
  }

  async function expectSaid(status, cases) {
    const column = (pick) =>
      Object.fromEntries(Object.entries(cases).map(([name, row]) => [name, pick(row)]));
    expect(await verifyAll(column(([bytes]) => bytes))).toEqual({
      status,
      said: column(([, words]) => expect.stringMatching(words)),
    });
  }

  it('reads several files, however their records are packed', () =>
    expectSaid(0, {
      'one.json.gz': [gzipSync(indented), ONE],
      'lines.ndjson.gz': [Buffer.concat([gzipSync(`${line}\n`), gzipSync(`${line}\n`)]), TWO],
      'utf-16.gz': [gzipSync(Buffer.from(`\ufeff${line}\r\n${line}\r\n`, 'utf16le')), TWO],
      'array-of-one': [`[${line}]`, ONE],
      array: [JSON.stringify([record, record], null, 2), TWO],
      'long-array': [JSON.stringify(Array(300).fill(record)), /^Valid records: 300, /],
      'back-to-back': [line + line, TWO],
      'joined-files': [`\ufeff${indented}\r\n\ufeff${indented}`, TWO],
      'replaced-letter': [line.replace(/"name":"\w+"/, '"name":"Zo\ufffd"'), ONE],
      mixed: [`${line}\n\n${indented}`, TWO],
      'braces-in-a-name': [line.replace(/"name":"\w+"/, () => '"name":"}\\"{\\\\"').repeat(2), TWO],
    }));

  it('names the cause in each bad file, and goes on to the next', () =>
    expectSaid(1, {
      empty: ['', /^is empty/],
      blank: ['\ufeff\r\n', /^is empty/],
      'empty-array': ['[]', /^is empty/],
      'cut-array': [`[${line},${line},`, /^is cut off/],
      'cut.gz': [gzipSync(line).subarray(0, -20), /^is a gzip file that is damaged or cut off/],
      decimal: [[...Buffer.from(line)].join('\r\n'), /^is not valid JSON[^\n]*$/],
      flattened: [JSON.stringify({ ...record, players: ['@{id=1; name=Amira}'] }), /ConvertTo-Json.*-Depth/],
      problem: ['{"code":"not-found","detail":"no such game"}', /an error that was saved.*no such game/],
      html: ['<!DOCTYPE html>\n<p>Bad gateway</p>\n', /^is not valid JSON: .*<!DOCTYPE[^\n]*$/],
      'cut-line': [
        `${line.slice(0, 50)}\n${line}\n${line}\n`,
        /^Line 1 is cut off.*\nValid records: 2, .* Not valid: 1/,
      ],
      'stray-line': [
        `${line}\noops\n${line}\n`,
        /^Line 2 is not valid JSON.*\nValid records: 2, .* Not valid: 1/,
      ],
      'stray-lines': [
        [line, line.slice(1), line.slice(1), line].join('\n'),
        /^Line 2 .*\nLine 3 .*\nValid records: 2, .* Not valid: 2/,
      ],
      'lost-brace': [indented.replace(/("moves": \[\s*){/, '$1'), /^[^\n]*bracket[^\n]*$/],
      'cut-in-the-middle': [
        [indented, indented.slice(0, 200), indented].join('\n'),
        /^Line \d+ .*\nis too damaged to be checked beyond line \d+\nValid records: 1, /,
      ],
      'blank-lines.gz': [gzipSync(Buffer.alloc(2 ** 24, `${' '.repeat(99)}\n`)), /^is too large/],
      'endless.gz': [gzipSync('{}'.repeat(100_000)), /is too damaged.*\n.*Not valid: 1000\.$/],
      'bad-element': [`[${line},${bad}]`, /^Record 2, on line 1, is not a valid record.*seatCount/],
      'latin-1': [Buffer.from(line.replace(/"name":"\w+"/, '"name":"Zoë"'), 'latin1'), /^is not valid UTF-8/],
      'latin-1-line': [
        Buffer.from([line, line, line.replace(/"name":"\w+"/, '"name":"Zoë"')].join('\n'), 'latin1'),
        /^is not valid UTF-8.*\nValid records: 2, /,
      ],
      'stray-bracket': [`${line}]`, /^has a stray \] on line 1/],
      'broken-element': [
        `[${line},{"id":oops},${line}]`,
        /^Record 2, on line 1, is not valid JSON.*\nis too damaged/,
      ],
      'many-cut-lines': [
        `${line.slice(0, 50)}\n${line}\n`.repeat(900),
        /\nValid records: 900, .* Not valid: 900\.$/,
      ],
      good: [line, ONE],
    }));

  it('reads standard input when no file is named', async () => {
    expect(await taba(['verify'], {}, gzipSync(line))).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(ONE),
    });
    expect(await taba(['verify'])).toMatchObject({
      status: 1,
      stderr: 'taba: The input is empty: it holds no record\n',
    });
  });

  it('does not wait for a terminal', async () => {
    const atTerminal = ['--import', 'data:text/javascript,process.stdin.isTTY=true', MAIN, 'verify'];
    expect(await run(process.execPath, atTerminal)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('name a file'),
    });
  });
});
