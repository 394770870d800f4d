import { describe, expect, test } from "vitest";
import { outcomeOf } from "../../src/core/play.ts";
import { isCounted } from "../../src/core/scene.ts";
import { forecastFor } from "../../src/odds/forecast.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { ALL_IDS, expectSeen, holds, scaled, stories } from "../support/stories.ts";
import { DOC, doc, heal, heroes, hit, maud, move, runners, WISP } from "../support/table.ts";

const untilFit = { do: "wait", untilFit: true };
const ribs = { injuries: [{ name: "ribs", level: "serious" }] };
const motel = { places: [{ name: "Here", prices: { lodging: 150 } }, { name: "Away" }] };
const trying = doc("treat", { injury: "ribs", keepTrying: true, successes: 0 });

test.for([
  ["elsewhere", [move("Doc", "Away")], "Doc is elsewhere"],
  ["dead", [{ do: "set", who: "Doc", dead: true }], "Doc is dead"],
  [
    "too unskilled",
    [{ do: "set", who: "Doc", medicine: { pool: 2 } }],
    "takes 3 successes, and Doc can roll at most 2",
  ],
])("no time passes for a doctor who is %s", ([, story, reason]) => {
  const { minute, spent, log } = runners(ribs, [trying, ...story, untilFit], motel);
  expect([minute, spent, log.at(-1).text]).toEqual([0, 0, expect.stringContaining(reason)]);
});

test("a doctor who has failed, and can succeed, is waited for", () => {
  expect(runners(ribs, [trying, untilFit]).Razor.injuries).toEqual([]);
});

test("it goes on while anyone is getting better, and no longer", () => {
  const { minute, Razor, log } = runners({ ...ribs, wounds: [4] }, [untilFit]);
  expect([minute, Razor.wounds, log.at(-1).text]).toEqual([2880, [], expect.stringContaining("ribs will linger")]);
});

test("it waits for drain to clear, unless it never will", () => {
  const cast = [heal(4, 4), untilFit];
  expect(runners({ wounds: [4] }, cast).minute).toBe(1440);
  const frail = { characters: [{ name: "Razor", wounds: [4] }, { ...WISP, endurance: 0 }, DOC] };
  expect(runners({}, cast, frail)).toMatchObject({ minute: 0, text: expect.stringContaining("slides no drain") });
});

describe("a traveller", () => {
  const walker = { hp: 50, activity: "light" };

  test.for([
    ["alone", []],
    ["while another heals", [hit("Maud", 5)]],
  ])("is not left to bleed %s", ([, story]) => {
    const { minute, Ox, log } = heroes(walker, [...story, { ...untilFit, accept: true }]);
    expect([minute, Ox.hp, log.at(-1).text]).toEqual([0, 50, expect.stringContaining("reopens the wounds")]);
  });

  test("whom a daily cure will heal is waited for", () => {
    expect(heroes(walker, [maud("daily", { spell: "cure-light-wounds" }), untilFit]).Ox.hp).toBe(100);
  });
});

test("a year of bad luck is pointed out", () => {
  const story = [{ do: "set", who: "Doc", medicine: { pool: 8, method: 1 } }, doc("care"), untilFit];
  const { log } = runners({ wounds: [10] }, story, { places: [{ name: "Alley", lifestyle: 2 }] });
  expect(log.at(-1).text).toBe("Razor has not recovered in a year.");
});

describe.for(ALL_IDS)("%s", (id) => {
  test("whoever is said not to recover has no chance to, and a hopeless wait ends soon", () => {
    let stuck = 0;
    holds(scaled(id, 60), stories(id, 15), (story) => {
      const { ruleset, world: start } = playScenario(story);
      if (start.characters.every((one) => !isCounted(ruleset, one) || ruleset.health.isFit(one))) return;
      const { world, lines } = outcomeOf(ruleset, start, untilFit);
      const named = lines.find(({ rule }) => rule === "wait-stopped")?.characters ?? [];
      const { characters } = forecastFor(ruleset, world, { days: ruleset.time.step ? 3 : 60, budget: 1e6, plays: 50 });
      for (const { name, fitBy } of characters) if (named.includes(name)) expect(fitBy.at(-1), name).toBe(0);
      if (named.length > 0) stuck++;
      const isHopeless = characters.every(({ counted, fitBy }) => !counted || fitBy[0] === 1 || fitBy.at(-1) === 0);
      if (isHopeless) expect(world.minute - start.minute).toBeLessThan(365 * 1440);
    });
    // In Treat Wounds every night heals.
    if (id !== "treat-wounds") expectSeen(id, "hopeless waits", stuck, 5);
  });
});
