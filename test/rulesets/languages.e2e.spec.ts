import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RULESET_IDS } from '../../src/engine/rulesets/catalogue';
import { bodyOf, codeOf, THROW } from '../support/api';
import { newDatabase, scratchFolder } from '../support/database';
import { followGame } from '../support/events';
import { gameFrom, plain } from '../support/games';
import { taba } from '../support/process';
import { startServer } from '../support/server';
import { hyenaBead, mother } from '../support/engine';

const SEEDED = { mode: 'seeded', seed: 'nile' };
const PICTURES = ['board.svg', 'board.txt', 'review.svg'];
let server, amira;

function folderWith(name, text) {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), text);
  return folder;
}

beforeAll(async () => {
  const LANGUAGES_DIR = folderWith('de.json', '\ufeff{\r\n"hyena.name": "Hyäne <&>"\r\n}\r\n');
  server = await startServer({ env: { LANGUAGES_DIR } });
  amira = await server.api.newPlayer();
});

const textAt = async (path, headers?) => (await fetch(server.url + path, { headers })).text();
const shortGame = (player, seats) => player.createGame({ seats, dice: SEEDED, options: { trackLength: 20 } });

it("lists the languages, the operator's last, however they are paged", async () => {
  expect(await server.api.all('/v1/languages', 3)).toEqual([
    { id: 'en', name: 'English', direction: 'ltr' },
    { id: 'fr', name: 'Français', direction: 'ltr' },
    { id: 'ar', name: 'العربية', direction: 'rtl' },
    { id: 'de', name: 'Deutsch', direction: 'ltr' },
  ]);
});

it('serves the messages of a language, each with the language that it came from', async () => {
  const { body } = await server.api.get('/v1/languages/messages?lang=de-AT&prefix=hyena.');
  expect(body.language).toEqual({ id: 'de', name: 'Deutsch', direction: 'ltr' });
  expect(body.messages.filter(({ lang }) => lang !== 'en')).toEqual([
    { key: 'hyena.name', text: 'Hyäne <&>', lang: 'de' },
  ]);
  expect(new Set(body.messages.map(({ key }) => key.split('.')[0]))).toEqual(new Set(['hyena']));
});

describe.each(RULESET_IDS)('%s', (ruleset) => {
  /** Every text for players, in the same order in each language. */
  async function textsIn(game, lang) {
    const { name, summary, history, rules, reasons, optionLabels, optionsSchema } = await amira.read(
      `/v1/rulesets/${ruleset}?lang=${lang}`,
    );
    const frames = (await amira.read(`/v1/games/${game.id}/frames?limit=300&lang=${lang}`)).items;
    return [
      [name, summary, history],
      rules.map(({ title, rules, rulings }) => [title, rules, rulings]),
      reasons.map(({ text }) => text),
      optionLabels.map(({ label, values }) => [label, values.map(({ label }) => label)]),
      Object.values(optionsSchema.properties).map(({ description }) => description),
      frames.map(({ text, names, captions, choices }) => [
        text,
        names.filter(Boolean),
        captions,
        choices.map(({ label }) => label),
      ]),
    ].flat(Infinity);
  }

  it('has no English left in French or Arabic', async () => {
    const game = await amira.createGame({ ruleset, seats: ['bot:random', 'bot:random'], dice: SEEDED });
    const [english, french, arabic] = await Promise.all(
      ['en', 'fr', 'ar'].map((lang) => textsIn(game, lang)),
    );
    expect([french.length, arabic.length]).toEqual([english.length, english.length]);
    expect(french.filter((text, index) => text === english[index])).toEqual([]);
    const board = (await textAt(`/v1/games/${game.id}/board.svg?lang=ar`)).replace(/<[^>]*>/g, ' ');
    const texts = [...arabic, board, await textAt(`/v1/games/${game.id}/board.txt?lang=ar`)];
    expect(texts.filter((text) => /[a-z]{2}/.test(text.replace(/Taba|Ludii/g, '')))).toEqual([]);
  });
});

