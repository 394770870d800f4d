// An entry for each game of the gallery, made from its own sample and actions.
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { fieldsOf, ownFieldsOf } from "../../../src/core/forms.ts";
import { pickFields } from "../../../src/core/sheet.ts";
import { readRules } from "../../../src/files/rules.ts";
import { oldSchool } from "../../../src/rulesets/old-school/index.ts";
import { playScenario } from "../../../src/scenario/run.ts";
import { act, all, between, common, commonActions, game, name, often, pick, some } from "./parts.ts";

const COMMON = Object.keys(oldSchool.actions).filter((key) => key !== "care" && key !== "buy");

function valuesOf({ key, type, refers, min = 0, choices }, items) {
  if (refers === "character") return key === "healer" ? fc.oneof(often(9, name), often(1, pick(undefined))) : name;
  if (refers === "potion") return pick(...items);
  if (type === "boolean") return pick(false, false, true);
  if (choices) return pick(...choices);
  return type === "whole" ? between(Math.max(0, min), Math.max(0, min) + 5) : undefined;
}

const anyOf = (fields, items) =>
  Object.fromEntries(fields.map((field) => [field.key, valuesOf(field, items)]).filter(([, values]) => values));

/** What their samples leave out, and what the tests should not expect to see. */
const EXTRAS = {
  "5e": {
    lacks: ["dice at night"],
    sheets: [{ maxHp: 30, hp: 4, class: "fighter", level: 3, injuries: [{ name: "limp", days: 2 }], exhaustion: 1 }],
    healer: {
      class: "cleric",
      level: 5,
      wis: 3,
      maxHp: 30,
      goodberry: true,
      berries: 4,
      paladinLevel: 1,
      bardLevel: 2,
    },
    // What must be so for some of its actions.
    setUp: {
      "spend-a-hit-die": [{ do: "wait", minutes: 60 }],
      "song-of-rest": [
        { do: "wait", minutes: 60 },
        { do: "spend-a-hit-die", patient: "Ash" },
      ],
    },
    options: { songOfRest: true },
  },
  "daily-roll": {},
  "harm-and-a-clock": { lacks: ["dice at night", "supplies"] },
  "hit-locations": { lacks: ["dice at night", "supplies"], sheets: [{ locations: ["left arm -6"], surgery: 50 }] },
  "hit-points": { lacks: ["supplies"] },
  "injury-table": { sheets: [{ maxHp: 9, hp: 2, injuries: [{ name: "gash", fatalIn: "9 days" }] }] },
  "major-wounds": {
    lacks: ["supplies"],
    sheets: [{ maxHp: 9, hp: 1, major: true, dying: true, con: 95 }],
  },
  "separate-wounds": { lacks: ["supplies"] },
};

function entryOf(rules, { lacks = [], sheets: more = [], healer, setUp = {}, options } = {}) {
  const { ruleset, world } = playScenario({ ruleset: rules });
  const items = ruleset.money.potions(world);
  const own = Object.entries(ruleset.actions).filter(([key]) => !COMMON.includes(key));
  const prices = Object.fromEntries(["lodging", "care", ...ruleset.money.goods(world)].map((item) => [item, 5]));
  const sheets = ruleset.sample.characters
    .map(({ name: _, ...sheet }) => sheet)
    .toSpliced(1, 0, ...more)
    .concat(healer ?? []);
  return game({
    rules,
    lacks,
    unhurt: {
      ruleset: rules,
      seed: 1,
      options,
      places: [{ name: "Inn" }, { name: "Road" }],
      characters: ["Ash", "Bryn"].map((one) => ({ name: one, ...sheets.at(-1) })),
      actions: [],
    },
    runs: (people) =>
      own.flatMap(([key, { schema }]) =>
        [...more, sheets[0]].map((hurt) => [
          { do: "set", who: people.healer, ...sheets.at(-1), place: "Inn" },
          { do: "set", who: people.patient, ...hurt, place: "Inn" },
          { do: "damage", patient: people.patient, amount: 1 },
          ...(setUp[key] ?? []).map((step) => (step.patient ? { ...step, patient: people.patient } : step)),
          { do: key, ...pickFields({ ...people, item: items[0] }, Object.keys(schema.shape)) },
          { do: "end-care", patient: people.patient },
        ]),
      ),
    places: all(anyOf(fieldsOf(ruleset.place))).map((inn) => [{ name: "Inn", prices, ...inn }, { name: "Road" }]),
    stock: some(Object.fromEntries(items.map((item) => [item, between(0, 2)]))),
    options: some({ woundDayHeals: fc.boolean() }),
    sheet: fc.tuple(pick(...sheets, sheets.at(-1)), some(common)).map((parts) => Object.assign({}, ...parts)),
    action: fc.oneof(
      ...commonActions,
      often(1, act("damage", { patient: name, amount: pick(1, 1, 2, 3, 6) })),
      ...own.map(([key, rule]) =>
        often(
          2,
          act(
            key,
            anyOf(
              ownFieldsOf(rule).filter(({ roll }) => !roll),
              items,
            ),
          ),
        ),
      ),
    ),
    gainSaid: /regains|heals/i,
  });
}

export const GALLERY = Object.fromEntries(
  readdirSync("rules").map((file) => [
    file.replace(".yaml", ""),
    entryOf(readRules(readFileSync(`rules/${file}`, "utf8"), file), EXTRAS[file.replace(".yaml", "")]),
  ]),
);
