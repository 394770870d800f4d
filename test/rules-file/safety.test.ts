import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { load } from "js-yaml";
import { describe, expect, test } from "vitest";
import { mustBePlayable } from "../../src/campaign/stored-world.ts";
import { cardOf } from "../../src/core/card.ts";
import { defineRuleset } from "../../src/core/define.ts";
import { reasonAgainst } from "../../src/core/refusal.ts";
import { withRules } from "../../src/files/rules.ts";
import { forecastFor } from "../../src/odds/forecast.ts";
import { tonightFor } from "../../src/odds/tonight.ts";
import { rulesetFrom } from "../../src/rulesets/index.ts";
import { oldSchool } from "../../src/rulesets/old-school/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { expectOften } from "../support/effort.ts";
import { holds } from "../support/stories.ts";
import { act, oddsOf, played, toCome, wait } from "./support.ts";

const START =
  "title: T\ncharacter:\n  hp: pool 9\n  grade: [light, grave]\n  wounds: { fields: { points: 0 } }\nfit: hp = maxHp\n";
const inRule = (line) => `rules:\n  - name: Rest\n    every: night\n    do: hp += 1\n    ${line}`;
const inStep = (step) => `rules:\n  - name: Rest\n    every: night\n    do:\n      - ${step}`;

test.for([
  [inRule("wen: rested"), 11, 'Did you mean "when"?'],
  [inRule("when: restd"), 11, 'Did you mean "rested"?'],
  [inRule("when: hp"), 11, "must be true or false"],
  [inRule("when: grade = grav"), 11, 'Did you mean "grave"?'],
  [inRule("when: grade = very grave"), 11, "goes in quotes"],
  [inRule("when: 1 < hp < 5"), 11, "two things at a time"],
  [inRule("when: 1d6 > 3"), 11, "Dice cannot be rolled"],
  [inRule("when: points > 0"), 11, "each: wounds"],
  [inRule("when: tended"), 11, '"care"'],
  [inRule("when: (hp > 1"), 11, "not closed"],
  [inRule("each: wonds"), 11, 'Did you mean "wounds"?'],
  [inRule("when: hp <= 50%"), 11, "For a skill, write 50"],
  [inStep("hp += 2D"), 11, "as in 2d6"],
  [inStep("hp += count(hp d6, face = 6)"), 11, "dice(count, 6)"],
  [inStep("hp =+ 1"), 11, "hp +="],
  ["settings:\n  gain:1\n  loss: 2", 8, "space after the colon"],
  ["settings:\n  mend: 2d6 days", 8, "dice or a time"],
  ["rules:\n  - { name: Fever, every: night, when: grade = grave, do: hp = hp / 2 }", 8, "always: true"],
  ["actions:\n  Aid: { healer: grade = grave, do: 'hp += choose(grade, 1, 2)' }", 8, "healer.grade or patient.grade"],
  [inStep("hp =- 1"), 11, "hp -= 1"],
  [inStep("hp += 0.5"), 11, "whole number"],
  [inRule("when: hp = 1-5"), 11, "For a range"],
  ["dead: hp <= -10", 7, "stops at 0"],
  ["rules:\n  - { name: Sleep, every: night, do: hp += 1d6; grade = light }", 8, "changes grade too"],
  [inStep("hp += 1/2"), 11, "whole number"],
  [inRule("when: hp <= 1-5"), 11, "For a range"],
  ["settings: { deathAt: -10 }\ndead: hp <= deathAt", 8, "stops at 0"],
  [inStep("hp + 1"), 11, "is not a step"],
  [inStep("hp += 1d3 + 3 weeks"), 11, "(1d3 + 3) weeks"],
  [inStep("hp += flor(2)"), 11, 'Did you mean "floor"?'],
  [inStep("remove wounds"), 11, "each wounds: remove"],
  [inStep("add wounds(pints = 1)"), 11, 'Did you mean "points"?'],
  [inStep("restart Rst"), 11, "No rule that keeps time"],
  [inStep("else: hp += 1"), 11, 'must follow an "if"'],
  [inStep("roll: 1d6"), 11, "Nothing comes of this roll"],
  [inStep("hp += constructor.constructor('x')"), 11, "Only healer, patient and place"],
  ["formulas:\n  a: b + 1\n  b: a\nharm: a", 9, "worked out from itself"],
  ["formulas:\n  a: helth\nharm: a", 8, "Nothing is called"],
  ["settings:\n  __proto__: 1", 8, "cannot be a name"],
  ["settings:\n  toString: 1", 8, "means something already"],
  ["actions:\n  Wait: { do: hp += 1 }", 8, "means something already"],
  ["version: 2", 7, "Update Convalesce"],
  ["period: 7 hours", 7, "A period is"],
  ["sample:\n  - { name: A, hp: 99 }", 8, "from 0 to 9"],
])("a mistake is shown at its line: %s", ([text, line, words]) => {
  expect(() => withRules(START + text, "f.yaml", rulesetFrom)).toThrow(
    expect.objectContaining({ line, plain: expect.stringContaining(words) }),
  );
});

