import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { RULESETS, rulesetCalled } from "../src/rulesets/index.ts";
import { referenceOf, scenarioSchema } from "./support/reference.ts";
import { rulesSchema } from "./support/rules-schema.ts";

test("the shipped JSON Schema is up to date", async () => {
  await expect(`${JSON.stringify(scenarioSchema(), null, 1)}\n`).toMatchFileSnapshot("../scenario.schema.json");
});

test.for([...RULESETS, rulesetCalled("5e")])("the reference for $id is up to date", async (ruleset) => {
  await expect(referenceOf(ruleset)).toMatchFileSnapshot(`../docs/reference/${ruleset.id}.md`);
});

test("the JSON Schema accepts the examples and catches mistakes", () => {
  const isValid = new Ajv({ strict: false }).compile(scenarioSchema());
  for (const name of readdirSync("examples").filter((file) => file.endsWith(".yaml"))) {
    expect(isValid(load(readFileSync(`examples/${name}`, "utf8"))), name).toBe(true);
  }
  expect(isValid({ ruleset: "shadowitz", options: { penalties: { deadly: 6 } } })).toBe(true);
  expect(isValid({ ruleset: "shadowitz", characters: [{ name: "A", maxHp: 3 }] })).toBe(false);
  expect(isValid({ ruleset: "swords-wizardry", actions: [{ do: "damage", patient: "A" }] })).toBe(false);
  expect(isValid({ ruleset: "swords-wizardry", actions: [{ do: "injure" }] })).toBe(false);
});

test("the shipped JSON Schema of a rules file is up to date", async () => {
  await expect(`${JSON.stringify(rulesSchema(), null, 1)}\n`).toMatchFileSnapshot("../rules.schema.json");
});

test("it accepts the gallery and the house rules, and catches mistakes", () => {
  const isValid = new Ajv({ strict: false }).compile(rulesSchema());
  for (const folder of ["rules", "test/house-rules"]) {
    for (const name of readdirSync(folder).filter((file) => !file.includes(".then."))) {
      const file = load(readFileSync(`${folder}/${name}`, "utf8"));
      expect(isValid(file.ruleset ?? file), name).toBe(true);
    }
  }
  const game = { title: "T", character: { hp: "pool" }, fit: "hp = maxHp" };
  expect(isValid(game)).toBe(true);
  expect(isValid({ ...game, fit: undefined })).toBe(false);
  expect(isValid({ ...game, rules: [{ name: "Rest", evry: "night" }] })).toBe(false);
  expect(isValid({ ...game, character: { hp: { type: "puddle" } } })).toBe(false);
});
