// Scenes in which Amira and Badr play. See recorder.js for `call`, `show` and `refuse`.
const { firstItems, svgOutline } = require('./shorten');

const THROW = { type: 'throw' };
const RESIGN = { type: 'resign' };
const seeded = (seed) => ({ mode: 'seeded', seed });
const hasChoice = ({ legalMoves }) => legalMoves.length > 1;

async function rulesets({ call, show, refuse }) {
  const shorten = firstItems(1);
  await show('listRulesets', 'The first ruleset', { query: { limit: 1 }, shorten });
  // Each has its whole board, so that a frontend can draw it from a mock.
  const keepBoard = (ruleset) => ({
    ...ruleset,
    rules: ruleset.rules.slice(0, 1),
    optionLabels: shorten(ruleset.optionLabels),
  });
  for (const { id, name } of (await call('listRulesets')).items)
    await show('getRuleset', name, { id, name: id, shorten: keepBoard });
  await refuse('getRuleset', 'validation-failed', { id: 'hyena', query: { trackLength: 5 } });
  await show('listLanguages', 'The languages that Taba comes with');
  await show('getMessages', "The bots' names in French", { query: { lang: 'fr', prefix: 'name.bot.' } });

  const id = 'hounds-and-jackals';
  await show('analysePosition', 'Which bead should take a 2?', { id, example: id });
  const side = { waiting: 5, track: [4], off: 0 };
  const body = { position: { sides: [side, side] }, seat: 0 };
  await refuse('analysePosition', 'invalid-position', { id, body });
}

/** One whole game of Hyena, and every way to look at it. */
async function firstGame({ call, show, refuse, amira, badr }) {
  await show('createGame', 'Against a bot: it starts at once', { as: amira, example: 'bot' });
  const { id } = await show('createGame', 'With an open seat: it waits', {
    as: amira,
    body: { ruleset: 'hyena', options: { trackLength: 20 }, dice: seeded('nile') },
  });
  await show('listGames', 'Games with a seat for me', { as: badr, query: { joinable: true } });
  await refuse('makeMove', 'game-not-active', { as: amira, id, body: THROW });
  let game = await show('joinGame', 'The last seat is taken, so the game starts', {
    as: badr,
    id,
    example: 'any',
  });

  const inTurn = () => ({ as: [amira, badr][game.turn.seat], id });
  await show('streamMyGames', "One event's data", { as: badr });
  await refuse('makeMove', 'not-your-turn', { as: badr, id, body: THROW });
  await refuse('makeMove', 'stale-seq', { ...inTurn(), body: { ...THROW, expectedSeq: 1 } });

  while (!hasChoice(game)) {
    const when = (update) => hasChoice(update.game);
    const summary = 'A throw that leaves a choice, in game.legalMoves';
    ({ game } = await show('makeMove', summary, { ...inTurn(), body: THROW, when }));
  }
  const choice = game.seq;
  await show('getGame', 'A game that waits for a choice', { id });
  await show('listMyGames', 'A game that waits for my choice', {
    as: inTurn().as,
    query: { limit: 1 },
    until: ({ items }) => items[0].players.every(({ online }) => online),
  });
  await show('listGames', 'My live games whose players are all online', {
    as: badr,
    query: { playerId: 'me', status: 'waiting,active', online: true },
  });
  await show('streamGame', "One event's data", { id, query: { after: choice - 1 } });
  await show('analyseGame', 'What each choice is worth', { id });
  await show('getBoardText', 'A choice in Hyena', { id });
  await show('getBoardSvg', 'A choice in Hyena', { id, shorten: svgOutline });
  await refuse('makeMove', 'illegal-move', { ...inTurn(), body: THROW });

  ({ game } = await show('makeMove', 'The choice is made', { ...inTurn(), body: game.legalMoves[0] }));
  while (game.status === 'active')
    ({ game } = await call('makeMove', { ...inTurn(), body: game.legalMoves[0] }));

  await show('getGame', 'The same game, finished', { id });
  await show('listMoves', 'How a game begins', { id, query: { limit: 5 } });
  await show('getMove', 'A move that a player chose', { id, path: { seq: choice + 1 } });
  await show('listFrames', 'A throw, and the choice after it', {
    id,
    query: { after: choice - 1, limit: 2 },
  });
  await show('reviewGame', 'A throw, and the choice after it', {
    id,
    shorten: (review) => ({ ...review, moves: review.moves.slice(choice - 1, choice + 1) }),
  });
  await show('plotReview', 'A game of Hyena', { id, shorten: svgOutline });

  await show('forkGame', 'Back at the choice', { as: amira, id, body: { at: choice } });
  await refuse('forkGame', 'game-not-active', { as: amira, id, body: { at: game.seq } });
  const rematch = await show('rematch', "Badr's seat is kept for him", { as: amira, id });
  await show('leaveGame', 'Badr declines, which aborts the game', { as: badr, id: rematch.id });
  return { finished: game };
}

