import type { RaceTable } from '../../solver/race-table';

interface Entry {
  name: string;
  table: RaceTable;
  /** Whom it was built for. */
  owner: string;
}

const bytesOf = (entries: Entry[]): number => entries.reduce((sum, { table }) => sum + table.bytes, 0);

/**
 * Keeps tables within a memory budget, by evicting the least recently used. An owner whose tables fill more than half
 * of the room loses their own first, so that one caller cannot push everyone else's out. Pinned tables and the newest
 * one always stay, even over the budget.
 */
export class TableCache {
  /** The least recently used is first. */
  private readonly entries = new Map<string, Entry>();
  private readonly pinned = new Set<string>();

  constructor(private readonly budgetBytes: number) {}

  get size(): number {
    return this.entries.size;
  }

  get bytes(): number {
    return bytesOf([...this.entries.values()]);
  }

  /** The table need not be there yet. */
  pin(name: string): void {
    this.pinned.add(name);
  }

  /** Counts as a use. */
  get(name: string): RaceTable | undefined {
    const entry = this.entries.get(name);
    if (!entry) return undefined;
    this.entries.delete(name);
    this.entries.set(name, entry);
    return entry.table;
  }

  add(name: string, table: RaceTable, owner: string): void {
    this.entries.set(name, { name, table, owner });
    while (this.bytes > this.budgetBytes) {
      const unpinned = [...this.entries.values()].filter((entry) => !this.pinned.has(entry.name));
      const room = this.budgetBytes - (this.bytes - bytesOf(unpinned));
      const own = unpinned.filter((entry) => entry.owner === owner);
      const candidates = bytesOf(own) > room / 2 ? [...own, ...unpinned] : unpinned;
      const evicted = candidates.find((entry) => entry.name !== name);
      if (!evicted) return;
      this.entries.delete(evicted.name);
    }
  }
}
