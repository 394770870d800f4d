import * as z from "zod";
import { action } from "../core/action.ts";
import { keepDeadline } from "../core/deadline.ts";
import { differences } from "../core/differences.ts";
import { settle } from "../core/orders.ts";
import { isFields } from "../core/read.ts";
import { readinessKinds, readinessSaid } from "../core/readiness.ts";
import { refuseAs, within } from "../core/refusal.ts";
import { CHANGE_RULES } from "../core/rules.ts";
import type { Ruleset, Scene } from "../core/ruleset.ts";
import { presetOf } from "../core/settings.ts";
import { pickFields } from "../core/sheet.ts";
import { isSame } from "../core/values.ts";
import { choicesOf, verify } from "../core/verify.ts";
import { copyOf, type Place, type World } from "../core/world.ts";
import { rulesetFrom } from "../rulesets/index.ts";
import { carriedOver, fitting, type Game } from "./carry-over.ts";

/** Those that the table has changed stay, if they still fit. The others follow the file. */
function settingsUnder(ruleset: Ruleset, before: Game): World["settings"] {
  const usual: object = presetOf(before.ruleset);
  const changed = Object.entries(before.world.settings).filter(([key, now]) => !isSame(now, usual[key as never]));
  return { ...presetOf(ruleset), ...fitting(Object.fromEntries(changed), ruleset.settings) };
}

function change(scene: Scene, { rules }: { rules?: unknown }): void {
  if (!isFields(rules)) refuseAs(rules ? "invalid" : "missing", "Give the new rules, as in rules=FILE.", "rules");
  const { world, journal } = scene;
  const before = { ruleset: scene.ruleset, world: copyOf(world) };
  const ruleset = within(["rules"], () => rulesetFrom(rules));
  const after = { ...scene, ruleset };
  const say = (what: string, changes: readonly string[]): void => {
    if (changes.length > 0) journal?.say(CHANGE_RULES, [], `${what} (${changes.join("; ")}).`);
  };
  journal?.say(CHANGE_RULES, [], `The rules change. From now on the game is ${ruleset.title}.`, { gmOnly: true });

  world.rules = ruleset.rules as NonNullable<World["rules"]>;
  world.settings = settingsUnder(ruleset, before);
  say("House rules from now on", differences(before.world.settings, world.settings, ruleset.settings));
  world.stock = pickFields(world.stock, choicesOf(ruleset, "stock", world)) as World["stock"];
  say("The stock loses what these rules do not have", differences(before.world.stock, world.stock));
  world.places = world.places.map((was) => {
    const prices = was.prices && pickFields(was.prices, choicesOf(ruleset, "price", world));
    const place = fitting({ ...was, ...(prices && { prices }) }, ruleset.place) as unknown as Place;
    say(`${was.name} loses what these rules do not have`, differences(was, place, before.ruleset.place));
    return place;
  });
  world.ready = world.ready.map(({ who, standard }) => ({
    who,
    standard: pickFields(standard, readinessKinds(ruleset)),
  }));
  if (!isSame(world.ready, before.world.ready)) say("Ready means something else now", [readinessSaid(world)]);
  world.hits = [];
  world.characters = world.characters.map((one) => carriedOver(one, before, after));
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
