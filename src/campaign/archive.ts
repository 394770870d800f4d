import { LIMITS } from "../core/limits.ts";
import { outcomeOf } from "../core/play.ts";
import { refuse } from "../core/refusal.ts";
import { eachAction, worldOf } from "../core/scenario.ts";
import { figure } from "../core/words.ts";
import { MIB } from "../files/limit.ts";
import { readScenario } from "../scenario/run.ts";
import { EntryList } from "./entry-list.ts";
import { type History, readThrough } from "./history.ts";
import { entryFor, type Ledger } from "./ledger.ts";
import { FORMAT_VERSION } from "./migrations/index.ts";
import type { Head } from "./store.ts";

export const FORMAT = "convalesce-campaign";

/** A whole campaign in today's format: what `export` prints, and what every new campaign starts from. */
export interface Archive extends Omit<Head, "stamp"> {
  format: typeof FORMAT;
  version: number;
  entries: EntryList;
}

export function archiveWith({ title, revision, world }: Omit<Head, "stamp">, entries: EntryList): Archive {
  return { format: FORMAT, version: FORMAT_VERSION, title, revision, world, entries };
}

/** It is read through, so that a damaged campaign is never passed on as a sound one. */
export const archiveOf = (ledger: Ledger): Archive =>
  ledger.reading(() => {
    const entries = new EntryList();
    const head = ledger.store.head();
    const history: History = {
      world: head.world,
      isIntact: true,
      entries: (newestFirst) => ledger.store.entries({ newestFirst }),
    };
    readThrough(history, [], (entry) => entries.push(entry));
    return archiveWith(head, entries);
  });

/** Each of a scenario's actions becomes an entry that can be undone. */
export function archiveFromScenario(input: unknown, title: string): Archive {
  const { ruleset, scenario } = readScenario(input);
  const entries = new EntryList();
  let world = worldOf(ruleset, scenario);
  const actions = scenario.actions?.length ?? 0;
  eachAction(ruleset, scenario, (action) => {
    if (actions * world.characters.length > LIMITS.characterActions)
      refuse(`The actions, times the characters, pass a new campaign's limit of ${figure(LIMITS.characterActions)}.`);
    const outcome = outcomeOf(ruleset, world, action);
    entries.push({ id: entries.length + 1, ...entryFor(world, outcome) });
    if (entries.size > LIMITS.exportBytes)
      refuse(`The campaign's history would pass the limit of ${LIMITS.exportBytes / MIB} MiB.`);
    world = outcome.world;
    return world;
  });
  return archiveWith({ title: scenario.title ?? title, revision: entries.length, world }, entries);
}

export function mustBeKnownVersion(version: number, name: string): void {
  if (version <= FORMAT_VERSION) return;
  refuse(
    `${name}: This campaign has format ${version}, from a newer Convalesce. This one reads up to ${FORMAT_VERSION}, so upgrade to open it.`,
  );
}
