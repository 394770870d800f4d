import * as z from "zod";
import { action } from "../core/action.ts";
import { keepDeadline } from "../core/deadline.ts";
import { differences, differencesSaid } from "../core/differences.ts";
import { unitOf } from "../core/explain.ts";
import { entryOf } from "../core/names.ts";
import { settle } from "../core/orders.ts";
import { isFields } from "../core/read.ts";
import { readinessKinds, readinessSaid } from "../core/readiness.ts";
import { refuse, refuseAs, within } from "../core/refusal.ts";
import { CHANGE_RULES } from "../core/rules.ts";
import type { Ruleset, Scene } from "../core/ruleset.ts";
import { presetOf } from "../core/settings.ts";
import { pickFields } from "../core/sheet.ts";
import { isSame } from "../core/values.ts";
import { choicesOf, verify } from "../core/verify.ts";
import { type Character, copyOf, nameOf, type Place, type Rules, type World } from "../core/world.ts";
import { rulesetFrom } from "../rulesets/index.ts";

// A campaign goes over to other rules. The ledger keeps outcomes, so the past and undo need nothing of this.

type Game = Pick<Scene, "ruleset" | "world">;

/** The fields that the new schema takes as they are, and that are a time in both schemas or in neither. */
const fitting = (fields: object, from: z.ZodObject, to: z.ZodObject): object =>
  Object.fromEntries(
    Object.entries(fields).filter(
      ([key, value]) =>
        entryOf<z.ZodType>(to.shape, key)?.safeParse(value).success && unitOf(from, [key]) === unitOf(to, [key]),
    ),
  );

/** Those that the table has changed stay, if they still fit. The others follow the file. */
function settingsUnder(ruleset: Ruleset, before: Game): World["settings"] {
  const usual: object = presetOf(before.ruleset);
  const changed = Object.entries(before.world.settings).filter(([key, now]) => !isSame(now, usual[key as never]));
  return { ...presetOf(ruleset), ...fitting(Object.fromEntries(changed), before.ruleset.settings, ruleset.settings) };
}

/** All but the characters. */
function carryOverTheTable({ ruleset, world, journal }: Scene, before: Game): void {
  const say = (what: string, changes: readonly string[]): void => {
    if (changes.length > 0) journal?.say(CHANGE_RULES, [], `${what} (${differencesSaid(changes)}).`);
  };
  world.settings = settingsUnder(ruleset, before);
  const settings = before.ruleset.settings.extend(ruleset.settings.shape);
  say("House rules from now on", differences(before.world.settings, world.settings, settings));

  const stocked = choicesOf(ruleset, "stock", world);
  world.stock = pickFields(
    world.stock,
    Object.keys(world.stock).filter((item) => stocked.includes(item)),
  ) as World["stock"];
  if (world.believed.stock) world.believed = { ...world.believed, stock: pickFields(world.believed.stock, stocked) };
  say("The stock drops what these rules do not have", differences(before.world.stock, world.stock));

  const priced = choicesOf(ruleset, "price", world);
  world.places = world.places.map((was) => {
    const prices = Object.entries(was.prices ?? {}).filter(([key]) => priced.includes(key));
    const kept = { ...was, ...(was.prices && { prices: Object.fromEntries(prices) }) };
    const place = fitting(kept, before.ruleset.place, ruleset.place) as Place;
    say(`${was.name} drops what these rules do not have`, differences(was, place, before.ruleset.place));
    return place;
  });

  const kinds = readinessKinds(ruleset);
  world.ready = world.ready.map(({ who, standard }) => ({ who, standard: pickFields(standard, kinds) }));
  if (!isSame(world.ready, before.world.ready)) say("Ready has a new meaning", [readinessSaid(world)]);
  const [was, coin] = [before.ruleset.money.coin, ruleset.money.coin];
  if (was !== coin) say("Money has a new name, and no sum changes", [`${was} → ${coin}`]);
  // These hold characters' fields and rules' names as they were.
  if (world.hits.length > 0) journal?.say(CHANGE_RULES, [], "Today's damage can no longer be taken back.");
  world.hits = [];
  world.accepted = [];
}

function carriedOver(scene: Scene, was: Character, before: Game): Character {
  const { ruleset, world, journal } = scene;
  const { character, changes } =
    ruleset.sheets.adopt?.(scene, was, before.ruleset) ?? refuse(`${ruleset.title} takes nobody from another game.`);
  const { name } = character;
  const status = ruleset.display.card(character, world).status;
  const earlier = before.ruleset.display.card(was, before.world).status;
  const dies = ruleset.health.isDead(character) && !before.ruleset.health.isDead(was);
  const care = was.care && !character.care ? was.care.healer : undefined;
  const all = care === undefined ? changes : [...changes, `leaves the care of ${nameOf(world, care)}`];
  const outcome = status === earlier ? "" : ` ${name} was ${earlier}, and is now ${status}.`;
  const text = `${name}${all.length > 0 ? ` (${all.join("; ")})` : "'s sheet stays as it is"}.${outcome}`;
  const isLoss = all.some((one) => /\b(drops|loses) /.test(one));
  if (dies) journal?.say("death", [character], text, { tone: "danger", forPlayers: `${name} dies.` });
  else journal?.say(CHANGE_RULES, [character], text, isLoss ? { tone: "bad" } : {});
  return character;
}

function change(scene: Scene, { rules }: { rules?: unknown }): void {
  if (!isFields(rules)) refuseAs("invalid", "Give the new rules, as in rules=FILE.", "rules");
  const { world, journal } = scene;
  const before = { ruleset: scene.ruleset, world: copyOf(world) };
  const ruleset = within(["rules"], () => rulesetFrom(rules));
  const after = { ...scene, ruleset };
  // The lines that follow from this one are the game master's alone too.
  journal?.say(
    CHANGE_RULES,
    [],
    `The rules change${ruleset.title === before.ruleset.title ? "" : ` to ${ruleset.title}`}.`,
    { gmOnly: true },
  );
  // A game that is known by a name keeps it through edits, for as long as it keeps its title.
  if (ruleset.title !== before.ruleset.title) world.ruleset = ruleset.id;
  world.rules = ruleset.rules as Rules;
  carryOverTheTable(after, before);
  world.characters = world.characters.map((one) => carriedOver(after, one, before));
  verify(ruleset, world);
  settle(after, world.characters);
  journal?.beginEvent();
  keepDeadline(after, before.world);
}

const changeRules = action(
  "Puts the campaign under another rules file from now on, and says what becomes of each character.",
  { rules: z.unknown().describe("The new rules. The command takes the path of their file.") },
  change,
);

/** No ruleset has this action, which keeps it out of scenarios, sequences and the odds. Only a campaign adds it. */
export const withChangeOfRules = (ruleset: Ruleset): Ruleset =>
  ruleset.rules ? { ...ruleset, actions: { ...ruleset.actions, [CHANGE_RULES]: changeRules } } : ruleset;
