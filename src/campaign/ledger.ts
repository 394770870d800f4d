import type { Line } from "../core/journal.ts";
import { type Outcome, outcomeOf } from "../core/play.ts";
import { isFields, spelled } from "../core/read.ts";
import { refuse } from "../core/refusal.ts";
import { CHANGE_RULES } from "../core/rules.ts";
import type { Ruleset } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";
import { rulesetOf } from "../rulesets/index.ts";
import { withChangeOfRules } from "./change-rules.ts";
import { changesBetween } from "./changes.ts";
import { across } from "./history.ts";
import { DAMAGED_ACTION, type Entry, type Head, newStamp, type Store } from "./store.ts";
import { withDefaults } from "./stored-world.ts";

/** What keeps a change from landing on a party that the caller has not seen, or from landing twice. */
export interface Guard {
  /** The stamp that the caller saw. The change is refused unless that is still the latest. */
  seen?: string | undefined;
  /** The caller's id for this request. One that was applied already gives the present state, and its own entry. */
  request?: string | undefined;
}

export interface Present extends Head {
  ruleset: Ruleset;
}

export interface Turn extends Present {
  entry: Entry;
}

/** What an action would do in a campaign, where a wait stops for trouble unless it says otherwise. */
export function preview(world: World, input: unknown): Outcome {
  const ruleset = rulesetOf(world);
  const isChange = isFields(input) && typeof input.do === "string" && spelled([CHANGE_RULES], input.do);
  return outcomeOf(isChange ? withChangeOfRules(ruleset) : ruleset, world, input, { wait: { stopForTrouble: true } });
}

export function entryFor(before: World, { world, ...played }: Outcome): Omit<Entry, "id"> {
  return { at: new Date().toISOString(), standing: "done", ...played, changes: changesBetween(before, world) };
}

const present = (head: Head): Present => ({ ...head, ruleset: rulesetOf(head.world) });

/** A campaign's books. Nothing here re-runs the rules on the past. */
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

  do(input: unknown, guard: Guard = {}): Turn {
    return this.turn(guard, ({ world }) => {
      const outcome = preview(world, input);
      const entry = entryFor(world, outcome);
      this.store.dropUndone();
      return { world: outcome.world, entry: { id: this.store.append(entry), ...entry } };
    });
  }

  undo(guard: Guard = {}): Turn {
    return this.turn(guard, ({ world }) => {
      const entry = this.toUndo() ?? refuse("There is nothing to undo.");
      if (entry.action.do === DAMAGED_ACTION.do) refuse("The history is damaged here, so this cannot be undone.");
      this.store.setStanding(entry.id, "undone");
      return { world: across(world, entry, "before"), entry };
    });
  }

  redo(guard: Guard = {}): Turn {
    return this.turn(guard, ({ world }) => {
      const entry = this.toRedo() ?? refuse("There is nothing to redo.");
      this.store.setStanding(entry.id, "done");
      return { world: across(world, entry, "after"), entry };
    });
  }

  rename(title: string): Present {
    return this.store.transaction("write", () => this.save({ ...this.store.head(), title }));
  }

  toUndo(): Entry | undefined {
    return this.latest(1)[0];
  }

  toRedo(): Entry | undefined {
    return this.reading(() => [...this.store.entries({ standing: "undone", limit: 1 })][0]);
  }

  /** The entries that stand, the newest first. */
  latest(limit: number, past?: number): Entry[] {
    return this.reading(() => [...this.store.entries({ standing: "done", newestFirst: true, past, limit })]);
  }

  journal(): Line[] {
    return this.reading(() => Array.from(this.store.entries({ standing: "done" }), ({ lines }) => lines).flat());
  }

  private turn({ seen, request }: Guard, work: (head: Head) => Pick<Turn, "world" | "entry">): Turn {
    return this.store.transaction("write", () => {
      const head = this.store.head();
      const id = request === undefined ? undefined : this.store.recall(request);
      const [applied] = id === undefined ? [] : this.store.entries({ past: id - 1, limit: 1 });
      if (applied) return { ...present(head), entry: applied };
      if (seen !== undefined && seen !== head.stamp)
        refuse("The campaign has changed in the meantime, so this was not applied. Look it over, and try again.");
      const { world, entry } = work(head);
      if (request !== undefined) this.store.remember(request, entry.id);
      return { ...this.save({ ...head, world }), entry };
    });
  }

  private save(head: Head): Present {
    const next = { ...head, revision: head.revision + 1, stamp: newStamp() };
    this.store.setHead(next);
    // An undo can bring back someone from before a field was added.
    return present({ ...next, world: withDefaults(next.world) });
  }
}
