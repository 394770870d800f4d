import { type Change, type Done, Unavailable, type View } from "../app/service.ts";

const RETRY_AFTER = [250, 500, 1000];

/** Sends a request under one id until it is answered, so that it is applied once whatever gets lost on the way. */
export async function untilAnswered<T>(
  send: (request: string) => Promise<T>,
  onSilence: (reason: string) => void,
): Promise<T> {
  // Not randomUUID, which a page on a home network does not have.
  const request = [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");
  for (let tries = 0; ; tries++) {
    try {
      return await send(request);
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      onSilence(error.message);
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER[tries] ?? RETRY_AFTER.at(-1)));
    }
  }
}

type Send = (terms: Omit<Change, "id">) => Promise<Done>;

interface Waiting {
  what: string;
  seen: View;
  done: Promise<Done>;
}

export interface OutboxState {
  /** How many changes are not saved yet. */
  unsaved: number;
  /** Why they are held up, if they are. */
  delay?: string | undefined;
}

/** A campaign's changes on their way to the service: one at a time, in order, and each applied once. */
export class Outbox {
  private readonly waiting: Waiting[] = [];
  private readonly onChange: (state: OutboxState) => void;
  private delay: string | undefined;

  constructor(onChange: (state: OutboxState) => void) {
    this.onChange = onChange;
  }

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  /** `what` is the same for two changes that are alike. `seen` is the view that this one was made on. */
  add(what: string, seen: View, send: Send): Promise<Done> {
    // With no answer coming and nothing new in view, the same again is someone trying again.
    const same = this.delay && this.waiting.find((other) => other.what === what && other.seen.tag === seen.tag);
    if (same) return same.done;

    const sendNext = (): Promise<Done> => this.deliver(change, send);
    const before = this.waiting.at(-1)?.done ?? Promise.resolve();
    const change: Waiting = { what, seen, done: before.then(sendNext, sendNext) };
    this.waiting.push(change);
    this.report(this.delay);
    return change.done;
  }

  private async deliver({ seen }: Waiting, send: Send): Promise<Done> {
    try {
      const done = await untilAnswered(
        (request) => send({ request, seen: seen.tag }),
        (reason) => this.report(reason),
      );
      // The game master knew of this change when making those behind it, but of no other.
      if (done.view.revision === seen.revision + 1)
        for (const other of this.waiting) if (other.seen.tag === seen.tag) other.seen = done.view;
      return done;
    } finally {
      this.waiting.shift();
      this.report(undefined);
    }
  }

  private report(delay: string | undefined): void {
    this.delay = delay;
    this.onChange({ unsaved: this.waiting.length, delay });
  }
}
