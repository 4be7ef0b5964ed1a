import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Archive } from '../../src/admin/removal/archive';
import { scratchFolder } from '../support/database';

const newRecord = () => ({ formatVersion: 1, gameId: randomUUID(), players: ['ليلى'], moves: [1, 2] });
const linesOf = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

async function save(path, records) {
  const archive = await Archive.open(
    path,
    records.map(({ gameId }) => gameId),
    false,
  );
  archive.append(records);
  archive.close();
}

describe.each([
  // Less than a gzip header cannot be told from foreign bytes.
  ['games.ndjson.gz', gzipSync, gunzipSync, 9],
  ['games.ndjson', Buffer.from, Buffer.from, 1],
])('the archive %s', (name, pack, unpack, shortest) => {
  const path = join(scratchFolder(), name);
  const [removed, batch] = [[newRecord()], [newRecord(), newRecord()]];
  const [start, end] = [pack(linesOf(removed)), pack(linesOf(batch))];
  const text = () => String(unpack(readFileSync(path)));

  it('holds each game once, wherever the last write was cut short', async () => {
    for (let length = shortest; length <= end.length; length++) {
      writeFileSync(path, Buffer.concat([start, end.subarray(0, length)]));
      await save(path, batch);
      expect(text()).toBe(linesOf([...removed, ...batch]));
    }
  });

  it('keeps a broken end that holds a game which is not about to be written', async () => {
    const bytes = Buffer.concat([start, end.subarray(0, -9)]);
    writeFileSync(path, bytes);
    await expect(save(path, [batch[0]])).rejects.toThrow('is not a whole');
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  it('does not take the record of a live game for its last', async () => {
    const other = join(scratchFolder(), name);
    const live = { ...batch[0], moves: [1] };
    writeFileSync(other, pack(linesOf([live])));
    await save(other, batch);
    expect(String(unpack(readFileSync(other)))).toBe(linesOf([live, ...batch]));
  });
});

const line = linesOf([newRecord()]);
const asPythonWrites = line.replaceAll(/[:,]/g, '$& ').repeat(2).trimEnd();

it.each([
  ['notes.txt', 'Dear diary\n'],
  ['plain.gz', line],
  ['cut.ndjson', line.slice(0, -9)],
  ['cut.gz', gzipSync(line).subarray(0, -9)],
  ['spaced.ndjson', asPythonWrites],
  ['spaced.gz', gzipSync(asPythonWrites)],
  ['padded.gz', Buffer.concat([gzipSync(line), Buffer.alloc(9)])],
])('refuses %s, in a dry run too, and leaves it as it is', async (name, bytes) => {
  for (const isDryRun of [true, false]) {
    const path = join(scratchFolder(), name);
    writeFileSync(path, bytes);
    await expect(Archive.open(path, [randomUUID()], isDryRun)).rejects.toThrow('is not a whole');
    expect(readFileSync(path).equals(Buffer.from(bytes))).toBe(true);
  }
});
