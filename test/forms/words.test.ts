import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fieldsOf, ownFieldsOf } from "../../src/core/forms.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { verdictOn } from "../../src/web/forms/attempt.ts";
import { optionsFor } from "../../src/web/forms/input.ts";
import { cases, expectOften } from "../support/effort.ts";
import { heal, sprawl } from "../support/table.ts";

/** What only a file or a command line would say: `maxHp`, `cure-light-wounds`, `healer: true`, or a bare `hp`. */
const RAW =
  /\b[a-z]+[A-Z]\w*|\b[a-z]+(-[a-z]+){2,}|: (true|false)\b|\b(hp|con|int|wis|npc|undefined|null|NaN)\b|\[object|Each of/;

const everyField = (fields) =>
  fields.flatMap((field) => [field, ...everyField(field.fields ?? field.item?.fields ?? [])]);

/** What can be put into a field on the page, right or wrong. */
function typedInto(field, game) {
  const { type, item, fields } = field;
  const options = optionsFor(type === "list" ? item : field, game, game.world.characters[0].name);
  if (fields) return formOf(fields, game);
  if (type === "boolean") return fc.boolean();
  if (type === "table")
    return fc.dictionary(fc.constantFrom(...(options ?? ["other"])), typedInto(item, game), { maxKeys: 2 });
  if (item?.fields) return fc.array(typedInto(item, game), { maxLength: 2 });
  if (options?.length) return type === "list" ? fc.subarray(options) : fc.constantFrom(...options);
  const [sound, odd] = [
    fc.constantFrom("1", "2", "3", "5", "8"),
    fc.constantFrom("", "0", "-9", "2.5", "30", "1e9", "x"),
  ];
  return fc.oneof({ arbitrary: sound, weight: 4 }, odd);
}

/** The fields that must be given, and a few of the others. */
const formOf = (fields, game) =>
  fc.subarray(fields, { maxLength: Math.min(fields.length, 3) }).chain((some) => {
    const given = [...fields.filter(({ required }) => required), ...some];
    return fc.record(Object.fromEntries(given.map((field) => [field.key, typedInto(field, game)])));
  });

describe.for(RULESETS)("$id", (ruleset) => {
  const forms = Object.entries(ruleset.actions).map(([name, rule]) => [name, ownFieldsOf(rule)]);

  test("no title or line of help has a key in it", () => {
    const fields = everyField([...forms.flatMap(([, fields]) => fields), ...fieldsOf(ruleset.settings)]);
    expect(fields.flatMap(({ title, help }) => [title, help]).filter((text) => RAW.test(text))).toEqual([]);
  });

  test("whatever is typed into its forms, no refusal or journal line has a key in it", () => {
    const { world } = playScenario({ ...ruleset.sample, ruleset: ruleset.id, seed: 1 });
    const game = { ruleset, world };
    const said = new Set();
    for (const [name, fields] of forms) {
      const form =
        name === "house-rules"
          ? fc.record({ options: fc.constantFrom(...fieldsOf(ruleset.settings)).chain((one) => formOf([one], game)) })
          : formOf(
              fields.filter(({ roll, type }) => !roll && type !== "any"),
              game,
            );
      for (const typed of fc.sample(form, {
        seed: 1,
        numRuns: cases(40 * fields.length + (name === "house-rules" ? 500 : 0)),
      })) {
        const { refusal, outcome } = verdictOn(world, { ...typed, do: name }, false);
        for (const text of outcome?.lines.map(({ text }) => text) ?? [refusal.message]) said.add(text);
      }
    }
    expectOften(said.size, 300);
    const kinds = [...said].filter((text) => RAW.test(text)).map((text) => [RAW.exec(text)[0], text]);
    expect(Object.fromEntries(kinds)).toEqual({});
  });
});

test("a refusal names a field by its title on the page, and elsewhere by the key that must be typed", () => {
  const [runner, cast] = [{ wounds: [3], essence: 2 }, heal(3, 2)];
  expect(() => playScenario(sprawl(runner, [cast]))).toThrow("Give underEssence too");
  expect(verdictOn(playScenario(sprawl(runner)).world, cast).refusal.message).toContain("Give “Under essence” too");
});
