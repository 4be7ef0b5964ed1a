import { codeOf, HOUNDS, playOut, THROW } from '../support/api';
import { startServer } from '../support/server';
import { range } from '../support/waiting';

let anyone, amira;

beforeAll(async () => {
  anyone = (await startServer()).api;
  amira = await anyone.newPlayer();
});

const drawn = async (game, file) => (await fetch(`${anyone.url}/v1/games/${game.id}/${file}`)).text();

describe('the geometry', () => {
  it.each([
    [HOUNDS, [...range(30, 1), ...range(30, 1)]],
    ['hyena', range(81)],
    ['hyena?trackLength=40', range(41)],
    ['hyena?trackLength=20', range(21)],
  ])('of %s has every space on the board, and none on another', async (path, numbers) => {
    const { spaces, width, height } = (await anyone.read(`/v1/rulesets/${path}`)).board;
    expect(spaces.map(({ space }) => space)).toEqual(numbers);
    const isOutside = ({ x, y, radius }) =>
      x < radius || y < radius || x > width - radius || y > height - radius;
    const overlaps = (a) =>
      spaces.some((b) => a !== b && Math.hypot(a.x - b.x, a.y - b.y) < a.radius + b.radius);
    expect(spaces.filter((space) => isOutside(space) || overlaps(space))).toEqual([]);
  });

  it('marks bridges and guard spaces, on mirrored tracks', async () => {
    const { spaces, bridges, width } = (await anyone.read(`/v1/rulesets/${HOUNDS}`)).board;
    const [left, right] = [0, 1].map((seat) => spaces.filter((space) => space.seat === seat));
    expect(right).toEqual(left.map((space) => ({ ...space, seat: 1, x: width - space.x })));
    expect(left.filter(({ marks }) => marks.includes('guard')).map(({ space }) => space)).toEqual([
      10, 15, 20, 25,
    ]);
    expect(bridges.map(({ seat, from, to }) => [seat, from, to])).toEqual([
      [0, 6, 20],
      [0, 8, 10],
      [1, 6, 20],
      [1, 8, 10],
    ]);
  });
});

describe('the boards', () => {
  it('show eight beads on one space, each at its own spot with its own letter', async () => {
    const game = await amira.createGame({
      seats: Array(8).fill('me'),
      dice: { mode: 'manual' },
      options: { firstSeat: 0 },
    });
    for (const face of [...Array(8).fill(5), ...Array(8).fill(3)])
      await amira.move(game, { ...THROW, faces: [face] });

    const beads = [
      ...(await drawn(game, 'board.svg')).matchAll(/translate\((\d+) (\d+)\) scale\(([\d.]+)\).*?>([A-H])</g),
    ].slice(0, 8);
    expect(beads.map((match) => match[4]).join('')).toBe('ABCDEFGH');
    const overlap = (a, b) => a !== b && Math.hypot(a[1] - b[1], a[2] - b[2]) < 20 * a[3];
    expect(beads.filter((a) => beads.some((b) => overlap(a, b)))).toEqual([]);
    expect(await drawn(game, 'board.txt')).toMatch(/\^ {2}\. {2}\. {2}A.*\n {11}B\n( {11}[C-H]\n){6}/);
  });

  it('show any earlier move', async () => {
    const { game } = await playOut(
      amira,
      await amira.createGame({ ruleset: HOUNDS, seats: ['me', 'me'], options: { beads: 1 } }),
    );
    for (const file of ['board.svg', 'board.txt']) {
      expect(await drawn(game, file)).toContain('has won');
      expect(await drawn(game, `${file}?at=2`)).toContain('A to throw for who begins');
    }
  });

  it('as text say enough to play a game to its end', async () => {
    const game = await amira.createGame({
      ruleset: HOUNDS,
      seats: ['me', 'bot:random'],
      options: { beads: 2 },
    });
    for (let move; (move = /^ {2}({.*})$/m.exec(await drawn(game, 'board.txt')));)
      await amira.move(game, JSON.parse(move[1]));
    expect((await anyone.game(game)).status).toBe('finished');
  });

  it('keep names as text', async () => {
    // No new player may have such a name, but a stored one or a record may.
    const own = await amira.get(`/v1/games/${(await amira.createGame()).id}/record`);
    const record = JSON.parse(own.text.replaceAll(amira.id, '00000000-0000-4000-8000-000000000000'));
    record.players[0].name = '<script>&"\u001b[2J\n\u009b\u202e\uffffx';
    const game = (await amira.post('/v1/games/import', record)).body;
    expect(await drawn(game, 'board.svg')).toContain(
      `>&#60;script&#62;&#38;&#34;\ufffd(2J${'\ufffd'.repeat(4)}x<`,
    );
    expect(await drawn(game, 'board.txt')).toContain(`<script>&"\ufffd(2J${'\ufffd'.repeat(4)}x\n`);
  });
});

