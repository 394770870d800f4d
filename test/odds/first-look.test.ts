import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { outcomeOf } from "../../src/core/play.ts";
import { firstLookFor } from "../../src/odds/first-look.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { aims, bands, crews } from "../support/hurt-parties.ts";
import { holds, IDS, stories } from "../support/stories.ts";

function lookAt(scenario, asked) {
  const { ruleset, world } = playScenario(scenario);
  const before = structuredClone(world);
  const look = firstLookFor(ruleset, world, asked);
  expect(world).toEqual(before);
  // A refusal is thrown.
  if (look?.action) expect(outcomeOf(ruleset, world, look.action).world).not.toEqual(before);
  if (look) expect(look).toMatchObject({ said: expect.stringMatching(/\w/), price: 0 });
  return look;
}

const PARTIES = {
  ...Object.fromEntries(IDS.map((id) => [`${id}, in the middle of a story`, stories(id, 12)])),
  "a hurt crew": crews([
    [1, 3, 2, 1],
    [0, 2, 2],
  ]),
  "a hurt band": bands("swords-wizardry", [3, 4], 14),
};

test.for(Object.keys(PARTIES))("what it suggests is free, and the rules allow it: %s", (name) => {
  let suggested = 0;
  holds(30, fc.noBias(PARTIES[name]), aims("all"), (story, asked) => {
    if (lookAt(story, asked)?.action) suggested++;
  });
  expect(suggested).toBeGreaterThan(4);
});

const maud = { name: "Maud", class: "cleric", maxHp: 9, spells: { "cure-light-wounds": 1 } };
const many = (size, make) => Array.from({ length: size }, (_, at) => ({ name: `P${at}`, ...make(at) }));

test("the only cure goes to the one who holds the party up", () => {
  const characters = [{ name: "Pip", maxHp: 9, hp: 8 }, { name: "Ox", maxHp: 30, hp: 18 }, maud];
  expect(lookAt({ ruleset: "old-school", characters })).toMatchObject({
    action: { do: "cast", healer: "Maud", patient: "Ox" },
    odds: { least: 2, most: 7 },
  });
});

test.for(IDS)("there is none where there is nobody: %s", (ruleset) => {
  expect(lookAt({ ruleset, characters: [] })).toBeNull();
});

test("there is none for a party that is ready", () => {
  expect(lookAt({ ruleset: "old-school", characters: [maud] })).toBeNull();
  expect(lookAt({ ruleset: "shadowitz", characters: [{ name: "Ash" }] })).toBeNull();
});

test("a hopeless party is told to do nothing", () => {
  const untended = {
    ruleset: "shadowitz",
    places: [{ name: "Alley", lifestyle: 0 }],
    characters: [{ name: "Ash", wounds: [9] }],
  };
  const late = { ruleset: "old-school", characters: [{ name: "Ox", maxHp: 30, hp: 1 }] };
  expect([lookAt(untended)?.action ?? null, lookAt(late, { by: 1 })?.action ?? null]).toEqual([null, null]);
});

describe("a huge party gets none, or one that is allowed", () => {
  const runner = () => ({
    wounds: [1, 2, 3, 4, 5, 6, 7, 8, 9],
    sorcery: { pool: 12, method: 4, force: 6 },
    medicine: { pool: 9, method: 4 },
  });
  const cleric = (at) => ({ class: "cleric", maxHp: 200, hp: 1 + at, spells: maud.spells });
  test.for([12, 100])("of %i", (size) => {
    for (const [ruleset, make] of Object.entries({ shadowitz: runner, "swords-wizardry": cleric }))
      expect(lookAt({ ruleset, characters: many(size, make) })).toBeOneOf([
        null,
        expect.objectContaining({ price: 0 }),
      ]);
  });
});

test("it goes on with the last plan when that was followed, and not when something else happened", () => {
  const story = {
    ruleset: "shadowitz",
    seed: 1,
    characters: [
      { name: "Razor", wounds: [2] },
      { name: "Tank", wounds: [3] },
      { name: "Face", wounds: [4], endurance: 1 },
      { name: "Wisp", sorcery: { pool: 8, method: 4, force: 5 } },
    ],
  };
  const heal = (patient, box) => ({ do: "heal", healer: "Wisp", patient, box });
  const after = (action, actions) => {
    const { ruleset, world } = playScenario({ ...story, actions: [action] });
    return firstLookFor(ruleset, world, { before: { minute: 0, agenda: [{ from: 0, to: 0, said: "", actions }] } })
      .action;
  };
  expect(after(heal("Tank", 3), [heal("Tank", 3), heal("Razor", 2)])).toEqual(heal("Razor", 2));
  expect(after(heal("Tank", 3), [heal("Tank", 3)])).toBeNull();
  expect(after({ do: "note", text: "Rain." }, [heal("Razor", 2)])).toEqual(heal("Face", 4));
});
