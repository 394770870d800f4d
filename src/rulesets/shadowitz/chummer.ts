import { at, type FileFormat, type Importing } from "../../core/imports.ts";
import { refuse } from "../../core/refusal.ts";
import { quoted } from "../../core/words.ts";
import { BOXES } from "./track.ts";

// Older saves name a skill only by its id.
const SKILLS = {
  "First Aid": { id: "47cb1e8b-c285-4c54-9aaa-75305ad6dd4f", group: "Biotech" },
  Medicine: { id: "938be691-4b3d-49a2-a673-bbf9924ce8f0", group: "Biotech" },
  Spellcasting: { id: "c4367a39-4065-4b1d-aa62-e9dce377e452", group: "Sorcery" },
};

const LIFESTYLES = new Map([
  ...["street", "squatter", "low", "high", "luxury"].map((name) => [name, name] as const),
  ["medium", "middle"],
  ["middle", "middle"],
]);

/** Shadowrun has no method, so this is only the usual one. */
export const USUAL_METHOD = 4;

const all = (node: unknown, path: string): unknown[] => [at(node, path) ?? []].flat();
const text = (node: unknown, path: string): string => all(node, path).find((value) => typeof value === "string") ?? "";
const isTrue = (node: unknown, path: string): boolean => /^(true|[1-9]\d*)$/i.test(text(node, path));

/** Some saves have their owner's decimal comma. */
function figure(node: unknown, path: string): number {
  const value = Number(text(node, path).replace(",", "."));
  return Number.isFinite(value) ? value : refuse(`<${path}> holds ${quoted(text(node, path))}, which is no number.`);
}

function learnedRating(character: unknown, name: keyof typeof SKILLS): number {
  const { id, group: groupName } = SKILLS[name];
  if (!at(character, "newskills")) {
    const old = all(character, "skills.skill").find(
      (skill) => text(skill, "name") === name && !isTrue(skill, "knowledge"),
    );
    return figure(old, "rating");
  }
  const skill = all(character, "newskills.skills.skill").find(
    (one) => text(one, "suid").toLowerCase() === id || (text(one, "name") === name && !isTrue(one, "isknowledge")),
  );
  const group = all(character, "newskills.groups.group").find((one) => text(one, "name") === groupName);
  const improved = all(character, "improvements.improvement").filter((one) => {
    const [, isGroup] = /^Skill(Group)?(?:Base|Level)$/.exec(text(one, "improvementttype")) ?? [undefined, null];
    return isGroup !== null && isTrue(one, "enabled") && text(one, "improvedname") === (isGroup ? groupName : name);
  });
  const bought = (figure(group, "base") || figure(skill, "base")) + figure(skill, "karma") + figure(group, "karma");
  return improved.reduce((sum: number, one) => sum + figure(one, "val"), bought);
}

const attribute = (character: unknown, name: string): number =>
  figure(
    all(character, "attributes.attribute").find((one) => text(one, "name") === name),
    "totalvalue",
  );

/** Skillwires run an activesoft in place of the skill, up to their own rating. Hardwires need none. */
function ratingOf(character: unknown, name: keyof typeof SKILLS): number {
  const highest = (type: string, improved?: string): number =>
    all(character, "improvements.improvement")
      .filter((one) => isTrue(one, "enabled") && text(one, "improvementttype") === type)
      .filter((one) => !improved || text(one, "improvedname") === improved)
      .reduce((most: number, one) => Math.max(most, figure(one, "val")), 0);
  const soft = Math.min(highest("Activesoft", name), highest("Skillwire") || Infinity);
  return Math.max(learnedRating(character, name), soft, highest("Hardwire", name));
}

function readSkills(character: unknown, { guess, leaveOut }: Importing): void {
  const pool = Math.max(ratingOf(character, "First Aid"), ratingOf(character, "Medicine"));
  if (pool > 0)
    guess("medicine", { pool, method: USUAL_METHOD }, "the higher of First Aid and Medicine, at the usual method");
  const force = isTrue(character, "magenabled") ? attribute(character, "MAG") : 0;
  if (force <= 0) return;
  const heals = all(character, "spells.spell").filter((spell) => text(spell, "name") === "Heal");
  if (heals.some((spell) => !isTrue(spell, "alchemical"))) {
    const sorcery = { pool: ratingOf(character, "Spellcasting"), method: USUAL_METHOD, force };
    guess("sorcery", sorcery, "Spellcasting at the usual method, with Magic as the force");
  } else if (heals.length > 0) leaveOut("Heal, since it is an alchemical preparation and cannot be cast");
  else leaveOut("magic, since it does not include the Heal spell");
}

function read(save: unknown, runner: Importing): void {
  const { sheet, cells, guess, need, leaveOut } = runner;
  const character = at(save, "character");
  sheet.name = text(character, "alias") || text(character, "name");

  if (text(character, "totaless")) sheet.essence = Math.max(0, figure(character, "totaless"));
  else need("essence", "the save has no total essence");
  const body = attribute(character, "BOD");
  if (body > 0) cells.body = String(body);
  else need("endurance", "the save has no Body");

  const filled = figure(character, "physicalcmfilled");
  if (filled > 0) guess("wounds", [Math.min(BOXES, filled)], `${filled} physical boxes, as one wound`);
  else sheet.wounds = [];
  if (figure(character, "stuncmfilled") > 0) leaveOut("stun damage");

  readSkills(character, runner);
  // A .chum has no base lifestyle, and its name is the standard one.
  const lifestyle = all(character, "lifestyles.lifestyle")
    .map((one) => LIFESTYLES.get((text(one, "baselifestyle") || text(one, "name")).toLowerCase()))
    .find(Boolean);
  if (lifestyle) cells.lifestyle = lifestyle;
  leaveOut("gear, qualities and other skills");
}

/** What Chummer exports, as XML or JSON, has totals under other names, and in the user's own language. */
const EXPORT = /<characters\b[^>]*>\s*<character\b|"characters"\s*:\s*\{[^{}]*"character"\s*:/;

export const chummerSave: FileFormat = {
  title: "a Chummer save",
  extensions: [".chum5", ".chum"],
  syntax: "xml",
  recognises: (save) => Boolean(at(save, "character.attributes")),
  read,
  advice(fileName, start) {
    if (/\.chum5lz$/i.test(fileName)) return "This save is compressed. In Chummer, save it as a plain .chum5.";
    return EXPORT.test(start) ? "This is Chummer's export. The .chum5 save itself is needed." : undefined;
  },
};
