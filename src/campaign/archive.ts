import * as z from "zod";
import { label } from "../core/fields.ts";
import { outcomeOf } from "../core/play.ts";
import { read } from "../core/read.ts";
import { Refusal, refuse } from "../core/refusal.ts";
import { eachAction, worldOf } from "../core/scenario.ts";
import { sheetOf } from "../core/sheet.ts";
import type { World } from "../core/world.ts";
import { rulesetCalled } from "../rulesets/index.ts";
import { readScenario } from "../scenario/run.ts";
import { fits, restored, type Side } from "./changes.ts";
import { entryFor, type Ledger } from "./ledger.ts";
import { type Entry, FORMAT_VERSION, type Head, STANDINGS } from "./store.ts";

const FORMAT = "convalesce-campaign";

/** A whole campaign as plain data: what `export` prints, and what every new campaign starts from. */
export interface Archive extends Omit<Head, "stamp"> {
  format: typeof FORMAT;
  version: number;
  entries: Entry[];
}

const marks = { format: FORMAT, version: FORMAT_VERSION } as const;

export const archiveOf = (ledger: Ledger): Archive =>
  ledger.reading(() => {
    const { title, revision, world } = ledger.store.head();
    return { ...marks, title, revision, world, entries: ledger.store.entries({}) };
  });

/** Each of a scenario's actions becomes an entry that can be undone. */
export function archiveFromScenario(input: unknown, title: string): Archive {
  const { ruleset, scenario } = readScenario(input);
  const entries: Entry[] = [];
  let world = worldOf(ruleset, scenario);
  eachAction(ruleset, scenario, (action) => {
    const outcome = outcomeOf(ruleset, world, action);
    entries.push({ id: entries.length + 1, ...entryFor(world, outcome) });
    world = outcome.world;
    return world;
  });
  return { ...marks, title: scenario.title ?? title, revision: entries.length, world, entries };
}

export const isExport = (text: string): boolean => new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text);

export function mustBeKnownVersion(version: number, name: string): void {
  if (version <= FORMAT_VERSION) return;
  refuse(
    `${name}: This campaign has format ${version}, from a newer Convalesce. This one reads up to ${FORMAT_VERSION}, so upgrade to open it.`,
  );
}

const names = z.array(z.string());
const archive = z.object({
  title: label,
  revision: z.int().min(0),
  world: z.looseObject({ ruleset: z.string(), minute: z.int().min(0), generator: z.array(z.int()).length(4) }),
  entries: z.array(
    z.object({
      id: z.int(),
      at: z.string(),
      standing: z.enum(STANDINGS),
      action: z.looseObject({ do: z.string() }),
      rolls: z.array(z.unknown()),
      lines: z.array(
        z.looseObject({ minute: z.int(), rule: z.string(), text: z.string(), characters: names, conditions: names }),
      ),
      changes: z.array(
        z.tuple([z.array(z.union([z.string(), z.int()])), z.unknown(), z.unknown(), z.int().min(0).optional()]),
      ),
    }),
  ),
});

/** Throws if the rules could not have made this world. */
function mustBePlayable(world: World): void {
  const ruleset = rulesetCalled(world.ruleset);
  const { settings: options, places } = world;
  read(ruleset.settings, options);
  const characters = world.characters.map((character) => sheetOf({ ruleset, world }, character));
  const rebuilt = worldOf(ruleset, { ruleset: ruleset.id, options, places: [...places], characters });
  const fields = (one: World): string => String([one, ...one.characters].map((part) => Object.keys(part).sort()));
  if (fields(world) !== fields(rebuilt)) refuse("its party has missing or unknown fields");
}

/** Undoes and redoes everything on paper, to see that each entry meets the world that it left. */
function mustBeWhole({ world: now, entries }: Archive): void {
  if (entries.some(({ id }, at) => id !== at + 1)) refuse("an entry is missing");
  const walk = (standing: Entry["standing"], from: Side, to: Side): void => {
    const some = entries.filter((entry) => entry.standing === standing);
    let world = now;
    for (const { id, changes } of to === "before" ? some.reverse() : some) {
      if (!fits(world, changes, from)) refuse(`entry ${id} does not fit the rest`);
      world = restored(world, changes, to);
    }
  };
  walk("done", "after", "before");
  walk("undone", "before", "after");
}

export function archiveFromExport(text: string, name: string): Archive {
  const broken = (cause: string): never =>
    refuse(`${name}: This export is cut short or has been edited: ${cause.replace(/\.$/, "")}.`);
  const attempt = <T>(work: () => T, otherwise: string): T => {
    try {
      return work();
    } catch (error) {
      return broken(error instanceof Refusal ? error.message : otherwise);
    }
  };
  const data: Archive = attempt(() => JSON.parse(text), "it is not whole JSON");
  if (!Number.isInteger(data?.version)) broken("it has no format version");
  mustBeKnownVersion(data.version, name);
  const [issue] = archive.safeParse(data).error?.issues ?? [];
  if (issue) broken(`${issue.path.join(".")} is not as it was written`);
  attempt(() => mustBePlayable(data.world), "its party cannot be read");
  attempt(() => mustBeWhole(data), "its entries cannot be read");
  return data;
}