/** Hounds and Jackals through matchmaking, up to a resignation. */
async function ratedGame({ call, show, refuse, amira, badr }) {
  const { id, ruleset } = await show('findMatch', 'Nobody else is waiting yet', {
    as: amira,
    example: 'two',
  });
  let game = await call('findMatch', { as: badr, example: 'two' });
  const inTurn = () => ({ as: [amira, badr][game.turn.seat], id });
  while (game.legalMoves.filter(({ type }) => type === 'advance').length < 2)
    ({ game } = await call('makeMove', { ...inTurn(), body: game.legalMoves[0] }));

  await refuse('makeMove', 'ambiguous-move', { ...inTurn(), body: { type: 'advance' } });
  await refuse('makeMove', 'not-allowed', { ...inTurn(), example: 'abort' });
  await refuse('rematch', 'not-allowed', { as: amira, id });
  await refuse('forkGame', 'not-allowed', { as: amira, id, example: 'same' });
  for (const operationId of ['analyseGame', 'reviewGame', 'plotReview'])
    await refuse(operationId, 'not-allowed', { id });

  await show('makeMove', 'A resignation ends a rated game of Hounds and Jackals', {
    as: badr,
    id,
    body: RESIGN,
  });
  await show('getLeaderboard', 'After one rated game', { id: ruleset });
  await show('listRatingChanges', 'After one win', { id: amira.id, path: { ruleset } });
  await show('getVersus', 'Amira against Badr', { id: amira.id, path: { otherId: badr.id } });
}

/** What can go wrong in taking a seat, and in sending a request again. */
async function tables({ call, refuse, admin, amira, badr, finished }) {
  const create = (seats) =>
    call('createGame', { as: amira, body: { ruleset: 'hyena', seats, color: 'red' } });
  const { id } = await create(['me', 'open']);
  await refuse('joinGame', 'already-seated', { as: amira, id });
  await refuse('joinGame', 'seat-taken', { as: badr, id, body: { seat: 0 } });
  await refuse('joinGame', 'color-taken', { as: badr, id, body: { color: 'red' } });
  await refuse('leaveGame', 'not-seated', { as: badr, id });

  const full = await create(['me', 'bot:casual']);
  await refuse('joinGame', 'game-full', { as: badr, id: full.id });
  await refuse('makeMove', 'not-seated', { as: badr, id: full.id, body: THROW });
  await refuse('rematch', 'not-seated', { as: badr, id: full.id });
  for (const operationId of ['joinGame', 'leaveGame'])
    await refuse(operationId, 'game-not-active', { as: badr, id: finished.id });
  await refuse('abortGame', 'game-not-active', { as: admin, id: finished.id });

  const headers = { 'Idempotency-Key': 'first-try' };
  await call('createGame', { as: amira, headers, example: 'open' });
  await refuse('createGame', 'idempotency-key-reused', { as: amira, headers, example: 'hounds' });
  return { waiting: { id } };
}

/** A game so short that its whole record can be shown. */
async function records({ call, show, refuse, amira }) {
  const { id, createdAt } = await call('createGame', { as: amira, example: 'hounds' });
  await call('makeMove', { as: amira, id, body: { ...THROW, nonce: 'k3Jx9' } });
  await call('makeMove', { as: amira, id, body: RESIGN });

  const body = await show('exportRecord', 'A short game, with its seed now shown', { id });
  await show('exportRecords', 'One line of the file', { query: { since: createdAt } });
  await show('verifyRecord', 'A sound record', { body });
  await show('importRecord', 'A finished game, imported', { as: amira, body });

  const forged = { ...body, dice: { ...body.dice, seed: 'f'.repeat(64) } };
  for (const operationId of ['verifyRecord', 'importRecord']) {
    await refuse(operationId, 'invalid-record', { as: amira, body: forged });
    await refuse(operationId, 'validation-failed', { as: amira, body, query: { visibility: 'secret' } });
  }
}

module.exports = { firstGame, ratedGame, records, rulesets, tables };
