import type { Entry } from "./store.ts";

const RUN_LENGTH = 2 ** 16;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Entries kept as the bytes of their JSON. As objects, a long campaign's would not fit in JavaScript's heap. */
export class EntryList implements Iterable<Entry> {
  length = 0;
  /** About how many bytes they take. */
  size = 0;
  private readonly packed: Uint8Array<ArrayBuffer>[] = [];
  private open = "";

  push(entry: Entry): void {
    const json = JSON.stringify(entry);
    this.length++;
    this.size += json.length;
    this.open += this.open ? `,${json}` : json;
    if (this.open.length < RUN_LENGTH) return;
    this.packed.push(encoder.encode(this.open));
    this.open = "";
  }

  /** Each is the JSON of some entries, with commas between them. */
  runs(): Uint8Array<ArrayBuffer>[] {
    return this.packed.concat(this.open ? [encoder.encode(this.open)] : []);
  }

  *[Symbol.iterator](): Iterator<Entry> {
    for (const run of this.runs()) yield* JSON.parse(`[${decoder.decode(run)}]`) as Entry[];
  }

  toJSON(): Entry[] {
    return [...this];
  }
}
