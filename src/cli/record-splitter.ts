import { RECORD_LIMIT } from '../records/record';
import { UnreadableJson } from '../platform/text/json-text';

// Cuts a stream of UTF-8 into records, whether they come one on each line, one after another, or in a JSON array.
// It only matches brackets and quotes. Each piece is parsed later.

export interface RecordBytes {
  bytes: Buffer;
  /** The line on which it begins. */
  line: number;
  /** False if the line alone does not tell it from other records. */
  beginsLine: boolean;
}

const NEWLINE = 0x0a;
const OPEN_BRACE = 0x7b;
/** Spaces, the commas of an array, and the bytes of a byte-order mark, which joining files leaves in the middle. */
const BETWEEN_RECORDS = ' \t\r\n,\xef\xbb\xbf';

/** A longer line, such as a whole array, is split as it arrives. */
const LONG_LINE = 64 * 1024;

const isRecordLine = (line: Buffer): boolean => line[0] === OPEN_BRACE && line.includes('"formatVersion"');

export class RecordSplitter {
  private unsplit = Buffer.alloc(0);
  private line = 1;
  private isMidLine = false;
  private lastPieceLine = 0;
  private openArrays = 0;
  private bytesSinceLastPiece = 0;
  private piece?: Piece;

  *push(chunk: Buffer): Generator<RecordBytes> {
    if (this.bytesSinceLastPiece > RECORD_LIMIT)
      throw new UnreadableJson(`is too large: a record is at most ${RECORD_LIMIT} bytes`);
    this.bytesSinceLastPiece += chunk.length;
    let rest = Buffer.concat([this.unsplit, chunk]);
    for (let end; (end = rest.indexOf(NEWLINE) + 1) > 0; rest = rest.subarray(end)) {
      yield* this.split(rest.subarray(0, end));
      this.line++;
      this.isMidLine = false;
    }
    if (rest.length > LONG_LINE) {
      yield* this.split(rest);
      [rest, this.isMidLine] = [Buffer.alloc(0), true];
    }
    this.unsplit = rest;
  }

  *end(): Generator<RecordBytes> {
    yield* this.split(this.unsplit);
    if (this.piece) yield this.take(this.piece);
    else if (this.openArrays > 0) throw new UnreadableJson('is cut off: its array of records never ends');
  }

  /** Splits a line, or a part of a very long one. */
  private *split(bytes: Buffer): Generator<RecordBytes> {
    if (this.piece && !this.isMidLine && this.endsBefore(this.piece, bytes)) yield this.take(this.piece);

    for (let at = 0; at < bytes.length;) {
      if (this.piece) {
        at += this.piece.read(bytes.subarray(at));
        if (this.piece.isComplete) yield this.take(this.piece);
        continue;
      }
      const char = String.fromCharCode(bytes[at]);
      if (char === '[') this.openArrays++;
      else if (char === ']' && this.openArrays > 0) this.openArrays--;
      else if (!BETWEEN_RECORDS.includes(char)) this.piece = new Piece(this.line, char === '{');
      if (!this.piece) at++;
    }
  }

  /**
   * A record that was cut off never closes its brackets, so the next line that holds a record ends it. Other text is one
   * piece for each line, except at the start of a file, where the whole of it shows what the file is.
   */
  private endsBefore({ isObject }: Piece, line: Buffer): boolean {
    return isObject ? isRecordLine(line) : this.lastPieceLine > 0 || line[0] === OPEN_BRACE;
  }

  private take({ parts, line }: Piece): RecordBytes {
    const beginsLine = line !== this.lastPieceLine;
    [this.piece, this.lastPieceLine, this.bytesSinceLastPiece] = [undefined, line, 0];
    return { bytes: Buffer.concat(parts), line, beginsLine };
  }
}

/** A JSON object that is being read, or else some other text. */
class Piece {
  readonly parts: Buffer[] = [];
  isComplete = false;
  private depth = 0;
  private inString = false;
  private isEscaped = false;

  constructor(
    readonly line: number,
    readonly isObject: boolean,
  ) {}

  /** Takes the bytes up to the object's closing brace, or all of them. Returns how many it took. */
  read(bytes: Buffer): number {
    let count = this.isObject ? 0 : bytes.length;
    while (count < bytes.length && !this.isComplete) this.step(String.fromCharCode(bytes[count++]));
    this.parts.push(bytes.subarray(0, count));
    return count;
  }

  private step(char: string): void {
    if (this.isEscaped) this.isEscaped = false;
    else if (char === '"') this.inString = !this.inString;
    else if (this.inString) this.isEscaped = char === '\\';
    else if (char === '{') this.depth++;
    else if (char === '}') this.isComplete = --this.depth === 0;
  }
}
