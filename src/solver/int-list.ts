const MAX_BYTES = 2 ** 28;
const STEP_BYTES = 2 ** 18;

/**
 * A growable list of 32-bit integers. It takes half the memory of a plain array, and it grows in place, so it
 * leaves no old copies for the garbage collector.
 */
export class IntList {
  length = 0;
  private readonly buffer = new ArrayBuffer(0, { maxByteLength: MAX_BYTES });
  private readonly items = new Int32Array(this.buffer);

  push(value: number): void {
    const bytes = this.length * Int32Array.BYTES_PER_ELEMENT;
    if (bytes % STEP_BYTES === 0) this.buffer.resize(bytes + STEP_BYTES);
    this.items[this.length++] = value;
  }

  at(index: number): number {
    return this.items[index];
  }

  /** Empties the list and frees its memory at once, without waiting for the garbage collector. */
  release(): void {
    this.buffer.resize((this.length = 0));
  }
}
