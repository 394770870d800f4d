import { at, type FileFormat, type Importing } from "../core/imports.ts";
import { isFields, numberIn } from "../core/read.ts";
import { refuse } from "../core/refusal.ts";
import { list, quoted } from "../core/words.ts";

/** Where one of Foundry VTT's game systems keeps a sheet's fields. Hit points are in the same place in each. */
export interface FoundrySystem {
  id: string;
  title: string;
  /** A path that tells it from the others, for a file that does not name its system. */
  sign: string;
  /** By field, the path under `system`. */
  fields: Record<string, string>;
  /** Anything else that follows from the system. */
  finish?(sheet: Record<string, unknown>): void;
}

// It was `data` before Foundry 10.
const dataOf = (actor: unknown): unknown => at(actor, "system") ?? at(actor, "data");

function systemOf(actor: unknown, systems: readonly FoundrySystem[]): FoundrySystem {
  const id = at(actor, "_stats.systemId") ?? at(actor, "flags.exportSource.system");
  const system = systems.find((one) => (id ? `${id}-`.startsWith(`${one.id}-`) : at(dataOf(actor), one.sign)));
  const known = list(systems.map(({ title }) => title));
  return system ?? refuse(`This actor's game system is ${id ? quoted(id) : "unknown"}. Only ${known} can be read.`);
}

function readHitPoints(data: unknown, { sheet, guess, need }: Importing): void {
  const [now, most] = [at(data, "hp.value") ?? "", at(data, "hp.max") ?? ""];
  // 0 of 0 means not rolled yet, and not dead.
  if (most === "" || numberIn(String(most)) === 0) {
    if (Number(now)) sheet.hp = now;
    need("maxHp", "hit points have not been rolled");
    return;
  }
  sheet.maxHp = most;
  if (now === "") guess("hp", most, "the actor has no current hit points, so they are taken as unhurt");
  else sheet.hp = now;
}

/** An actor from Export Data, or from a world's or a pack's .db file. */
export const foundryActor = (...systems: FoundrySystem[]): FileFormat => ({
  title: "a Foundry actor",
  extensions: [".json", ".db"],
  syntax: "json",
  recognises: (actor) => typeof at(actor, "name") === "string" && isFields(dataOf(actor)),
  read(actor, character) {
    const { sheet } = character;
    const [data, system] = [dataOf(actor), systemOf(actor, systems)];
    if (!at(data, "hp")) refuse("This is no character: it has no hit points.");
    sheet.name = at(actor, "name");
    readHitPoints(data, character);
    for (const [field, path] of Object.entries(system.fields)) {
      const value = String(at(data, path) ?? "").trim();
      // A blank sheet's figures are 0, and only a level can really be.
      if (value && (value !== "0" || field === "level")) sheet[field] = value;
    }
    system.finish?.(sheet);
    character.leaveOut("spells and items");
  },
  advice: (fileName, start) =>
    /\.ldb$/i.test(fileName) || (start.includes("\0") && /!actors[!.]|leveldb\./.test(start))
      ? "This is part of a Foundry pack, which only Foundry can open. There, use Export Data on the actor."
      : undefined,
});
