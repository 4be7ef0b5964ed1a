import { RULESET_IDS } from '../../src/engine/rulesets/catalogue';
import { HOUNDS, playOut, RESIGN, THROW } from '../support/api';
import { PHONE } from '../support/browser';
import {
  button,
  centreOf,
  expectEveryFrameDrawn,
  field,
  goTo,
  keepThrowing,
  linkTo,
  lookOf,
  pressAndConfirm,
  seqOn,
  textOf,
  untilArmed,
  untilSeq,
  untilSettled,
  untilStatus,
  useDevices,
  watchTable,
} from '../support/play-page';
import { gameFrom, plain } from '../support/games';
import { startServer } from '../support/server';
import { hyenaBead, mother, side } from '../support/engine';
import { until } from '../support/waiting';

const SEEDED = { mode: 'seeded', seed: 'nile' };
const visit = useDevices();
let server, amira, absent, leftToClock;

beforeAll(async () => {
  server = await startServer();
  amira = await server.api.newPlayer();
  // Its clock plays for her while the other tests run.
  absent = await server.api.newPlayer('Dalia');
  leftToClock = await absent.createGame({
    ruleset: 'hounds-and-jackals-1912',
    seats: ['me', 'bot:random'],
    options: { beads: 2 },
    clock: { turnSeconds: 1, onTimeout: 'auto' },
    dice: SEEDED,
  });
});

const open = (game, options?) => visit(linkTo(server, game), { as: amira, ...options });
const framesOf = (game) => amira.all(`/v1/games/${game.id}/frames`);
const focused = (page) => textOf(page, '.game :focus');
const choiceWith = (track, value, fork?) =>
  gameFrom(amira, HOUNDS, { sides: [side(track, 0), side([], 5)] }, { value, ...fork });

/** The next throw brings my mother home. */
async function aboutToWin() {
  const from = (space) =>
    gameFrom(
      amira,
      'hyena',
      { beads: [mother('homeward', space), mother('outward', 9)] },
      { seats: ['me', 'bot:random'] },
    );
  // The dice are seeded, so a trial game shows what that throw will be.
  const { moves } = await amira.move(await from(9), THROW);
  return from(moves[0].value);
}

