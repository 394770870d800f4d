import { Refusal } from "../core/refusal.ts";

/** A refusal may have a passing cause, such as a disk that was unplugged, so it is not kept for long. */
const REFUSAL_LASTS = 30_000;

/** Something read from each campaign, kept until the campaign changes. */
export class Cache<T> {
  private readonly kept = new Map<string, { version: string; value?: T; refusal?: Refusal; until: number }>();

  async get(id: string, version: string, read: () => Promise<T>): Promise<T> {
    const kept = this.kept.get(id);
    if (kept?.version === version && Date.now() < kept.until) {
      if (kept.refusal) throw kept.refusal;
      return kept.value as T;
    }
    try {
      const value = await read();
      this.kept.set(id, { version, value, until: Number.POSITIVE_INFINITY });
      return value;
    } catch (refusal) {
      if (refusal instanceof Refusal) this.kept.set(id, { version, refusal, until: Date.now() + REFUSAL_LASTS });
      throw refusal;
    }
  }

  /** What was last read, which may be out of date. */
  last(id: string): T | undefined {
    return this.kept.get(id)?.value;
  }
}
