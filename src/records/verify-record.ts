import { isDeepStrictEqual } from 'node:util';
import { type Static, Type } from '@sinclair/typebox';
import { seatNumber } from '../engine/core/seat-schemas';
import { runToEnd, type Steps } from '../engine/core/steps';
import { isLive } from '../engine/core/vocabulary';
import { winnerOf } from '../engine/referee/ending';
import { joinedPlayerIds } from '../engine/referee/entry';
import type { GameState, Setup } from '../engine/referee/state';
import { resultSchema, statusSchema } from '../games/games.schemas';
import { Problem } from '../platform/errors/problem';
import { integer, nullable, object, text, uuid } from '../platform/schema/shorthands';
import { isJsonObject } from '../platform/text/json-text';
import { checkHeader } from './check-header';
import { checkLog } from './check-log';
import { type GameRecord, recordFault } from './record';

export const verdictSchema = object(
  {
    valid: Type.Boolean({ description: 'Always true: a bad record gets `invalid-record`.' }),
    diceVerified: Type.Boolean({
      description: 'False where there is no seed to check: manual dice, or a fair game that is still live.',
    }),
    gameId: uuid(),
    ruleset: text(),
    status: statusSchema,
    seq: integer(0),
    throws: integer(0),
    winner: nullable(seatNumber()),
    result: nullable(resultSchema),
  },
  { title: 'Verdict' },
);
export type Verdict = Static<typeof verdictSchema>;

export interface Verified {
  record: GameRecord;
  setup: Setup;
  state: GameState;
}

function checkOutcome(record: GameRecord, { status, result, seq }: GameState): void {
  if (record.status !== status) {
    const hint = isLive(status) ? ': its last entries may be cut off' : '';
    throw recordFault(0, `status is ${record.status}, but after entry ${seq} the game is ${status}${hint}`);
  }
  if (!isDeepStrictEqual(record.result, result))
    throw recordFault(0, `result should be ${JSON.stringify(result)}`);
  if (
    record.players
      .map(({ id }) => id)
      .sort()
      .join() !== joinedPlayerIds(record.moves).sort().join()
  ) {
    throw recordFault(0, 'players must list, once each, exactly those who join in the log');
  }
}

/** Throws `invalid-record` unless this is the record of a legal game. */
export const verifyRecord = (given: unknown): Verified => runToEnd(verifyInSteps(given));

/** What PowerShell's ConvertTo-Json writes in place of an object or a list that lies deeper than its `-Depth`. */
const FLATTENED = /"(?:@\{\w+=|System\.(?:Object\[\]|Collections\.))/;

/** The real cause, where a bad record is the result of a known slip in saving or sending it. */
function slipIn(given: unknown): string | undefined {
  if (!isJsonObject(given)) return undefined;
  if (Object.keys(given).length === 0) return 'the record is empty';
  if (typeof given.detail === 'string' && typeof given.code === 'string')
    return `this is an error that was saved in place of a record: ${given.detail.slice(0, 200)}`;
  if (FLATTENED.test(JSON.stringify(given)))
    return "PowerShell's ConvertTo-Json has turned its nested parts into text: add -Depth 20";
  return undefined;
}

export function* verifyInSteps(given: unknown): Steps<Verified> {
  try {
    return yield* checking(given);
  } catch (error) {
    const slip = error instanceof Problem && slipIn(given);
    throw slip ? recordFault(0, slip) : error;
  }
}

function* checking(given: unknown): Steps<Verified> {
  const { record, setup } = checkHeader(given);
  const { entries, state } = yield* checkLog(setup, record.dice.seed, record.moves);
  checkOutcome(record, state);
  return { record: { ...record, moves: entries }, setup, state };
}

export const verdictOn = ({ record, state }: Verified): Verdict => ({
  valid: true,
  diceVerified: record.dice.seed !== null,
  gameId: record.gameId,
  ruleset: record.ruleset,
  status: state.status,
  seq: state.seq,
  throws: state.throwCount,
  winner: winnerOf(state),
  result: state.result,
});
