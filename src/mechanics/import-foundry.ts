import { at, type FileFormat, type Importing } from "../core/imports.ts";
import { isFields, numberIn } from "../core/read.ts";
import { refuse } from "../core/refusal.ts";
import { quoted } from "../core/words.ts";

// An actor of any old-school system. They keep the same few things, each in one of a few places.

/** The text at the first of some paths under `system` that has any, there or in its `value`. A blank sheet's 0 is none. */
type Find = (...paths: string[]) => string | undefined;

/** Systems whose hit points and levels are another game's. */
const MODERN = /^(dnd[345]|d35e|a5e|sw5e|pf[12]|sf2e|sfrpg)/i;

// It was `data` before Foundry 10.
export const dataOf = (record: unknown): unknown => at(record, "system") ?? at(record, "data");

const textsAt = (data: unknown, paths: readonly string[]): string[] =>
  paths
    .flatMap((path) => [at(data, path), at(data, `${path}.value`)])
    .flatMap((value) => (["string", "number"].includes(typeof value) && String(value).trim()) || []);

function readHitPoints(data: unknown, { sheet, guess, need }: Importing): void {
  const points =
    ["hp", "hitPoints", "hitpoints", "health", "attributes.hp"]
      .map((path) => at(data, path))
      .find((one) => at(one, "max") !== undefined) ??
    refuse("This is no old-school character: it has no hit points where those systems keep them.");
  const [now, most] = [at(points, "value") ?? at(points, "current") ?? "", at(points, "max") ?? ""];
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

/** An actor from Export Data, or from a world's or a pack's .db file. `readMore` is for a ruleset's own fields. */
export const foundryActor = (readMore?: (sheet: Importing["sheet"], find: Find) => void): FileFormat => ({
  title: "a Foundry actor",
  extensions: [".json", ".db"],
  syntax: "json",
  recognises: (actor) => typeof at(actor, "name") === "string" && isFields(dataOf(actor)),
  read(actor, character) {
    const { sheet } = character;
    const data = dataOf(actor);
    const system = String(at(actor, "_stats.systemId") ?? at(actor, "flags.exportSource.system") ?? "");
    if (MODERN.test(system)) refuse(`This actor's game system is ${quoted(system)}, which is no old-school one.`);
    const find: Find = (...paths) => textsAt(data, paths).find((text) => text !== "0");
    sheet.name = at(actor, "name");
    readHitPoints(data, character);
    // Some systems hold only a link to the class.
    sheet.class = find("class", "details.class", "class.className")?.replace(/^(Compendium|Item)\..*/, "");
    [sheet.level] = textsAt(data, ["level", "details.level"]);
    readMore?.(sheet, find);
    character.leaveOut("spells and items");
  },
  advice: (fileName, start) =>
    /\.ldb$/i.test(fileName) || (start.includes("\0") && /!actors[!.]|leveldb\./.test(start))
      ? "This is part of a Foundry pack, which only Foundry can open. There, use Export Data on the actor."
      : undefined,
});
