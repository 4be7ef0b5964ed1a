// The file in which `taba prune` saves records before it removes their games. It only ever grows by whole batches, and
// in a gzipped file each batch is a gzip member of its own, so the file is valid after every one.
//
// A write that fails is undone at once. A kill or a power cut can still leave half a batch, whose games were not
// removed. So each batch is first written to a journal beside the archive, and the next run cuts off an end that the
// journal shows to be such a half. Nothing else is ever cut.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip, gzipSync } from 'node:zlib';
import { syncPath } from '../../platform/database/embedded/durability';
import { causeOf, codeOf, UserError } from '../../platform/errors/user-error';

const RECORD_START = '{"formatVersion"';
const NEWLINE = 0x0a;
const CHUNK_BYTES = 64 * 1024;
/** A journal is the offset at which a batch belongs, in this many bytes, and then the batch. */
const OFFSET_BYTES = 6;
/** Private games are in it. */
const OWNER_ONLY = 0o600;

/** An operating system lock, which is released however the process ends. The package has no types. */
const fileLocks = (): { tryLock(descriptor: number): boolean } =>
  createRequire(__filename)('fs-native-extensions') as ReturnType<typeof fileLocks>;

const cannotUse = (path: string, error: unknown): UserError =>
  new UserError(`Cannot use the archive ${path}, so nothing was removed: ${causeOf(error)}`);

export class Archive {
  private readonly journal: string;
  private readonly isGzipped: boolean;

  private constructor(
    private readonly path: string,
    private readonly descriptor: number,
  ) {
    this.journal = `${path}.journal`;
    this.isGzipped = /\.gz$/i.test(path);
  }

  /** Creates the file, or checks that records can be added to it. It stays locked until `close`. */
  static async open(path: string): Promise<Archive> {
    try {
      Archive.checkPlace(path);
      const { O_CREAT, O_RDWR } = fs.constants;
      const archive = new Archive(path, fs.openSync(path, O_CREAT | O_RDWR, OWNER_ONLY));
      await archive.prepare();
      return archive;
    } catch (error) {
      throw cannotUse(path, error);
    }
  }

  /** Throws what `open` would, and changes nothing. */
  static async check(path: string): Promise<void> {
    try {
      Archive.checkPlace(path);
      if (!fs.existsSync(path)) return;
      const archive = new Archive(path, fs.openSync(path, 'r+'));
      await archive.lockAndCheck().finally(() => fs.closeSync(archive.descriptor));
    } catch (error) {
      throw cannotUse(path, error);
    }
  }

  /** What can fail before there is a file, so that a refusal leaves none. */
  private static checkPlace(path: string): void {
    if (!fs.existsSync(dirname(path))) throw new Error('its folder does not exist');
    fs.accessSync(dirname(path), fs.constants.W_OK);
    fileLocks();
  }

  /** Returns once the lines are on disk. */
  append(lines: string): void {
    const batch = this.isGzipped ? gzipSync(lines) : Buffer.from(lines);
    const start = this.size();
    try {
      this.writeJournal(start, batch);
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
    this.cutHalfBatch();
    fs.rmSync(this.journal, { force: true });
    // An empty file would not verify.
    if (this.size() === 0) fs.rmSync(this.path, { force: true });
    fs.closeSync(this.descriptor);
  }

  private async lockAndCheck(): Promise<void> {
    if (!fs.fstatSync(this.descriptor).isFile()) throw new Error('it is not an ordinary file');
    if (!fileLocks().tryLock(this.descriptor)) throw new Error('another taba prune is writing to it');
    const size = this.halfBatchStart() ?? this.size();
    if (size > 0 && !(await this.holdsWholeRecords(size)))
      throw new Error(
        `it is not a whole ${this.isGzipped ? 'gzipped ' : ''}NDJSON file of records: name another file`,
      );
  }

  private async prepare(): Promise<void> {
    await this.lockAndCheck();
    this.cutHalfBatch();
    this.writeJournal(this.size(), Buffer.alloc(0));
    // The two files' names must be on disk too.
    syncPath(dirname(this.path));
  }

  private writeJournal(start: number, batch: Buffer): void {
    const offset = Buffer.alloc(OFFSET_BYTES);
    offset.writeUIntBE(start, 0, OFFSET_BYTES);
    fs.writeFileSync(this.journal, Buffer.concat([offset, batch]), { mode: OWNER_ONLY, flush: true });
  }

  private cutHalfBatch(): void {
    const start = this.halfBatchStart();
    if (start !== undefined) this.cutAt(start);
  }

  private halfBatchStart(): number | undefined {
    const journal = fs.existsSync(this.journal) ? fs.readFileSync(this.journal) : Buffer.alloc(0);
    if (journal.length <= OFFSET_BYTES) return undefined;
    const [start, batch] = [journal.readUIntBE(0, OFFSET_BYTES), journal.subarray(OFFSET_BYTES)];
    const end = this.read(start, batch.length);
    const isHalf = end.length > 0 && end.length < batch.length && end.equals(batch.subarray(0, end.length));
    return isHalf ? start : undefined;
  }

  /** Records that followed a damaged or foreign beginning could not be read back. */
  private async holdsWholeRecords(size: number): Promise<boolean> {
    const [first, last] = this.isGzipped
      ? await this.unzippedEnds(size)
      : [this.read(0, RECORD_START.length), this.read(size - 1, 1)];
    return first?.toString('utf8', 0, RECORD_START.length) === RECORD_START && last?.at(-1) === NEWLINE;
  }

  /** The first and last chunks of the contents, or nothing unless the whole file is sound gzip. */
  private async unzippedEnds(size: number): Promise<(Buffer | undefined)[]> {
    let first: Buffer | undefined, last: Buffer | undefined;
    // The pipeline's error also reaches whoever reads its last stream.
    const gunzip = pipeline(this.chunks(size), createGunzip(), () => {});
    try {
      for await (const chunk of gunzip as AsyncIterable<Buffer>) [first, last] = [first ?? chunk, chunk];
    } catch (error) {
      if (codeOf(error)?.startsWith('Z_')) return [];
      throw error;
    }
    // Node stops without an error at zeros after a member.
    return gunzip.bytesWritten === size ? [first, last] : [];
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
