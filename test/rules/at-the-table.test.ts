import { describe, expect, test } from "vitest";
import { worldForPlayers } from "../../src/campaign/players.ts";
import { outcomeOf } from "../../src/core/play.ts";
import { secondActIn } from "../../src/core/rounds.ts";
import { worldOf } from "../../src/core/scenario.ts";
import { readParty } from "../../src/importers/index.ts";
import { importOf } from "../../src/importers/preview.ts";
import { rosterCsv } from "../../src/importers/roster.ts";
import { forecast, plan, run } from "../../src/index.ts";
import { RULESETS, rulesetCalled } from "../../src/rulesets/index.ts";
import { days, doc, doing, heal, heroes, hit, MAUD, ox, realm, runners, sprawl } from "../support/table.ts";

function played({ actions, ...scenario }) {
  const ruleset = rulesetCalled(scenario.ruleset);
  const step = (world, action) => outcomeOf(ruleset, world, action).world;
  return { ruleset, world: actions.reduce(step, worldOf(ruleset, scenario)) };
}

describe("several at once", () => {
  const party = (actions, hp = 20) => ({
    ruleset: "swords-wizardry",
    characters: [MAUD, ...["A", "B", "C"].map((name) => ({ name, maxHp: 20, hp }))],
    actions,
  });
  const points = (...actions) => run(party(actions)).characters.map(({ hp }) => hp);

  test("each takes the whole or half, rounded down, and only once", () => {
    expect(points({ do: "damage", who: "A, b, a", half: ["B", "C"], amount: 9 })).toEqual([20, 11, 16, 16]);
    expect(points({ do: "damage", patient: "A", half: "B", amount: 1 })).toEqual([20, 19, 20, 20]);
    expect(() => points({ do: "damage", half: "B", amount: 1 })).toThrow("rounds down to nothing");
    expect(() => points({ do: "damage", who: "A", half: "Z", amount: 1 })).toThrow("Nobody is called");
    expect(() => points({ do: "damage", amount: 1 })).toThrow("patient needs a value");
  });

  test("care for several is care for each, in play and in steps to come", () => {
    const care = { do: "care", healer: "Maud", who: ["A", "B"] };
    expect(run(party([care, days(1)], 10)).characters.map(({ hp }) => hp)).toEqual([20, 12, 12, 11]);
    // By then A is healed, which must not cost B the care.
    const later = party([{ do: "set", who: "A", hp: 19 }], 10);
    // biome-ignore lint/suspicious/noThenProperty: it is the option's public name
    const { characters } = forecast(later, { then: [days(2), care] });
    expect(characters.map(({ fitBy }) => fitBy.indexOf(1))).toEqual([0, 1, 6, 10]);
  });
});

describe("accepted trouble", () => {
  const careful = { do: "wait", days: 3, stopForTrouble: true };
  const road = { hp: 50, activity: "light" };

  test("wounds that reopen stop one wait, and none once they are accepted", () => {
    expect(heroes(road, [careful, careful]).minute).toBe(1 + 3 * 1440);
    expect(heroes(road, [{ ...careful, accept: true }, careful]).minute).toBe(6 * 1440);
  });

  test("a new wound or a new journey asks again", () => {
    const accepted = { ...careful, accept: true };
    expect(heroes(road, [accepted, hit("Ox", 1), careful]).minute).toBe(3 * 1440 + 1);
    const again = [accepted, doing("Ox", "rest"), days(3), doing("Ox", "light"), careful];
    expect(heroes(road, again).minute).toBe(6 * 1440 + 1);
  });

  test("a death stops it all the same", () => {
    const rot = ox("infect", { disease: "rot", fatalAfterHours: 30, save: 1 });
    expect(heroes(road, [rot, { ...careful, accept: true }]).minute).toBe(30 * 60 - 1);
  });
});

test("a healer's second act of a round is pointed out, and an order is no act", () => {
  const caution = (actions, next) => {
    const { ruleset, world } = played(sprawl({ wounds: [3, 8] }, actions));
    return secondActIn(ruleset, world, next);
  };
  expect(caution([heal(8, 0)], heal(3, 0))).toBe("Wisp has already acted this round.");
  expect(caution([heal(8, 0), { do: "wait", rounds: 1 }], heal(3, 0))).toBeUndefined();
  expect(caution([heal(8, 0), doc("care")], doc("doctor"))).toBeUndefined();
});