describe('?lang=', () => {
  let paths;
  beforeAll(async () => {
    const { id } = await shortGame(amira, ['bot:random', 'bot:random']);
    const ofGame = ['frames', 'events?after=0&frames=true', ...PICTURES].map(
      (path) => `/v1/games/${id}/${path}`,
    );
    paths = ['/v1/rulesets', '/v1/rulesets/hyena', ...ofGame].map(
      (path) => `${path}${path.includes('?') ? '&' : '?'}`,
    );
  });

  it('falls back from a region, is absent when empty, and is not Accept-Language', async () => {
    for (const path of paths) {
      const [english, french] = [await textAt(path), await textAt(`${path}lang=fr`)];
      expect(french).not.toBe(english);
      expect(await textAt(`${path}lang=fr-CA`)).toBe(french);
      expect(await textAt(`${path}lang=`)).toBe(english);
      expect(await textAt(path, { 'Accept-Language': 'fr' })).toBe(english);
    }
  });

  it('is refused if unknown, before a move is made', async () => {
    const game = await shortGame(amira, ['me', 'me']);
    const refusals = [await amira.post(`/v1/games/${game.id}/moves?lang=xx`, THROW)];
    for (const path of paths) refusals.push(await amira.get(`${path}lang=xx`));
    for (const refusal of refusals) {
      expect(codeOf(refusal)).toBe('400 validation-failed');
      expect(refusal.body.errors).toEqual([
        { parameter: 'lang', detail: 'lang must be one of en, fr, ar, de' },
      ]);
    }
    expect((await amira.game(game)).seq).toBe(game.seq);
  });

  it('leaves problems in English', async () => {
    const game = await shortGame(amira, ['me', 'me']);
    const detailIn = async (lang) =>
      (await amira.post(`/v1/games/${game.id}/moves?lang=${lang}`, { type: 'pass' })).body.detail;
    expect(await detailIn('ar')).toBe(await detailIn('en'));
  });

  it("may change on a retry, and gives a move's and a stream's frames as in the list", async () => {
    const game = await shortGame(amira, ['me', 'bot:random']);
    const stream = await followGame(server, game, '?after=2&frames=true&lang=ar');
    const listed = async (lang) =>
      (await amira.read(`/v1/games/${game.id}/frames?after=2&lang=${lang}`)).items;
    for (const lang of ['fr', 'ar']) {
      const path = `/v1/games/${game.id}/moves?frames=true&lang=${lang}`;
      const { frames } = bodyOf(await amira.post(path, THROW, { 'Idempotency-Key': 'once' }), 201);
      expect(frames).toEqual(await listed(lang));
    }
    await stream.reached((await amira.move(game, THROW)).game.seq);
    expect(stream.events.flatMap(({ frames }) => frames)).toEqual(await listed('ar'));
  });
});

describe('a name', () => {
  it('is one of a list in the language, and keeps its direction in Arabic even if it is ASCII', async () => {
    const beads = [
      hyenaBead('outward', 8),
      mother('homeward', 9),
      mother('outward', 10),
      mother('outward', 11),
    ];
    const game = await gameFrom(amira, 'hyena', { beads }, { home: [0], seats: Array(4).fill('me') });
    const { seq } = (await amira.move(game, THROW)).game;
    const textIn = async (lang) =>
      (await amira.read(`/v1/games/${game.id}/frames?after=${seq - 1}&lang=${lang}`)).items[0].text;
    expect(await textIn('en')).toBe(
      'Amira (A) moves 8 to 12, and eats Amira (B) and Amira (C) and Amira (D).',
    );
    expect(await textIn('fr')).toBe(
      'Amira (A) avance de la case 8 à la case 12, et mange Amira (B), Amira (C) et Amira (D).',
    );
    expect(await textIn('ar')).toContain('تتقدّم قطعة \u2068Amira\u2069 (A) من 8 إلى 12');
  });

  it('stays text in messages and on pictures', async () => {
    const name = "<b>{name}'#";
    const game = await shortGame(await server.api.newPlayer(name), ['me', 'bot:random']);
    const [{ text }] = (await amira.read(`/v1/games/${game.id}/frames?after=0&lang=fr`)).items;
    expect(text).toBe(`${name} prend place.`);
    expect(await textAt(`/v1/games/${game.id}/board.svg?lang=ar`)).toContain(
      '>\u2068&#60;b&#62;{name}&#39;#\u2069<',
    );
  });

  it("cannot pass for a bot's", async () => {
    const game = await shortGame(await server.api.newPlayer('Robot aléatoire'), ['me', 'bot:random']);
    const [{ names }] = (await amira.read(`/v1/games/${game.id}/frames?after=1&lang=fr`)).items;
    expect(names.map(plain)).toEqual(['Robot aléatoire (A)', 'Robot aléatoire (B)']);
  });
});

describe('LANGUAGES_DIR', () => {
  it('adds a language, in which a missing message is English', async () => {
    const english = await amira.read('/v1/rulesets/hyena');
    expect(await amira.read('/v1/rulesets/hyena?lang=de')).toEqual({ ...english, name: 'Hyäne <&>' });
    const { id } = await shortGame(amira, ['me', 'me']);
    expect(await textAt(`/v1/games/${id}/board.svg?lang=de`)).toContain('>Hyäne &#60;&#38;&#62;<');
  });

  it('stops the start with one line if a file is malformed', async () => {
    const LANGUAGES_DIR = folderWith('fr.json', '{"frame.wins": "{name gagne."}');
    const { status, stderr } = await taba([], { ...(await newDatabase()).env, PORT: '0', LANGUAGES_DIR });
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^taba: \S+fr\.json: "frame\.wins" is not a valid ICU message .*\n$/),
    ]);
  });
});
