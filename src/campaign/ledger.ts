import type { Line } from "../core/journal.ts";
import { type Outcome, outcomeOf } from "../core/play.ts";
import { Refusal, refuse } from "../core/refusal.ts";
import type { World } from "../core/world.ts";
import { rulesetCalled } from "../rulesets/index.ts";
import type { Modelled } from "../search/model.ts";
import { changesBetween, restored } from "./changes.ts";
import type { Entry, Head, Store } from "./store.ts";

/** The request was made on a revision that is no longer the latest. */
export class Stale extends Refusal {}

export interface Present extends Head {
  ruleset: Modelled;
}

export interface Turn extends Present {
  entry: Entry;
}

/** What an action would do in a campaign, where a wait stops for trouble unless it says otherwise. */
export function preview(world: World, input: unknown): Outcome {
  return outcomeOf(rulesetCalled(world.ruleset), world, input, { wait: { stopForTrouble: true } });
}

export function entryFor(before: World, { world, ...played }: Outcome): Omit<Entry, "id"> {
  return { at: new Date().toISOString(), standing: "done", ...played, changes: changesBetween(before, world) };
}

const present = (head: Head): Present => ({ ...head, ruleset: rulesetCalled(head.world.ruleset) });

/** A campaign's books. Nothing here re-runs the rules on the past. `revision`, where given, must be the latest. */
export class Ledger {
  readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  /** Several readings that must agree with each other. */
  reading<T>(work: () => T): T {
    return this.store.transaction("read", work);
  }

  now(): Present {
    return this.reading(() => present(this.store.head()));
  }

  do(input: unknown, revision?: number): Turn {
    return this.change(revision, ({ world }) => {
      const outcome = preview(world, input);
      const entry = entryFor(world, outcome);
      this.store.dropUndone();
      return { world: outcome.world, entry: { id: this.store.append(entry), ...entry } };
    });
  }

  undo(revision?: number): Turn {
    return this.change(revision, ({ world }) => {
      const entry = this.toUndo() ?? refuse("There is nothing to undo.");
      this.store.setStanding(entry.id, "undone");
      return { world: restored(world, entry.changes, "before"), entry };
    });
  }

  redo(revision?: number): Turn {
    return this.change(revision, ({ world }) => {
      const entry = this.toRedo() ?? refuse("There is nothing to redo.");
      this.store.setStanding(entry.id, "done");
      return { world: restored(world, entry.changes, "after"), entry };
    });
  }

  rename(title: string): Present {
    return this.change(undefined, () => ({ title }));
  }

  toUndo(): Entry | undefined {
    return this.latest(1)[0];
  }

  toRedo(): Entry | undefined {
    return this.reading(() => this.store.entries({ standing: "undone", limit: 1 })[0]);
  }

  /** The entries that stand, the newest first. */
  latest(limit: number, past?: number): Entry[] {
    return this.reading(() => this.store.entries({ standing: "done", newestFirst: true, past, limit }));
  }

  journal(): Line[] {
    return this.reading(() => this.store.entries({ standing: "done" }).flatMap(({ lines }) => lines));
  }

  private change<T extends Partial<Head>>(revision: number | undefined, work: (head: Head) => T): Present & T {
    return this.store.transaction("write", () => {
      const head = this.store.head();
      if (revision !== undefined && revision !== head.revision) {
        throw new Stale(
          "The campaign has changed in the meantime, so this was not applied. Look it over, and try again.",
        );
      }
      const next = { ...head, ...work(head), revision: head.revision + 1 };
      this.store.setHead(next);
      return { ...next, ...present(next) };
    });
  }
}