describe('board.png', () => {
  const pngOf = (game, query = '', headers?) => anyone.get(`/v1/games/${game.id}/board.png${query}`, headers);
  const headOf = ({ body }) => [body.toString('latin1', 1, 4), body.readUInt32BE(16)];

  it('is as wide as asked, within limits', async () => {
    const game = await amira.createGame({ ruleset: HOUNDS });
    expect(headOf(await pngOf(game, '?width=&utm_source=chat'))).toEqual(['PNG', 1000]);
    expect(headOf(await pngOf(game, '?width=200'))).toEqual(['PNG', 200]);
    for (const width of ['199', '2001', '800px', '640.5']) {
      const refusal = await pngOf(game, `?width=${width}`);
      expect([codeOf(refusal), refusal.body.errors]).toEqual([
        '400 validation-failed',
        [{ parameter: 'width', detail: 'width must be a whole number from 200 to 2000' }],
      ]);
    }
  });

  it('changes, and so does its ETag, with the position, the language, the width and a name', async () => {
    const player = await anyone.newPlayer('🐺');
    const game = await player.createGame({ seats: ['me', 'me'] });
    const first = await pngOf(game, '?width=400');
    const known = { 'If-None-Match': first.headers.etag };
    expect((await pngOf(game, '?width=400', known)).status).toBe(304);
    const changed = [await pngOf(game, '?width=401', known), await pngOf(game, '?width=400&lang=ar', known)];
    await player.move(game, THROW);
    changed.push(await pngOf(game, '?width=400', known));
    expect((await pngOf(game, `?width=400&at=${game.seq}`)).body.equals(first.body)).toBe(true);
    await player.patch('/v1/players/me', { name: '🎲' });
    changed.push(await pngOf(game, `?width=400&at=${game.seq}`, known));
    for (const { status, body } of changed) expect([status, body.equals(first.body)]).toEqual([200, false]);
  });

  it('has links that work on the embedded database', async () => {
    const game = await amira.createGame({ visibility: 'private' });
    const create = () => amira.post(`/v1/games/${game.id}/picture-links`, {}, { 'Idempotency-Key': 'link' });
    const { body: link } = await create();
    expect((await create()).body).toEqual(link);
    expect(headOf(await anyone.get(`${link.png}?width=200`))).toEqual(['PNG', 200]);
  });
});

describe('a name', () => {
  const load = (file) => globalThis.requireShared(`../../dist/src/pictures/${file}`);
  const ROOM = 266;
  const setInPng = (text, anchor = 'start') =>
    load('png/png-typesetter').pngTypesetter({
      ...{ x: anchor === 'start' ? 0 : ROOM, y: 20, size: 17, text, anchor, room: ROOM },
      name: { maxLetters: 26, standIn: 'seat A' },
      attributes: { 'font-weight': 'bold' },
    }).source;
  const runsOf = (text) =>
    [...setInPng(text).matchAll(/>([^<]+)<\/text>/g)].map(([, run]) => run.replace(/\p{Bidi_Control}/gu, ''));

  it.each([
    ['Sofia 👨‍👩‍👧🇫🇷!', ['Sofia ', '👨‍👩‍👧🇫🇷', '!']],
    ['علا 🐺 السلام', [' السلام', '🐺', 'علا ']],
    ['𝓐𝓶𝓲𝓻𝓪 ｘ', ['Amira x']],
    ['Li 小明 2', ['Li … 2']],
    ['王小明 2', ['seat A']],
    ['<!--0-->&', ['&#60;!--0--&#62;&#38;']],
  ])('in a PNG, %s, is set from left to right as %j', (name, runs) => expect(runsOf(name)).toEqual(runs));

  it.each(['W'.repeat(50), 'عبد الرحمن '.repeat(4).trim(), '🎲'.repeat(50), 'a🐺'.repeat(25)])(
    'in a PNG, %s, fills its room and no more',
    (name) => {
      const { Resvg } = globalThis.requireShared('@resvg/resvg-js');
      const font = {
        loadSystemFonts: false,
        fontFiles: Object.values(load('png/png-typesetter')).flatMap(({ file }) => file ?? []),
      };
      for (const anchor of ['start', 'end']) {
        const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="999" height="40">${setInPng(name, anchor)}</svg>`;
        const { x, width } = new Resvg(svg, { font }).getBBox();
        expect([x > -1, width > ROOM - 10, x + width < ROOM + 1]).toEqual([true, true, true]);
      }
    },
  );

  it('in an SVG is cut between letters, with the dots at its own end', () => {
    const { shortened } = load('drawing/layout');
    expect(shortened('Al🇫🇷🇫🇷🇫🇷', 4)).toBe('Al🇫🇷…');
    expect(shortened('أميرة', 4)).toBe('أمي…\u200f');
  });
});
