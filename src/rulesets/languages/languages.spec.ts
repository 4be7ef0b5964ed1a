import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { SHIPPED_LANGUAGES } from '../../engine/languages';
import { UserError } from '../../platform/errors/user-error';
import { shippedFiles } from './language-files';
import { Languages } from './languages';

const ROOT = join(__dirname, '../../..');
/** The folders whose code may name a message. */
const SOURCES = ['src', 'web'];

const scratch = mkdtempSync(join(tmpdir(), 'taba-languages-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function languagesWith(files) {
  const folder = mkdtempSync(join(scratch, 'folder-'));
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, name), content.constructor === Object ? JSON.stringify(content) : content);
  return new Languages(folder);
}

const pluralsIn = (elements) =>
  elements.flatMap((element) => [
    ...(element.type === TYPE.plural ? [element] : []),
    ...Object.values(element.options ?? {}).flatMap(({ value }) => pluralsIn(value)),
  ]);

describe('the shipped languages', () => {
  const [english, ...translations] = shippedFiles();
  const placeholdersIn = ({ messages }) =>
    Object.fromEntries([...messages].map(([key, { placeholders }]) => [key, placeholders.toSorted()]));

  it.each(translations.map((file) => [file.id, file]))(
    '%s has every key and placeholder of English, and no other',
    (_id, file) => {
      expect(placeholdersIn(file)).toEqual(placeholdersIn(english));
    },
  );

  it('have no key that the code does not name', () => {
    const code = SOURCES.flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true })
        .filter((file) => /(?<!\.spec|\.d)\.tsx?$/.test(file))
        .map((file) => readFileSync(join(ROOT, folder, file), 'utf8')),
    ).join('\n');
    // A key may end in a variable, as in `board.yard.${holds}`. It then counts if the code has that ending too.
    const stems = [...code.matchAll(/`([\w-]+\.[\w.-]+)\$\{[\w.]+\}`/g)].map(([, stem]) => stem);
    const isNamed = (key) =>
      code.includes(`'${key}'`) ||
      stems.some(
        (stem) => key.startsWith(stem) && new RegExp(`['"]${key.slice(stem.length)}['"]`).test(code),
      );
    expect([...english.messages.keys()].filter((key) => !isNamed(key))).toEqual([]);
  });

  it("have all six of Arabic's plural forms wherever they have one", () => {
    const isWhole = ({ options }) =>
      ['zero', 'one', 'two', 'few', 'many'].filter((form) => form in options).length % 5 === 0;
    const sources = Object.entries(SHIPPED_LANGUAGES.ar);
    expect(sources.filter(([, source]) => !pluralsIn(parse(source)).every(isWhole))).toEqual([]);
  });

  it.each([
    ['en', ['0 tabas', '1 taba', '2 tabas', '3 tabas', '11 tabas', '1000 tabas']],
    ['fr', ['0 taba', '1 taba', '2 tabas', '3 tabas', '11 tabas', '1000 tabas']],
    ['ar', ['لا طابات', 'طابة واحدة', 'طابتان', '3 طابات', '11 طابة', '1000 طابة']],
  ])('count in %s by its own plurals', (id, counts) => {
    const { say } = new Languages().find(id);
    const captions = [0, 1, 2, 3, 11, 1000].map((tabas) =>
      say('hyena.caption', { role: 'mother', where: 'well', space: 80, tabas }),
    );
    expect(captions.map((caption) => caption.split(/[,،] /)[1])).toEqual(counts);
  });
});

