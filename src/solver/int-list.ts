const FIRST_CAPACITY = 1024;

/** A growable list of 32-bit integers. It takes half the memory of a plain array. */
export class IntList {
  length = 0;
  // Not on a resizable ArrayBuffer, whose elements V8 reads and writes far more slowly.
  private items = new Int32Array(FIRST_CAPACITY);

  push(value: number): void {
    if (this.length === this.items.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = value;
  }

  at(index: number): number {
    return this.items[index];
  }
}