describe("rules that explode are refused, by name", () => {
  const nightly = (step, more = "") =>
    `character: { n: 0, wounds: { fields: { points: 0 } } }\nrules: [{ name: Odd, every: night, do: "${step}" }${more}]`;
  const wounds = Array(50).fill(1);

  test.for([
    [nightly("n = 1", ", { name: Loop, changed: n, do: n += 1 }"), /Loop .* without end/],
    [nightly("hp += 1 / n"), /Odd .* divides by 0/],
    [nightly("hp += dice(hp * 999, 6)"), /Odd .* past the limit/],
    [nightly("add wounds(points = count(wounds))"), /Odd .* limit of 50/],
    [nightly("hp += sum(wounds, sum(wounds, sum(wounds, sum(wounds, 1))))"), /too much work/],
  ])("%s", ([rules, message]) => {
    expect(() => played(rules, { hp: 1, wounds }, [wait(1)])).toThrow(message);
    expect(() => oddsOf(rules, { hp: 1, wounds }, { budget: 1e5 })).toThrow(new RegExp(`${message.source}|too large`));
  });

  test("and a step to come that cannot be worked out is not passed over", () => {
    const rules = "actions: { Try: { do: hp += 1 / (1d6 - 1) } }";
    expect(() => oddsOf(rules, { hp: 1 }, toCome(act("try")))).toThrow("divides by 0");
  });

  test("formulas that double are refused as they are read", () => {
    const formulas = Array.from({ length: 19 }, (_, at) => `f${at + 1}: f${at} + f${at}`);
    expect(() => played(`formulas: { f0: 1, ${formulas} }\nharm: f19`, {})).toThrow("20,000 terms");
  });

  test("states that explode give an estimate", () => {
    const rules =
      "character: { a: 0, b: 0 }\nrules: [{ name: Drift, every: night, always: false, do: a += 1d9; b += 1d9; hp += 1 }]";
    expect(oddsOf(rules, { hp: 1 }, { budget: 1e5, plays: 20 })).toMatchObject({ exact: false, party: { median: 19 } });
  });
});

test("a rule in TypeScript that edits a list in place fails loudly in the odds", () => {
  const ruleset = defineRuleset({
    ...oldSchool,
    hints: {},
    health: { damage() {}, harm: ({ dailies }) => dailies.length },
    time: { night: (_scene, one) => one.dailies.pop() },
  });
  const { world } = playScenario({ ruleset: "old-school", characters: [{ name: "A", maxHp: 1 }] });
  world.characters[0].dailies = [{ healer: "Home" }];
  expect(() => forecastFor(ruleset, world)).toThrow(TypeError);
});

describe("fuzzed", () => {
  const texts = readdirSync("rules").map((file) => readFileSync(`rules/${file}`, "utf8"));
  const words = [
    ...new Set(texts.flatMap((text) => text.match(/[\w.]+|[^\w\s]+/g))),
    "__proto__",
    "1e999",
    "-1",
    "0",
    "",
    "\n",
    "1000000",
    "<b>",
  ];

  /** Whatever is accepted can be shown, played and forecast, or is refused in words. Nothing else is thrown. */
  function isPlayable(read) {
    let ruleset = null;
    const refusal = reasonAgainst(() => {
      ruleset = read();
    });
    expect(refusal ?? "").not.toMatch(/undefined|\[object|NaN/);
    if (refusal) return false;
    const sample = { ...ruleset.sample, ruleset: ruleset.rules };
    let world = null;
    if (reasonAgainst(() => ({ world } = playScenario(sample)))) return false;
    const names = world.characters.map(({ name }) => name);
    const shown = world.characters.map((one) => [
      cardOf(ruleset, world, one),
      tonightFor(ruleset, world).get(one.id).said,
    ]);
    for (const move of ruleset.moves(world.characters[0], world)) {
      const action = { ...move.action, ...(move.healers && { healer: names.at(-1) }) };
      const ends = [];
      reasonAgainst(() => ends.push(playScenario({ ...sample, actions: [action, wait(2)] })));
      for (const end of ends) {
        shown.push(end.log);
        mustBePlayable(JSON.parse(JSON.stringify(end.world)));
      }
    }
    reasonAgainst(() => shown.push(forecastFor(ruleset, world, { days: 3, budget: 2e4, plays: 1 }).party.fitBy.join()));
    expect(JSON.stringify(shown)).not.toMatch(/undefined|\[object|NaN/);
    return true;
  }

  const RUNS = Number(process.env.CASES ?? 300);

  test("a gallery file with a word changed", () => {
    let playable = 0;
    holds(
      RUNS,
      fc.constantFrom(...texts),
      fc.noBias(fc.nat()),
      fc.noBias(fc.constantFrom(...words)),
      (text, at, word) => {
        const found = [...text.matchAll(/[\w.]+|[^\w\s]+/g)];
        const { index, 0: old } = found[at % found.length];
        playable += isPlayable(() =>
          withRules(text.slice(0, index) + word + text.slice(index + old.length), "f", rulesetFrom),
        );
      },
    );
    expectOften(playable, RUNS / 10);
  });

  test("a gallery file with any value in place of one of its own", () => {
    const places = (holder) =>
      Object.entries(holder).flatMap(([key, value]) => [
        [holder, key],
        ...(value && typeof value === "object" ? places(value) : []),
      ]);
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(...words),
      fc.constantFrom([], {}, null, [[]], [{}], 0, -1, 1.5, true),
    );
    let playable = 0;
    holds(RUNS, fc.constantFrom(...texts), fc.noBias(fc.nat()), value, (text, at, other) => {
      const data = load(text);
      const all = places(data);
      const [holder, key] = all[at % all.length];
      holder[key] = other;
      playable += isPlayable(() => rulesetFrom(data));
    });
    expectOften(playable, RUNS / 20);
  });
});
