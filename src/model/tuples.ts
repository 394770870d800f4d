/** Numbers lists of whole numbers, all of one length, from 0 up. Searches spend most of their time here. */
export class Tuples {
  private size = 0;
  private readonly width: number;
  private store: Int32Array;
  /** Open addressing: a tuple's number plus 1, or 0 for a free slot. */
  private slots = new Int32Array(64);

  constructor(width: number) {
    this.width = width;
    this.store = new Int32Array(32 * width);
  }

  numberOf(tuple: readonly number[]): number {
    const { width, store, slots } = this;
    const mask = slots.length - 1;
    for (let slot = hash(tuple, 0, width) & mask; ; slot = (slot + 1) & mask) {
      const found = (slots[slot] as number) - 1;
      if (found < 0) return this.add(tuple, slot);
      let at = 0;
      while (at < width && store[found * width + at] === tuple[at]) at++;
      if (at === width) return found;
    }
  }

  private add(tuple: readonly number[], slot: number): number {
    const number = this.size++;
    for (let at = 0; at < this.width; at++) this.store[number * this.width + at] = tuple[at] as number;
    this.slots[slot] = this.size;
    if (this.size * 2 === this.slots.length) this.grow();
    return number;
  }

  private grow(): void {
    const { width, size } = this;
    const store = new Int32Array(2 * size * width);
    store.set(this.store);
    const slots = new Int32Array(4 * size);
    for (let number = 0; number < size; number++) {
      let slot = hash(store, number * width, width) & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = number + 1;
    }
    this.store = store;
    this.slots = slots;
  }
}

const ODD = new Int32Array(64).map(
  (_, at) => Math.imul(Math.imul(at + 1, 0x9e3779b1) ^ 0x5bd1e995, 0x85ebca6b + 2 * at * at) | 1,
);

/** The products do not wait for each other, which is quicker than mixing after each. */
function hash(values: ArrayLike<number>, from: number, width: number): number {
  let sum = 0;
  for (let at = 0; at < width; at++) sum = (sum + Math.imul(values[from + at] as number, ODD[at & 63] as number)) | 0;
  return Math.imul(sum ^ (sum >>> 15), 0x9e3779b1) >>> 6;
}
