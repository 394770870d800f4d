import { isFields, numberIn } from "../core/read.ts";
import { refuse } from "../core/refusal.ts";
import { list, quoted } from "../core/words.ts";
import { at, type Draft, draftOf } from "./draft.ts";

const scores = (group: string): Record<string, string> =>
  Object.fromEntries(["con", "int", "wis"].map((score) => [score, `${group}.${score}.value`]));

const SYSTEMS: Record<string, { class: string; figures: Record<string, string> }> = {
  "swords-wizardry": { class: "class", figures: { level: "level.value", ...scores("abilities"), save: "save.value" } },
  ose: { class: "details.class", figures: { level: "details.level", ...scores("scores"), save: "saves.death.value" } },
};

function actorIn(json: string): Record<string, unknown> {
  let actor: unknown;
  try {
    actor = JSON.parse(json);
  } catch (error) {
    refuse(`This JSON is cut short or damaged: ${(error as Error).message.slice(0, 120)}`);
  }
  const isActor = isFields(actor) && typeof actor.name === "string" && isFields(actor.system ?? actor.data);
  return isActor
    ? (actor as Record<string, unknown>)
    : refuse("This JSON is no Foundry actor. Use Export Data on one actor.");
}

export function fromFoundry(source: string, json: string): Draft {
  const actor = actorIn(json);
  const data = actor.system ?? actor.data; // It was `data` before Foundry 10.
  const byShape = at(data, "saves.death") ? "ose" : at(data, "save") ? "swords-wizardry" : "unknown";
  const id = String(at(actor, "_stats.systemId") ?? at(actor, "flags.exportSource.system") ?? byShape);
  const system = Object.hasOwn(SYSTEMS, id) ? SYSTEMS[id] : id.startsWith("ose-") ? SYSTEMS.ose : undefined;
  if (!system)
    refuse(`This actor's game system is ${quoted(id)}. Only Swords & Wizardry and Old-School Essentials can be read.`);
  if (!at(data, "hp")) refuse("This is no character: it has no hit points.");

  const figure = (path: string): number | undefined => {
    const value = at(data, path) ?? "";
    if (value === "") return undefined;
    return numberIn(String(value)) ?? refuse(`${path} holds ${quoted(value)}, which is no number.`);
  };
  const draft = draftOf(source, actor.name as string);
  const { sheet } = draft;
  const maxHp = figure("hp.max");
  // 0 of 0 means not rolled yet, and not dead.
  if (maxHp) Object.assign(sheet, { maxHp, hp: figure("hp.value") });
  else draft.asks.push({ field: "maxHp", why: "hit points have not been rolled" });

  const missing: string[] = [];
  const className = at(data, system.class);
  if (typeof className === "string" && className.trim()) sheet.class = className;
  else missing.push("class");
  for (const [field, path] of Object.entries(system.figures)) {
    // A blank sheet's scores are 0, and only a level can really be.
    const value = figure(path);
    if (value || (value === 0 && field === "level")) sheet[field] = value;
    else missing.push(field);
  }
  // This system's save already holds the class's edge against poison.
  if (system === SYSTEMS.ose && sheet.save) sheet.poisonBonus = 0;
  if (missing.length > 0) draft.leftOut.push(`${list(missing)}, which the actor lacks, so the defaults stand in`);
  draft.leftOut.push("spells and items");
  return draft;
}
