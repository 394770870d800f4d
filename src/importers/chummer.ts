import { XMLParser, XMLValidator } from "fast-xml-parser";
import { refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { quoted } from "../core/words.ts";
import type { World } from "../core/world.ts";
import { at, type Draft, draftOf, guess, homeOf, infer } from "./draft.ts";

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
const METHOD = 4;

const all = (node: unknown, path: string): unknown[] => [at(node, path) ?? []].flat();
const text = (node: unknown, path: string): string => all(node, path).find((value) => typeof value === "string") ?? "";
const isTrue = (node: unknown, path: string): boolean => /^(true|[1-9]\d*)$/i.test(text(node, path));

/** Some saves have their owner's decimal comma. */
function figure(node: unknown, path: string): number {
  const value = Number(text(node, path).replace(",", "."));
  return Number.isFinite(value) ? value : refuse(`<${path}> holds ${quoted(text(node, path))}, which is no number.`);
}

function ratingOf(character: unknown, name: keyof typeof SKILLS): number {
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

function parsed(xml: string): unknown {
  // The parser alone would accept a file that is cut off.
  const verdict = XMLValidator.validate(xml);
  if (verdict !== true)
    refuse(
      `This save is cut short or damaged, at line ${verdict.err.line}: ${verdict.err.msg.replace(/\s+/g, " ").slice(0, 120)}`,
    );
  if (xml.includes("<!ENTITY")) refuse("This XML declares entities of its own, which no Chummer save does.");
  const parser = new XMLParser({ parseTagValue: false, htmlEntities: true, stopNodes: ["*.mugshot"] });
  const character = at(parser.parse(xml), "character");
  return at(character, "attributes")
    ? character
    : refuse("This XML is no Chummer save: it has no <character> with attributes.");
}

/** `fallbackName` is for a character who has neither an alias nor a name. */
export function fromChummer(source: string, xml: string, fallbackName: string, ruleset: Ruleset, world: World): Draft {
  const character = parsed(xml);
  const name = text(character, "alias") || text(character, "name");
  const draft = draftOf(source, name);
  if (!name) guess(draft, "name", fallbackName, "the save has no name, so this is the file's");

  if (text(character, "totaless")) draft.sheet.essence = Math.max(0, figure(character, "totaless"));
  else draft.asks.push({ field: "essence", why: "the save has no total essence" });
  const body = attribute(character, "BOD");
  if (body > 0) infer(draft, { body: String(body) }, ruleset, world);
  else draft.asks.push({ field: "endurance", why: "the save has no Body" });

  const filled = figure(character, "physicalcmfilled");
  if (filled > 0) guess(draft, "wounds", [Math.min(10, filled)], `${filled} physical boxes, as one wound`);
  else draft.sheet.wounds = [];
  if (figure(character, "stuncmfilled") > 0) draft.leftOut.push("stun damage");

  const pool = Math.max(ratingOf(character, "First Aid"), ratingOf(character, "Medicine"));
  if (pool > 0)
    guess(draft, "medicine", { pool, method: METHOD }, "the higher of First Aid and Medicine, at the usual method");
  const force = isTrue(character, "magenabled") ? attribute(character, "MAG") : 0;
  if (force > 0 && all(character, "spells.spell").some((spell) => text(spell, "name") === "Heal")) {
    const sorcery = { pool: ratingOf(character, "Spellcasting"), method: METHOD, force };
    guess(draft, "sorcery", sorcery, "Spellcasting at the usual method, with Magic as the force");
  } else if (force > 0) draft.leftOut.push("magic, since it does not include the Heal spell");

  const lifestyle = all(character, "lifestyles.lifestyle")
    .map((one) => LIFESTYLES.get(text(one, "baselifestyle").toLowerCase()))
    .find(Boolean);
  if (lifestyle) draft.suggestedPlace = { name: homeOf(draft.sheet.name), lifestyle };
  draft.leftOut.push("gear, qualities and other skills");
  return draft;
}