describe('what is drawn', () => {
  it.each(RULESET_IDS)('agrees with the API at every frame of a whole game of %s', async (ruleset) => {
    const { options: usual, seats } = await amira.read(`/v1/rulesets/${ruleset}`);
    const game = await amira.createGame({
      ruleset,
      seats: ['me', ...Array(Math.min(seats.max, 3) - 1).fill('bot:random')],
      options: 'beads' in usual ? { beads: 2 } : { trackLength: 20 },
      dice: SEEDED,
    });
    await expectEveryFrameDrawn(await open(game, { pace: 'fast' }), amira, game);
  });

  it('shows a player being eaten, never calls it their turn afterwards, and offers to skip the rest', async () => {
    const beads = [
      mother('homeward', 1),
      hyenaBead('outward', 1),
      mother('outward', 60),
      mother('outward', 70),
    ];
    const game = await gameFrom(
      amira,
      'hyena',
      { beads },
      { home: [1], seats: ['me', ...Array(3).fill('bot:random')] },
    );
    const page = await open(game, { pace: 'normal', isHurried: false, reducedMotion: 'no-preference' });
    const looks = await watchTable(page);
    await button(page, 'Throw').click();
    await page.locator('.place', { hasText: 'Eaten' }).waitFor();
    await button(page, 'Skip to the end').dblclick({ delay: 60 });
    await untilStatus(page, 'finished');
    await button(page, 'Play').click({ trial: true });

    const frames = await framesOf(game);
    expect([await seqOn(page), await page.locator('taba-game:focus-within').count()]).toEqual([
      frames.length - 1,
      1,
    ]);
    const meal = frames.find(({ outcomes }) => outcomes[0] === 'eaten');
    const since = (await looks()).filter(({ seq }) => seq >= meal.seq);
    expect(frames.length - meal.seq).toBeGreaterThan(40);
    expect(since[0]).toMatchObject({
      seq: meal.seq,
      told: expect.stringContaining('eats'),
      fates: ['Eaten'],
    });
    expect(since.filter(({ headline }) => headline.includes('Your turn'))).toEqual([]);
    expect(since.map(({ captions }) => captions)).toEqual(since.map(({ seq }) => frames[seq].captions));
  });

  it('moves a bead space by space and over the bridge, unless motion is reduced', async () => {
    const page = await visit(`${server.url}/play/#/leaders`, { as: amira, pace: 'fast' });
    const visited = async (reducedMotion) => {
      const game = await choiceWith([1, 22], 5);
      await page.emulateMedia({ reducedMotion });
      await goTo(page, game);
      const looks = await watchTable(page);
      await amira.move(game, { type: 'advance', from: 1 });
      await page.locator('.piece[data-at="20"]').waitFor();
      const places = (await looks()).flatMap(({ pieces }) =>
        pieces.map((piece) => Number(piece.split(' ')[2])),
      );
      return [...new Set(places.filter((place) => place < 22))].join();
    };
    expect([await visited('no-preference'), await visited('reduce')]).toEqual(['1,2,3,4,5,6,20', '1,20']);
  });

  it('names the winner only once the bead has arrived, and a second tap on Throw leaves the result', async () => {
    const game = await aboutToWin();
    const page = await open(game, { ...PHONE, pace: 'normal', reducedMotion: 'no-preference' });
    const looks = await watchTable(page);
    await untilArmed(page);
    await untilSettled(page);
    const place = await centreOf(button(page, 'Throw'));
    await page.touchscreen.tap(...place);
    await untilStatus(page, 'finished');
    await button(page, 'Rematch').click({ trial: true });
    await page.touchscreen.tap(...place);

    const seen = await looks();
    const arrival = seen.findIndex(({ pieces }) => pieces.some((piece) => /^0 \w+ 0$/.test(piece)));
    expect(arrival).toBeGreaterThan(0);
    expect(seen.findIndex(({ headline, told }) => /won|wins/.test(headline + told))).toBeGreaterThan(arrival);
    expect([await textOf(page, '.headline'), await focused(page)]).toEqual([
      'You have won!',
      'You have won!',
    ]);
  });

  it('keeps an Arabic name from reordering its sentence, and lists why a seat passed', async () => {
    const badr = await server.api.newPlayer('بدر');
    const game = await badr.createGame({
      seats: ['me', 'me'],
      dice: { mode: 'manual' },
      options: { firstSeat: 0 },
    });
    await badr.move(game, { type: 'throw', faces: [3] });
    const page = await open(game);
    expect(await textOf(page, '.log li:last-child')).toBe(
      'بدر (A) has to pass. A mother enters only on a 5.',
    );

    const lefts = await page.locator('.log li', { hasText: 'throws' }).evaluate(({ firstChild: text }) =>
      ['ب', 'A', 't', '3'].map((letter) => {
        const range = new Range();
        range.setStart(text, text.data.indexOf(letter));
        range.setEnd(text, range.startOffset + 1);
        return range.getBoundingClientRect().left;
      }),
    );
    expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  });

  it("gives the rules of this very game, in players' words", async () => {
    const page = await open(await amira.createGame({ options: { trackLength: 20, hyenaEats: 'homeward' } }));
    await button(page, 'Rules').click();
    const rules = await textOf(page, 'dialog');
    expect(rules).toContain('spiral of 20 spaces');
    expect(rules).not.toMatch(/\b80\b|[a-z][A-Z]|`/);
    const [heading, list] = await Promise.all(
      ['h3', 'li'].map((tag) => page.locator(`dialog ${tag}`).first().boundingBox()),
    );
    expect(list.y - heading.y - heading.height).toBeLessThan(12);
  });
});

describe('a choice', () => {
  /** Taps by place on the screen, as a finger would, whatever lies on top. Gives the move that this made. */
  async function tap(page, game, selector, [right, down] = [0, 0]) {
    await goTo(page, game);
    await untilArmed(page);
    await untilSettled(page);
    const [x, y] = await centreOf(page.locator(selector));
    await page.touchscreen.tap(x + right, y + down);
    await until(async () => (await seqOn(page)) > game.seq);
    return (await amira.log(game))[game.seq];
  }
  const ring = (at) => `.marker[data-at="${at}"] .ring`;

  it('between beads that are close is made by a tap on where a move begins or ends, or just beside it', async () => {
    const page = await visit(`${server.url}/play/#/leaders`, { as: amira, ...PHONE });
    for (const [track, tapped, from, offset] of [
      [[26, 28], 26, 26],
      [[26, 28], 27, 26],
      [[26, 28], 28, 28],
      [[26, 28], 29, 28],
      [[7, 9], 7, 7],
      [[7, 9], 9, 9],
      [[2, 22], 2, 2, [-22, 0]],
    ]) {
      const move = await tap(page, await choiceWith(track, 1), ring(tapped), offset);
      expect({ tapped, ...move }).toMatchObject({ tapped, type: 'advance', from });
    }
  });

  it('to enter is made by a tap on any of the waiting beads', async () => {
    const page = await visit(`${server.url}/play/#/leaders`, { as: amira, ...PHONE });
    for (const index of [0, 3]) {
      const game = await gameFrom(amira, HOUNDS, { sides: [side([12], 4), side([], 5)] }, { value: 1 });
      const bead = `.piece[data-seat="0"][data-at=waiting] >> nth=${index}`;
      expect(await tap(page, game, bead)).toMatchObject({ type: 'enter' });
    }
  });

  it('is not made by a tap on a space that two moves end on', async () => {
    const game = await choiceWith([7, 9], 1);
    const page = await open(game, PHONE);
    await untilArmed(page);
    await page.touchscreen.tap(...(await centreOf(page.locator(ring(10)).first())));
    expect(
      await page.locator('.marker.pickable').evaluateAll((all) => all.map(({ dataset }) => dataset.at)),
    ).toEqual(['7', '9']);
    await page.keyboard.press('2');
    await untilSeq(page, game.seq + 1);
    const { choices } = (await framesOf(game))[game.seq];
    expect((await amira.log(game)).at(-1)).toMatchObject(choices[1].move);
  });

  it('is made by keyboard, with a hint, and leaves the focus on Throw', async () => {
    const game = await choiceWith([3, 11, 22], 2);
    const page = await open(game);
    await untilArmed(page);
    expect(await focused(page)).toBe('Throw');
    await button(page, 'Hint').click();
    await page.getByText(/^best, wins \d/).waitFor();
    await untilSettled(page);
    await page.getByRole('button', { name: 'Move 22 to 24' }).focus();
    await page.keyboard.press('Enter');
    await untilSeq(page, game.seq + 1);
    expect(await focused(page)).toBe('Throw');
  });

  it("of the opponent's has neither buttons nor a hint", async () => {
    const badr = await server.api.newPlayer('Badr');
    const game = await choiceWith([3, 11], 2, { seats: ['open', 'me'] });
    await badr.join(game);
    const page = await open(game);
    expect(await textOf(page, '.headline')).toBe('Badr to play a 2');
    expect(await page.locator('.moves, .marker').count()).toBe(0);
    // The line beneath their name is theirs, in their colour.
    expect(await textOf(page, '.detail')).toMatch(/0 waiting; on 3, 11; 3 off$/);
    expect(await page.locator('.detail .bead').getAttribute('data-color')).toBe(
      (await amira.game(game)).seats[0].color,
    );
  });
});

describe('on a phone of 390 by 720', () => {
  const SMALL = { ...PHONE, viewport: { width: 390, height: 720 } };

  /** What is wrong with the choice on screen, and where Throw is. */
  const inspect = (page) =>
    page.locator('.game').evaluate((game) => {
      const all = (selector) => [...game.querySelectorAll(selector)];
      const box = (element) => element.getBoundingClientRect();
      const isCut = (element) => {
        const { top, left, bottom, right } = box(element);
        return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
      };
      const middle = (element) => [
        box(element).x + box(element).width / 2,
        box(element).y + box(element).height / 2,
      ];
      const covers = (badge, number) =>
        Math.hypot(...middle(badge).map((each, axis) => each - middle(number)[axis])) <
        box(badge).width / 2 + 2;
      const faults = [
        ...all('.board, .throw, .detail, [part~=choice]').filter(isCut),
        ...all('[part~=choice]').filter((choice) => box(choice).height < 44),
        ...all('.detail').filter(({ scrollHeight, clientHeight }) => scrollHeight > clientHeight + 1),
        ...all('.space text').filter((number) => all('.badge').some((badge) => covers(badge, number))),
      ];
      const thrower = middle(game.querySelector('[part~=throw]')).join();
      return {
        choices: all('[part~=choice]').length,
        thrower,
        faults: faults.map(({ outerHTML }) => outerHTML),
      };
    });

  it('the board, the throw and every choice of a whole 1912 game are in view, and no badge hides a number', async () => {
    let game = await amira.createGame({
      ruleset: 'hounds-and-jackals-1912',
      seats: ['me', 'bot:random'],
      // Few games ever offer all five pegs a move. This one does.
      dice: { ...SEEDED, seed: 'nile-2' },
    });
    const page = await open(game, SMALL);
    const seen = [];
    for (; game.status === 'active';) {
      const { legalMoves, seq } = game;
      if (legalMoves.length > 1) {
        await page.locator(`.game[data-seq="${seq}"] .moves`).waitFor({ state: 'attached' });
        seen.push(await inspect(page));
      }
      ({ game } = await amira.move(game, { ...legalMoves[seq % legalMoves.length], until: 'choice' }));
    }
    expect(seen.length).toBeGreaterThan(40);
    expect(Math.max(...seen.map(({ choices }) => choices))).toBe(5);
    expect(seen.flatMap(({ faults }) => faults)).toEqual([]);
    expect(new Set(seen.map(({ thrower }) => thrower)).size).toBe(1);
  });

  it.each(['fr', 'ar'])('so are five long choices in %s', async (locale) => {
    const sides = [side([7, 8, 17, 27], 1), side([], 5)];
    const page = await open(await gameFrom(amira, 'hounds-and-jackals-1912', { sides }, { value: 3 }), {
      ...SMALL,
      locale,
    });
    await page.locator(`.root[lang=${locale}] .moves`).waitFor();
    expect(await inspect(page)).toMatchObject({ choices: 5, faults: [] });
  });

  it("a hint's advice covers no label", async () => {
    const page = await open(await choiceWith([3, 11, 22], 2), SMALL);
    await button(page, 'Hint').click();
    await page.locator('.advice').first().waitFor();
    const gaps = await page.locator('.advice').evaluateAll((all) =>
      all.map((advice) => {
        const label = new Range();
        label.selectNode(advice.parentNode.firstChild);
        return advice.getBoundingClientRect().top - label.getBoundingClientRect().bottom;
      }),
    );
    expect(gaps.map((gap) => gap > -2)).toEqual([true, true, true]);
  });

  it.each(['fr', 'ar'])(
    'in the hunt, whose turn it is comes first in %s, and no bead hides the name of a space',
    async (locale) => {
      const beads = [mother('outward', 0), hyenaBead('outward', 0), mother('well', 80)];
      const game = await gameFrom(
        amira,
        'hyena',
        { beads },
        { home: [1], seats: ['me', 'bot:random', 'bot:random'] },
      );
      const page = await open(game, { ...SMALL, locale });
      expect(await textOf(page, `.root[lang=${locale}] .headline`)).toMatch(/^(À vous|دورك)/);
      const hidden = await page.locator('.board').evaluate((board) => {
        const boxes = (selector) =>
          [...board.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
        return boxes('.village text, .well text').map(({ x, y, width, height }) =>
          boxes('.piece').some(
            (bead) => Math.abs(bead.x - x) < width && bead.top < y && bead.bottom > y + height / 3,
          ),
        );
      });
      expect(hidden).toEqual([false, false]);
    },
  );

  it('my tabas are in view when I may pay, and Pass says why', async () => {
    const beads = [mother('outward', 78, 5), mother('outward', 40)];
    const page = await open(await gameFrom(amira, 'hyena', { beads }, { value: 4 }), SMALL);
    await button(page, 'Pass The well takes an exact throw.').waitFor();
    expect(await textOf(page, '.detail')).toMatch(/outward on 78, 5 tabas$/);
    expect(await inspect(page)).toMatchObject({ choices: 2, faults: [] });
  });
});

describe('"Keep throwing"', () => {
  const box = (page) => page.getByLabel('Keep throwing');
  const held = async (game) => (await amira.game(game)).seats[0].until;

  it('shows what the server holds, and says that it cannot be undone', async () => {
    const badr = await server.api.newPlayer('Badr');
    const game = await badr.join(await amira.createGame({ options: { firstSeat: 1 }, dice: SEEDED }));
    const page = await open(game);
    await box(page).click({ force: true });
    expect([await box(page).isChecked(), await held(game)]).toEqual([false, null]);
    expect(await textOf(page, '.auto-throw small')).toBe('You can turn this on in your own turn.');

    await badr.move(game, THROW);
    await page.getByText('You cannot stop it before your next choice').waitFor();
    await keepThrowing(page);
    await until(() => held(game));
    await page.reload();
    await page.getByText('It cannot be stopped').waitFor();
    await box(page).click({ force: true });
    expect([await box(page).isChecked(), await held(game)]).toEqual([true, 'choice']);
  });

  it('goes on after a choice, unless it is unticked there', async () => {
    const game = await choiceWith([11, 21], undefined, { seats: ['me', 'bot:random'] });
    const page = await open(game);
    const choose = async () => {
      const { seq } = await amira.game(game);
      await page.locator(`.game[data-seq="${seq}"] [part~=choice]`).first().click();
      return (await until(async () => (await amira.log(game))[seq])).until;
    };
    await keepThrowing(page);
    await page.getByText('Stopped for this choice').waitFor();
    expect(await choose()).toBe('choice');
    await untilSeq(page, (await amira.game(game)).seq);
    await box(page).uncheck();
    expect(await choose()).toBeUndefined();
  });
});

describe('on one screen', () => {
  const shared = () => amira.createGame({ seats: ['me', 'me'], options: { firstSeat: 0 }, dice: SEEDED });

  it('the seats have different names, and each resigns for itself', async () => {
    const game = await shared();
    const page = await open(game);
    await pressAndConfirm(page, page.getByRole('button', { name: /^Resign for .*\(B\)/ }));
    await untilStatus(page, 'finished');
    expect((await page.locator('.seats bdi').allInnerTexts()).map(plain)).toEqual(['Amira (A)', 'Amira (B)']);
    expect((await amira.log(game)).at(-1)).toMatchObject({ type: 'resign', seat: 1 });
  });

  it('each person has the name that was given for them', async () => {
    const metadata = { 'name.0': 'Leila', 'name.1': '$& (A)' };
    const game = await amira.createGame({ seats: ['me', 'me'], options: { firstSeat: 0 }, metadata });
    await amira.move(game, THROW);
    const page = await open(game);
    expect(await textOf(page, '.headline')).toBe('$& (A) to throw');
    expect((await page.locator('.seats bdi').allInnerTexts()).map(plain)).toEqual(['Leila', '$& (A)']);
    expect(await textOf(page, '.log')).toMatch(/^Leila sits down.\n\$& \(A\) sits down.*\nLeila throws/);
    expect(await textOf(page, '.recent')).not.toContain('Amira');

    const badr = await server.api.newPlayer('Badr');
    await goTo(page, await badr.join(await amira.createGame({ metadata })));
    expect((await page.locator('.seats bdi').allInnerTexts()).map(plain)).toEqual(['Amira', 'Badr']);
  });

  it.each([
    ['throws for nobody else', shared, ['throw', 'pass']],
    ['plays no choice', () => choiceWith([3, 11], undefined), ['throw']],
  ])('a double tap on Throw %s', async (_name, create, types) => {
    const game = await create();
    const page = await open(game, { isHurried: false });
    await untilArmed(page);
    // The second tap comes at the worst moment: just as the answer is drawn.
    await button(page, 'Throw').evaluate((thrower) => {
      const { x, y } = thrower.getBoundingClientRect();
      const tap = () =>
        thrower
          .getRootNode()
          .elementFromPoint(x + 9, y + 9)
          .click();
      new MutationObserver(() => setTimeout(tap, 50)).observe(thrower.closest('.game'), {
        attributeFilter: ['data-seq'],
      });
      tap();
    });
    await until(async () => (await seqOn(page)) > game.seq);
    await untilArmed(page);
    expect((await amira.log(game)).slice(game.seq).map(({ type }) => type)).toEqual(types);
  });

  it('"Keep throwing" stays with its game', async () => {
    const page = await open(await shared());
    await keepThrowing(page);
    const next = await shared();
    await goTo(page, next);
    await untilArmed(page);
    expect([await page.getByLabel('Keep throwing').isChecked(), (await amira.game(next)).seq]).toEqual([
      false,
      next.seq,
    ]);
  });
});

describe('a clock', () => {
  it('is explained in the form, and its moves are told as its own', async () => {
    const page = await visit(`${server.url}/play`, { as: amira });
    await field(page, 'Clock').selectOption('Rapid');
    await page.getByText('when time runs out, a move is made at random').last().waitFor();

    await page.goto(
      linkTo(
        server,
        await amira.createGame({
          seats: ['me', 'bot:random'],
          options: { firstSeat: 0 },
          clock: { turnSeconds: 1, onTimeout: 'auto' },
        }),
      ),
    );
    await page
      .locator('.log li', { hasText: /The clock throws \d for/ })
      .first()
      .waitFor();
    await page.locator('.log li', { hasText: 'The clock plays for' }).first().waitFor();
  });

  it("makes moves that the review does not call the player's mistakes", async () => {
    await until(async () => (await amira.game(leftToClock)).seq > 60);
    await absent.tryMove(leftToClock, RESIGN);
    const { moves } = await amira.read(`/v1/games/${leftToClock.id}/review`);
    expect(moves.filter(({ seat, choice }) => seat === 0 && choice?.loss > 0.01)).not.toEqual([]);
    await (await open(leftToClock, { as: absent })).getByText('No choice lost anything').waitFor();
  });

  it('that has run out leaves its seat no controls, while the others play on', async () => {
    const game = await amira.createGame({
      seats: ['me', 'open', 'open'],
      options: { firstSeat: 0 },
      clock: { turnSeconds: 3 },
    });
    const page = await open(game);
    const looks = await watchTable(page);
    for (const name of ['Badr', 'Chadia']) await (await server.api.newPlayer(name)).join(game);
    const controls = await page.waitForFunction(() => {
      const { shadowRoot: root } = document.querySelector('taba-game');
      const buttons = [...root.querySelectorAll('.side button')];
      return root.querySelector('.place') && buttons.map(({ textContent }) => textContent).join();
    });
    expect(await controls.jsonValue()).not.toMatch(/Throw|Resign/);
    expect((await looks()).find(({ fates }) => fates.length > 0).fates).toEqual(['Out of time']);
  });
});

describe('after a game', () => {
  let game, frames;
  beforeAll(async () => {
    ({ game } = await playOut(
      amira,
      await amira.createGame({
        ruleset: HOUNDS,
        seats: ['me', 'bot:random'],
        options: { beads: 3 },
        dice: SEEDED,
      }),
    ));
    frames = await framesOf(game);
  });

  it('the replay steps, plays and follows a tap on the graph, each step with its own dice and sentence', async () => {
    const page = await open(game, PHONE);
    const looks = await watchTable(page);
    for (const [name, seq] of [
      ['Previous', game.seq - 1],
      ['Previous', game.seq - 2],
      ['Next', game.seq - 1],
    ]) {
      await button(page, name).tap();
      await untilSeq(page, seq);
    }
    await page.locator('.graph').tap();
    await until(async () => Math.abs((await seqOn(page)) - game.seq / 2) < 3);
    await button(page, 'Play').tap();
    await untilSeq(page, game.seq);

    const seen = await looks();
    expect(seen).toMatchObject(seen.map(({ seq }) => lookOf(frames[seq])));
  });

  it('my costliest move leads to its board, with the better move on it', async () => {
    const { moves } = await amira.read(`/v1/games/${game.id}/review`);
    const [{ seq, choice }] = moves
      .filter((entry) => entry.seat === 0 && entry.choice)
      .sort((a, b) => b.choice.loss - a.choice.loss);
    const page = await open(game);
    await page.locator('.slips button').first().click();
    await untilSeq(page, seq - 1);
    expect(await page.locator('.marker.from').getAttribute('data-at')).toBe(
      String(choice.best.from ?? 'waiting'),
    );
    const [, better] = /★ Better than what came next: (.*)\./.exec(await textOf(page, '.detail.better'));
    expect(await textOf(page, '.slips li:first-child .better')).toBe(`Better: ${better}`);
  });

  it('the replay keeps its step through a change of language, and a reload', async () => {
    const page = await open(game);
    await button(page, 'Previous').click();
    await field(page, 'Language').selectOption('Français');
    await page.locator(`.root[lang=fr] .game[data-seq="${game.seq - 1}"]`).waitFor();
    await page.reload();
    await page.locator('.graph').waitFor();
    expect(await seqOn(page)).toBe(game.seq - 1);
  });

  it.each([
    ['a phone', PHONE],
    ['a desktop', {}],
  ])('no control moves on %s while the replay steps through the whole game', async (_name, device) => {
    const page = await open(game, device);
    await page.locator('.slips button').first().waitFor();
    await page.locator('.dice-check').waitFor();
    const { layouts, betters } = await page.locator('taba-game').evaluate(async (element, last) => {
      const layouts = new Set();
      let betters = 0;
      for (let seq = 0; seq <= last; seq++) {
        element.seek(seq);
        await new Promise((drawn) => setTimeout(drawn));
        const controls = [element, element.shadowRoot].flatMap((tree) => [
          ...tree.querySelectorAll('button, input, .graph'),
        ]);
        layouts.add(JSON.stringify(controls.map((control) => control.getBoundingClientRect())));
        betters += element.shadowRoot.querySelectorAll('.better').length;
      }
      return { layouts: layouts.size, betters };
    }, game.seq);
    expect(betters).toBeGreaterThan(0);
    expect(layouts).toBe(1);
  });

  it.each([
    ['value', (entry) => (entry.value = (entry.value % 6) + 1)],
    ['faces', (entry) => (entry.faces[0] = (entry.faces[0] % 6) + 1)],
  ])('the dice check fails, as an alert, on a record with changed %s', async (_field, tamper) => {
    const { game: live } = await playOut(amira, await amira.createGame({ seats: ['me', 'me'] }), {
      stopAt: ({ seq }) => seq > 6,
    });
    const page = await open(live);
    await page.route('**/record', async (route) => {
      const json = await (await route.fetch()).json();
      tamper(json.moves[2]);
      await route.fulfill({ json });
    });
    await amira.move(live, RESIGN);
    await page.getByRole('alert').getByText('The dice are wrong: the throw in step 3').waitFor();
    expect(await page.locator('.dice-check.passed').count()).toBe(0);
  });
});
