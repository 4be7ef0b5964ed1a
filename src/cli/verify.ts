import { RECORD_LIMIT } from '../api/records/record';
import { type Verdict, verdictOn, verifyRecord } from '../api/records/verify-record';
import { Problem } from '../platform/errors/problem';
import { UserError } from '../platform/errors/user-error';
import { parseJsonBytes, UnreadableJson } from '../platform/text/json-text';
import { inert } from '../platform/text/plain-text';
import { recordsIn } from './record-files';
import type { RecordBytes } from './record-splitter';

function verdictOnBytes(bytes: Buffer): Verdict {
  if (bytes.length > RECORD_LIMIT)
    throw new UnreadableJson(`is too large: a record is at most ${RECORD_LIMIT} bytes`);
  return verdictOn(verifyRecord(parseJsonBytes(bytes)));
}

function complaintAbout(name: string, error: unknown): string {
  if (error instanceof UnreadableJson) return inert(`${name} ${error.message}`);
  if (error instanceof Problem) return inert(`${name} is not a valid record. In ${error.message}`);
  throw error;
}

function describe({ ruleset, status, seq, winner, throws, diceVerified }: Verdict): string {
  const dice = diceVerified
    ? `All ${throws} throws follow from the seed.`
    : 'The dice are not verified: the record has no seed.';
  return `Valid: ${ruleset}, ${seq} entries, ${status}${winner === null ? '' : `, won by seat ${winner}`}. ${dice}`;
}

/** Checks a record of a file of many, and prints its fault if it has one. */
function verdictAmongMany(
  { bytes, line, beginsLine }: RecordBytes,
  number: number,
  prefix: string,
): Verdict | null {
  try {
    return verdictOnBytes(bytes);
  } catch (error) {
    console.error(
      prefix + complaintAbout(beginsLine ? `Line ${line}` : `Record ${number}, on line ${line},`, error),
    );
    return null;
  }
}

/** Prints the verdict on a file's only record, or the totals for many. True if all are valid. */
async function verifyFile(file: string, prefix: string): Promise<boolean> {
  const held: RecordBytes[] = [];
  let [count, valid, withDice] = [0, 0, 0];
  for await (const record of recordsIn(file)) {
    // The first record waits until we know whether it is the only one.
    if (held.push(record) + count < 2) continue;
    for (const next of held.splice(0)) {
      const verdict = verdictAmongMany(next, ++count, prefix);
      if (verdict) valid++;
      if (verdict?.diceVerified) withDice++;
    }
  }
  if (held.length + count === 0) throw new UnreadableJson('is empty: it holds no record');
  console.log(
    prefix +
      (count === 0
        ? describe(verdictOnBytes(held[0].bytes))
        : `Valid records: ${valid}, of which ${withDice} have dice that follow from their seed. Not valid: ${count - valid}.`),
  );
  return valid === count;
}

export async function verify(given: string[]): Promise<void> {
  if (given.length === 0 && process.stdin.isTTY)
    throw new UserError('name a file, as in "taba verify game.json", or pipe records into this command');
  const files = given.length > 0 ? given : ['-'];
  for (const file of files) {
    const name = file === '-' ? 'The input' : file;
    try {
      if (!(await verifyFile(file, files.length > 1 ? `${inert(name)}: ` : ''))) process.exitCode = 1;
    } catch (error) {
      console.error(`taba: ${complaintAbout(name, error)}`);
      process.exitCode = 1;
    }
  }
}
