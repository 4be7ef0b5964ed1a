// The file in which `taba prune` saves records before it removes their games. It grows by whole batches, and in a
// gzipped file each batch is a gzip member of its own, so the file is valid after every one.
//
// A write that fails is undone at once. A kill can still leave all or half of a batch whose games were not removed, and
// the next run begins with those same games. It skips the records that are whole, and cuts off a broken end only if
// that holds nothing but games which it is about to write.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream';
import { constants, createGunzip, gunzipSync, gzipSync } from 'node:zlib';
import { syncPath } from '../../platform/database/embedded/durability';
import { causeOf, codeOf, UserError } from '../../platform/errors/user-error';
import { FORMAT_VERSION, type GameRecord, RECORD_LIMIT } from '../../records/record';
import { GAMES_AT_ONCE } from './pruning.repository';

const RECORD_START = '{"formatVersion"';
/** How each of our gzip members begins, up to the byte that names the operating system. */
const MEMBER_START = gzipSync('').subarray(0, 9);
const CHUNK_BYTES = 64 * 1024;
/** Private games are in it. */
const OWNER_ONLY = 0o600;

/** An operating system lock, which is released however the process ends. The package has no types. */
const fileLocks = (): { tryLock(descriptor: number): boolean } =>
  createRequire(__filename)('fs-native-extensions') as ReturnType<typeof fileLocks>;

/** With the length of the log, so that a record made while the game was live does not count as its last. */
const keyOf = ({ gameId, moves }: GameRecord): string => `${gameId} ${moves.length}`;

/** True too of a line that was cut off within `start`. */
const beginsAs = (line: string, start: string): boolean => start.startsWith(line.slice(0, start.length));

export class Archive {
  private readonly isGzipped: boolean;
  private lastSaved = new Set<string>();

  private constructor(
    private readonly path: string,
    private readonly descriptor: number,
  ) {
    this.isGzipped = /\.gz$/i.test(path);
  }

  /**
   * Creates the file, or checks that records can be added to it, those of `nextIds` first. It stays locked until `close`.
   * A dry run makes the same checks, changes nothing, and gives no archive.
   */
  static async open(path: string, nextIds: string[], isDryRun: boolean): Promise<Archive | undefined> {
    try {
      if (!fs.existsSync(dirname(path))) throw new Error('its folder does not exist');
      fs.accessSync(dirname(path), fs.constants.W_OK);
      const locks = fileLocks();
      if (isDryRun && !fs.existsSync(path)) return;
      const descriptor = fs.openSync(path, fs.constants.O_CREAT | fs.constants.O_RDWR, OWNER_ONLY);
      if (!fs.fstatSync(descriptor).isFile()) throw new Error('it is not an ordinary file');
      if (!locks.tryLock(descriptor)) throw new Error('another taba prune is writing to it');
      const archive = new Archive(path, descriptor);
      const end = await archive.findEnd(nextIds);
      if (isDryRun) return void fs.closeSync(descriptor);
      if (end < archive.size()) archive.cutAt(end);
      // The file's name must be on disk too.
      syncPath(dirname(path));
      return archive;
    } catch (error) {
      throw new UserError(`Cannot use the archive ${path}, so nothing was removed: ${causeOf(error)}`);
    }
  }

  /** Returns once the records are on disk. */
  append(records: GameRecord[]): void {
    const unsaved = records.filter((record) => !this.lastSaved.has(keyOf(record)));
    const lines = unsaved.map((record) => `${JSON.stringify(record)}\n`).join('');
    const batch = this.isGzipped && lines ? gzipSync(lines) : Buffer.from(lines);
    const start = this.size();
    try {
      for (let done = 0; done < batch.length;)
        done += fs.writeSync(this.descriptor, batch, done, batch.length - done, start + done);
      fs.fsyncSync(this.descriptor);
      if (fs.fstatSync(this.descriptor).nlink === 0) throw new Error('the file has been deleted');
    } catch (error) {
      this.cutAt(start);
      throw new UserError(
        `Cannot write to the archive ${this.path} (${causeOf(error)}). Games that could not be written were not removed: mend that, and run the command again`,
      );
    }
  }

  close(): void {
    // An empty file would not verify.
    if (this.size() === 0) fs.rmSync(this.path, { force: true });
    fs.closeSync(this.descriptor);
  }

  /** Where the next record belongs. One that followed a damaged or foreign beginning could not be read back. */
  private async findEnd(nextIds: string[]): Promise<number> {
    if (await this.readUpTo(this.size())) return this.size();
    const start = this.halfBatchStart(nextIds);
    if (start !== undefined && (await this.readUpTo(start))) return start;
    throw new Error(
      `it is not a whole ${this.isGzipped ? 'gzipped ' : ''}NDJSON file of records: name another file`,
    );
  }

  /** Where the last line or gzip member starts, if it holds only these games. */
  private halfBatchStart(nextIds: string[]): number | undefined {
    const from = Math.max(this.size() - RECORD_LIMIT, 0);
    const end = this.read(from, RECORD_LIMIT);
    const at = this.isGzipped ? end.lastIndexOf(MEMBER_START) : end.lastIndexOf('\n') + 1;
    if (at === -1) return undefined;
    const half = end.subarray(at);
    const text = String(this.isGzipped ? gunzipSync(half, { finishFlush: constants.Z_SYNC_FLUSH }) : half);
    const starts = nextIds.map((id) => `${RECORD_START}:${FORMAT_VERSION},"gameId":"${id}"`);
    const isToCome = (line: string): boolean => starts.some((start) => beginsAs(line, start));
    return text.split('\n').every(isToCome) ? from + at : undefined;
  }

  /** Whether the file holds whole records up to there. If so, it notes the last batch of them. */
  private async readUpTo(size: number): Promise<boolean> {
    // The pipeline's error also reaches whoever reads its last stream.
    const gunzip = this.isGzipped && size > 0 && pipeline(this.chunks(size), createGunzip(), () => {});
    let lines = [''];
    try {
      for await (const chunk of gunzip || this.chunks(size)) {
        lines = [...lines.slice(-GAMES_AT_ONCE - 1, -1), ...`${lines.at(-1)}${chunk}`.split('\n')];
        if (!lines.every((line) => beginsAs(line, RECORD_START))) return false;
      }
    } catch (error) {
      if (codeOf(error)?.startsWith('Z_')) return false;
      throw error;
    }
    // Node stops without an error at zeros after a member.
    if (lines.pop() !== '' || (gunzip && gunzip.bytesWritten !== size)) return false;
    this.lastSaved = new Set(lines.filter(Boolean).map((line) => keyOf(JSON.parse(line) as GameRecord)));
    return true;
  }

  private *chunks(size: number): Generator<Buffer> {
    for (let at = 0; at < size; at += CHUNK_BYTES) yield this.read(at, Math.min(CHUNK_BYTES, size - at));
  }

  private read(position: number, length: number): Buffer {
    const bytes = Buffer.alloc(length);
    return bytes.subarray(0, fs.readSync(this.descriptor, bytes, 0, length, position));
  }

  private cutAt(size: number): void {
    fs.ftruncateSync(this.descriptor, size);
    fs.fsyncSync(this.descriptor);
  }

  private size(): number {
    return fs.fstatSync(this.descriptor).size;
  }
}
