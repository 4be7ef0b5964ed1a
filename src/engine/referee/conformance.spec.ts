import '../../../test/support/trial-game/register';
import fc from 'fast-check';
import { anyGame, Table } from '../../../test/support/engine';
import { faultIn } from '../../platform/schema/check';
import { botRandomFrom } from '../../rulesets/dice';
import { Languages } from '../../rulesets/languages/languages';
import { runToEnd } from '../core/steps';
import { allSeats } from '../core/vocabulary';
import { rulesText } from '../core/words';
import { firstCheckpoint } from '../frames/checkpoint';
import { makeFrames } from '../frames/frames';
import { reasonsOf } from '../frames/narration';
import { rulesetOf } from '../rulesets/catalogue';
import { RULESETS } from '../rulesets/registry';
import { decide } from './decide';
import { winnerOf } from './ending';
import { isSharedEntry } from './entry';
import { replay } from './evolve';
import { Refusal } from './refusal';
import { throwerInTurn } from './state';

const ENTRY_FIELDS = ['seq', 'seat', 'by', 'at', 'until', 'expectedSeq', 'faces', 'nonce', 'playerId', 'bot'];
const MOVE_TYPES = [
  ...new Set(RULESETS.flatMap(({ schemas }) => schemas.moves.map((move) => move.properties.type.enum[0]))),
];

const MOVE_FIELDS = [
  ...new Set(
    RULESETS.flatMap(({ schemas }) => schemas.moves.flatMap(({ properties }) => Object.keys(properties))),
  ),
].filter((field) => field !== 'type');

const LANGUAGES = new Languages().all;

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

function isAccepted({ setup, state }, command) {
  try {
    return Boolean(decide(setup, state, command));
  } catch (error) {
    const isExplained =
      error.code !== 'illegal-move' || error.reason in reasonsOf(rulesetOf(setup), setup.options);
    if (error instanceof Refusal && error.message.length > 10 && isExplained) return false;
    throw error;
  }
}

/** Moves to attempt: the legal ones, each with one field changed, and every type of move from nearby spaces. */
function attemptsAround(moves) {
  const changed = moves.flatMap((move) =>
    MOVE_FIELDS.map((field) => ({ ...move, [field]: (move[field] ?? 0) + 1 })),
  );
  const spaces = moves.flatMap(({ from = 1 }) => [from - 1, from, from + 1]);
  return [
    ...moves,
    ...changed,
    ...MOVE_TYPES.flatMap((type) => [{ type }, ...spaces.map((from) => ({ type, from }))]),
  ];
}

function checkChoices(table) {
  const { seat, phase } = table.turn;
  const moves = table.legalMoves;
  const schemas = rulesetOf(table.setup).schemas.moves;
  if (phase === 'choose')
    expect(moves.filter((move) => schemas.every((schema) => faultIn('', move, schema)))).toEqual([]);
  const wrong = attemptsAround(moves)
    .filter((attempt) => attempt.type !== 'throw')
    .filter((attempt) => {
      const fitting = moves.filter((move) =>
        Object.entries(attempt).every(([field, value]) => move[field] === value),
      );
      return (
        isAccepted(table, { type: 'move', seat, attempt }) !==
        (fitting.length === 1 || moves.includes(attempt))
      );
    });
  expect(wrong).toEqual([]);
  const faces = Array(throwerInTurn(table.setup, table.state.play).count).fill(1);
  const mayThrow = allSeats(table.setup.seatCount).filter((other) =>
    isAccepted(table, { type: 'throw', seat: other, faces }),
  );
  expect(mayThrow).toEqual(phase === 'choose' ? [] : [seat]);
}

function checkFrames(rules, { setup, log }, language) {
  const { spaces, yards } = rules.picture.board(setup.options);
  const places = new Set([...spaces, ...yards].map(({ seat, space, holds }) => `${seat} ${space ?? holds}`));
  const isOnBoard = ({ seat, space, yard }) =>
    [seat, null].some((owner) => places.has(`${owner} ${space ?? yard}`));
  const isSound = ({ pieces, motions, reason, text }) =>
    [...pieces, ...motions.flatMap(({ seat, path }) => path.map((stop) => ({ seat, ...stop })))].every(
      isOnBoard,
    ) &&
    (reason === null || reason in reasonsOf(rules, setup.options)) &&
    !text.includes('undefined');
  const { frames } = runToEnd(makeFrames(setup, firstCheckpoint(setup), log, (id) => id, language));
  expect(JSON.stringify(rulesText(rules.words, setup.options, language))).not.toContain('undefined');
  expect(frames.filter((frame) => !isSound(frame))).toEqual([]);
}

describe.each(RULESETS.map((ruleset) => [ruleset.id, ruleset]))('%s', (id, rules) => {
  it('takes no name that the service has a use for, and has options that a form can hold', () => {
    const { moves, options } = rules.schemas;
    expect(
      moves.flatMap(({ properties }) => properties.type.enum).filter((type) => isSharedEntry({ type })),
    ).toEqual([]);
    expect(
      moves
        .flatMap(({ properties }) => Object.keys(properties))
        .filter((field) => ENTRY_FIELDS.includes(field)),
    ).toEqual([]);
    expect(Object.keys(options.properties).filter((name) => ['seatCount', 'lang'].includes(name))).toEqual(
      [],
    );
    expect(Object.keys(options.properties).filter((name) => !rules.words.options[name])).toEqual([]);
    expect(
      Object.values(options.properties).filter(
        (option) => !option.enum && option.type !== 'boolean' && !option.maximum,
      ),
    ).toEqual([]);
    expect(RULESETS.filter((other) => other.id === id || other.typeName === rules.typeName)).toEqual([rules]);
  });

  it('keeps every promise of a ruleset under random play', () => {
    let games = 0;
    const property = fc.property(anyGame(id), fc.boolean(), (game, hasQuitters) => {
      const table = new Table(id, game);
      while (table.state.status === 'active') {
        const { seq, play } = deepFreeze(table.state);
        // This includes that no bead is lost or gained.
        const fault =
          faultIn('position', play.position, rules.schemas.position) ??
          rules.whyImpossible(table.setup.options, play.position);
        if (fault || rules.progress(play.position).length !== game.seatCount)
          throw new Error(`At ${seq}: ${JSON.stringify(fault)}`);
        if (play.turn.phase === 'choose' ? seq % 3 === 0 : seq % 50 === 0) checkChoices(table);

        const whim = botRandomFrom(game.seed, -seq);
        const quitter = seq % game.seatCount;
        if (hasQuitters && whim < 0.005 && rules.takesTurns(play.position, quitter)) table.resign(quitter);
        else table.send(table.legalMoves[Math.floor(whim * table.legalMoves.length)]);
      }

      const { status, result } = table.state;
      expect(status).toBe('finished');
      if (games++ % 8 === 0) checkFrames(rules, table, LANGUAGES[games % LANGUAGES.length]);
      expect(replay(table.setup, JSON.parse(JSON.stringify(table.log)))).toEqual(table.state);
      expect(table.log.map((entry) => entry.seq)).toEqual(table.log.map((_entry, index) => index + 1));
      expect(result.standings.map(({ seat }) => seat).sort()).toEqual(allSeats(game.seatCount));
      const first = result.standings.filter(({ place }) => place === 1).map(({ seat }) => seat);
      expect(result.reason === 'draw' ? [null] : first).toEqual([winnerOf(table.state)]);
      for (const { place } of result.standings)
        expect(result.standings.filter((other) => other.place < place)).toHaveLength(place - 1);
    });
    fc.assert(property, { seed: 58, numRuns: 40, endOnFailure: true });
  });
});