describe("death in Shadowitz", () => {
  const dies = (who, dead = true) => ({ do: "set", who, dead });

  test("the dead do not heal, cannot be healed, and are left out of the odds", () => {
    const knee = { wounds: [3], injuries: [{ name: "knee", level: "light" }] };
    expect(runners(knee, [dies("Razor"), days(9)]).Razor).toMatchObject({
      dead: true,
      wounds: [3],
      injuries: ["knee"],
    });
    expect(() => runners(knee, [dies("Razor"), heal(3, 3)])).toThrow("Razor is dead");
    expect(forecast(sprawl(knee, [dies("Razor")])).party.fitBy[0]).toBe(1);
    expect(runners(knee, [dies("Razor"), dies("Razor", false), days(2)]).Razor.wounds).toEqual([]);
  });

  test("a dead healer helps nobody, in play, in a forecast or in a plan", () => {
    const story = [doc("care"), dies("Doc"), dies("Wisp")];
    expect(runners({ wounds: [5] }, [...story, days(9)]).Razor.wounds).toEqual([5]);
    expect(forecast(sprawl({ wounds: [5] }, story)).party.fitBy.at(-1)).toBe(0);
    expect(plan(sprawl({ wounds: [5] }, story)).next).toBeNull();
  });
});

test("an injury's name can wait, and naming it keeps its treatment, its note and its secret", () => {
  const injure = (more) => ({ do: "injure", patient: "Razor", level: "serious", ...more });
  const name = (injury, more) => ({ do: "describe", patient: "Razor", injury, ...more });
  const { ruleset, world } = played(
    sprawl({}, [
      injure({ hidden: true }),
      injure({ note: "cannot run" }),
      injure(),
      doc("treat", { injury: "unnamed injury", successes: 3 }),
      name("unnamed injury", { name: "knee", tried: true }),
      name("hidden injury", { name: "spleen" }),
    ]),
  );
  expect(worldForPlayers(ruleset, world).characters[0]).toMatchObject({
    injuries: [
      { name: "knee", note: "cannot run", tried: true, treatment: { healer: 3 } },
      { name: "unnamed injury 2" },
    ],
  });
  const knee = { injuries: [{ name: "knee", level: "light" }] };
  expect(() => runners(knee, [name("knee", { tried: true }), heal(undefined, 3, { injury: "knee" })])).toThrow(
    "is spent",
  );
});

test("a disabling disease keeps someone from being fit, and a plan ends it", () => {
  const ague = (disabling) => realm({ diseases: [{ name: "ague", disabling }] });
  expect(forecast(ague(false)).party.fitBy[0]).toBe(1);
  expect(forecast(ague(true)).party.fitBy.at(-1)).toBe(0);
  expect(plan(ague(true)).expectedDays).toBe(0);
  const [sick] = ague(true).characters;
  const treated = plan({ ...ague(true), characters: [sick, { ...MAUD, spells: {} }] }, { by: 0 });
  // A check under 57, and then a save of 14 with 2 added.
  expect(treated.chance).toBeCloseTo(0.56 * 0.45, 9);
});

test("a disabling disease is still one after a trip through a roster", () => {
  const { ruleset, world } = played(realm({ diseases: [{ name: "ague", disabling: true }] }));
  const empty = { ...world, characters: [] };
  const { drafts } = readParty("party.csv", Buffer.from(rosterCsv(ruleset, world)), ruleset, empty);
  const [back] = outcomeOf(ruleset, empty, importOf(drafts)).world.characters;
  expect(back).toMatchObject({ diseases: [{ name: "ague", diesIn: null, disabling: true }] });
});

test.for(RULESETS)("the subjects of $title name only its house rules", ({ display, settings }) => {
  expect(Object.keys(settings.shape)).toEqual(expect.arrayContaining(Object.values(display.subjects).flat()));
});
