import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Variations } from "../../src/model/variations.ts";
import { forecastFor } from "../../src/odds/forecast.ts";
import { planFor } from "../../src/odds/plan.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { bestPlay } from "../support/brute-force.ts";
import { expectOften, longIn } from "../support/effort.ts";
import { questions, smallParties } from "../support/small-parties.ts";
import { holds, IDS, plannable, stories } from "../support/stories.ts";

const withoutHints = (ruleset) => ({ ...ruleset, hints: {} });

const withoutHelp = (ruleset, ...keys) => {
  const without = (help) => Object.fromEntries(Object.entries(help).filter(([key]) => !keys.includes(key)));
  return {
    ...ruleset,
    moves: (patient, world) =>
      ruleset.moves(patient, world).map(({ help, variants, ...move }) => ({
        ...move,
        ...(help && { help: without(help), variants: variants?.map(without) }),
      })),
  };
};

const figuresOf = ({ chance, expectedDays, expectedMinutes, expectedSpend }) => [
  chance ?? expectedDays ?? expectedMinutes,
  expectedSpend,
];
const near = (figures) => figures.map((figure, at) => expect.closeTo(figure, at === 0 ? 9 : 4));

describe.for(IDS)("%s", (id) => {
  test("hints change no forecast", () => {
    let compared = 0;
    holds(30, stories(id, 12), (story) => {
      const { ruleset, world } = playScenario(story);
      const plain = forecastFor(withoutHints(ruleset), world, { budget: 1e6, plays: 1 });
      if (!plain.exact) return;
      compared++;
      const curves = ({ characters, party }) => [...characters, party].flatMap(({ fitBy }) => fitBy);
      const [hinted, slow] = [curves(forecastFor(ruleset, world)), curves(plain)];
      expect(Math.max(...hinted.map((chance, at) => Math.abs(chance - slow[at])))).toBeLessThan(1e-9);
    });
    expectOften(compared, 12);
  });

  test("hints and shortcuts change no plan of spells", () => {
    let compared = 0;
    holds(25, plannable(id), fc.integer({ min: 0, max: 3 }), (story, by) => {
      const { ruleset, world } = playScenario(story);
      const asked = { by, using: "spells" };
      const bare = withoutHints(withoutHelp(ruleset, "shortcut", "isHarmless"));
      const plain = planFor(bare, world, { ...asked, budget: 4e6, plays: 1 });
      if (!plain.exact) return;
      compared++;
      expect(figuresOf(planFor(ruleset, world, asked))).toEqual(near(figuresOf(plain)));
    });
    expectOften(compared, 15);
  });

  longIn(
    id,
    "treat-wounds",
    "shadowitz",
    "old-school",
  )("hints change no plan of all the help", () => {
    let compared = 0;
    holds(24, fc.oneof(smallParties(id), plannable(id)), questions, (story, { by = 2, spend }) => {
      const { ruleset, world } = playScenario(story);
      const asked = { by, spend, budget: 2e6, plays: 1 };
      const plain = planFor(withoutHints(withoutHelp(ruleset, "isHarmless", "isForTheActive")), world, asked);
      const hinted = planFor(ruleset, world, asked);
      if (!plain.exact || !hinted.exact) return;
      compared++;
      expect(figuresOf(hinted)).toEqual(near(figuresOf(plain)));
    });
    expectOften(compared, 8);
  });
});

test("records are alike only if every field is", () => {
  const value = fc.oneof(
    fc.integer({ min: -2, max: 2 }),
    fc.constantFrom(0.5, null, true, false, "1", "", [], [1], { a: 1 }),
  );
  const record = fc.tuple(value, value, value).map(([a, b, c]) => structuredClone({ a, b, c }));
  holds(50, fc.array(record, { minLength: 40 }), (records) => {
    const variations = new Variations(records[0], (one) => one);
    const kept = records.map((one) => variations.open(Object.values(one)) && variations.keep());
    expect(kept).toEqual(records);
    expect(new Set(kept).size).toBe(new Set(records.map((one) => JSON.stringify(one))).size);
  });
});

test("a daily order's patient is not taken to get a spell that the plan has used elsewhere", () => {
  const { ruleset, world } = playScenario({
    ruleset: "old-school",
    characters: [
      { name: "Al", maxHp: 14, hp: 4 },
      { name: "Bo", maxHp: 9, hp: 3 },
      { name: "Maud", class: "cleric", maxHp: 9, spells: { "cure-light-wounds": 1 } },
    ],
    actions: [{ do: "daily", healer: "Maud", patient: "Al", spell: "cure-light-wounds" }],
  });
  expect(planFor(ruleset, world, { by: 2 }).chance).toBeCloseTo(1 - bestPlay(ruleset, world, { by: 2 }).cost, 9);
});