describe("an operator's files", () => {
  const WINS = { 'frame.wins': '{name} hat gewonnen, schön.' };
  const wins = (language) => language.say('frame.wins', { name: '<b>{x}' });

  it('add a language, and fall back to its parent and then to English, message by message', () => {
    const languages = languagesWith({
      'fr_ca.json': { 'frame.wins': '{name} l’emporte.' },
      'he.json': { 'language.name': 'Ivrit' },
    });
    const canadian = languages.find('FR-ca-quebec');
    expect([
      wins(canadian),
      canadian.say('label.pass'),
      wins(languages.find('fr')),
      wins(languages.find('he')),
    ]).toEqual(['<b>{x} l’emporte.', 'Passer', '<b>{x} gagne.', '<b>{x} wins.']);
    expect(languages.all.slice(3)).toMatchObject([
      { id: 'fr-CA', name: 'français canadien', direction: 'ltr' },
      { id: 'he', name: 'Ivrit', direction: 'rtl' },
    ]);
  });

  it('take their direction from their script', () => {
    const [rtl, ltr] = [
      ['dv', 'arz', 'az-Arab', 'rhg', 'ur-Aran', 'ckb'],
      ['az', 'ar-Latn', 'ku', 'qaa'],
    ];
    const languages = languagesWith(Object.fromEntries([...rtl, ...ltr].map((tag) => [`${tag}.json`, {}])));
    expect([...rtl, ...ltr].filter((tag) => languages.find(tag).direction === 'rtl')).toEqual(rtl);
  });

  it('leave a missing message its English plurals', () => {
    const { say } = languagesWith({ 'ja.json': {} }).find('ja');
    expect(say('hounds.option.beads.value', { beads: 1 })).toBe('1 bead');
  });

  it('override single messages, English ones too', () => {
    const languages = languagesWith({ 'en.json': { 'frame.wins': 'Won!' }, 'de.json': {} });
    expect(['en', 'de', 'fr'].map((id) => wins(languages.find(id)))).toEqual([
      'Won!',
      'Won!',
      '<b>{x} gagne.',
    ]);
    expect(languages.find().say('label.pass')).toBe('Pass');
  });

  it.each(['utf8', 'utf16le'])(
    'may be saved as %s with a byte-order mark and CRLF, among other files',
    (encoding) => {
      const text = `\ufeff${JSON.stringify(WINS, null, 2)}\n`.replaceAll('\n', '\r\n');
      const languages = languagesWith({
        'DE.JSON': Buffer.from(text, encoding),
        '._de.json': '\0',
        'notes.txt': 'To do',
      });
      expect(wins(languages.find('de'))).toBe('<b>{x} hat gewonnen, schön.');
    },
  );

  it.each([
    [{ 'frame.wins': '{name gewinnt' }, /de\.json: "frame\.wins" is not a valid ICU message/],
    [{ 'frame.wins': '{name, select, a {x}}' }, /de\.json: "frame\.wins" .*MISSING_OTHER_CLAUSE/],
    [{ 'frame.wins': '{name, date}' }, /de\.json: "frame\.wins" .*no value is a date/],
    [{ 'review.percent': '{value, number, currency}' }, /de\.json: "review\.percent" is not a valid/],
    [{ 'frame.wins': '{nom} gewinnt' }, /de\.json: "frame\.wins" has no placeholder \{nom\}: it has name$/],
    [{ 'frame.wins': 3 }, /de\.json: "frame\.wins" must be text/],
    [{ 'frame.wins': '' }, /de\.json: "frame\.wins" must be text/],
    [{ 'frame.\nwinz': 'x' }, /de\.json: "frame\.\\nwinz" is not a message's key/],
    ['{"frame.wins": "x",}', /de\.json is not valid JSON/],
    ['[]', /de\.json must hold one JSON object/],
    ['', /de\.json must hold one JSON object/],
    [Buffer.from(JSON.stringify(WINS), 'latin1'), /de\.json is not valid UTF-8/],
  ])('are refused in one line for fault %#', (content, complaint) => {
    const load = () => languagesWith({ 'de.json': content });
    expect(load).toThrow(UserError);
    expect(load).toThrow(new RegExp(`^[^\\n]*${complaint.source}[^\\n]*$`));
  });

  it('must be named after a language, in a folder that exists', () => {
    expect(() => languagesWith({ 'german.json': WINS })).toThrow(
      /german\.json must be named after its language/,
    );
    expect(() => new Languages(join(scratch, 'missing'))).toThrow(/^LANGUAGES_DIR must be a folder/);
  });
});
