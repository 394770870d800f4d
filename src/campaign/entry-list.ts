import type { Entry } from "./store.ts";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Entries kept as the bytes of their JSON. As objects, a long campaign's would not fit in JavaScript's heap. */
export class EntryList implements Iterable<Entry> {
  readonly packed: Uint8Array<ArrayBuffer>[] = [];
  bytes = 0;

  get length(): number {
    return this.packed.length;
  }

  push(entry: Entry): void {
    const bytes = encoder.encode(JSON.stringify(entry));
    this.packed.push(bytes);
    this.bytes += bytes.length;
  }

  *[Symbol.iterator](): Iterator<Entry> {
    for (const bytes of this.packed) yield JSON.parse(decoder.decode(bytes));
  }

  toJSON(): Entry[] {
    return [...this];
  }
}
