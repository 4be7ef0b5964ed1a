import { type Verdict, verdictOn, verifyRecord } from '../records/verify-record';
import { Problem } from '../platform/errors/problem';
import { UserError } from '../platform/errors/user-error';
import { parseJson, UnreadableJson } from '../platform/text/json-text';
import { inert } from '../platform/text/plain-text';
import { recordsIn, type RecordText } from './record-files';

/** A file with this many bad records in a row is something else altogether. */
const MAX_FAULTS_IN_A_ROW = 1000;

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

/** What was found of one record: its verdict, or what is wrong with it. */
type Finding = { record: RecordText; verdict?: Verdict; error?: unknown };

function check(record: RecordText): Finding {
  try {
    return { record, verdict: verdictOn(verifyRecord(parseJson(record.text))) };
  } catch (error) {
    return { record, error };
  }
}

/** After broken JSON that spans lines, or shares its line, there is no telling where the next record begins. */
const hidesTheRest = ({ record, error }: Finding): boolean =>
  error instanceof UnreadableJson &&
  (record.text.trim().includes('\n') || !(record.beginsLine || record.isComplete));

/** Prints the verdict on a file's only record, or each fault and the totals for many. True if all are valid. */
async function verifyFile(file: string, prefix: string): Promise<boolean> {
  const printFault = ({ error, record: { line, beginsLine } }: Finding, number: number): void => {
    const name = beginsLine ? `Line ${line}` : `Record ${number}, on line ${line},`;
    if (error) console.error(prefix + complaintAbout(name, error));
  };
  let first: Finding | undefined;
  let [count, valid, withDice, faultsInARow] = [0, 0, 0, 0];
  try {
    for await (const record of recordsIn(file)) {
      const finding = check(record);
      first ??= finding;
      // The first record's fault waits until we know that it is one of many.
      if (++count === 2) printFault(first, 1);
      if (count > 1) printFault(finding, count);
      valid += Number(finding.verdict !== undefined);
      withDice += Number(finding.verdict?.diceVerified === true);
      faultsInARow = finding.verdict ? 0 : faultsInARow + 1;
      if (!hidesTheRest(finding) && faultsInARow < MAX_FAULTS_IN_A_ROW) continue;
      if (count === 1) break;
      throw new UnreadableJson(`is too damaged to be checked beyond line ${record.line}`);
    }
  } finally {
    if (count > 1)
      console.log(
        `${prefix}Valid records: ${valid}, of which ${withDice} have dice that follow from their seed. Not valid: ${count - valid}.`,
      );
  }
  if (!first) throw new UnreadableJson('is empty: it holds no record');
  if (count > 1) return valid === count;
  if (!first.verdict) throw first.error;
  console.log(prefix + describe(first.verdict));
  return true;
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
