import { describe, expect, test } from "vitest";
import { nextDoorTo, roadsFrom } from "../../src/core/areas.ts";
import { DAY } from "../../src/core/clock.ts";
import { outcomeOf } from "../../src/core/play.ts";
import { forecastFor } from "../../src/odds/forecast.ts";
import { planFor } from "../../src/odds/plan.ts";
import { ROAD } from "../../src/odds/roads.ts";
import { RULESETS, rulesetCalled } from "../../src/rulesets/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { keptAsRoad, mustRest, played } from "../../src/web/odds/journey.ts";
import { healersToHire, suppositionOf } from "../../src/web/odds/newcomers.ts";
import { pairsOf, timeSaid, verdictOf, withTheDead } from "../../src/web/odds/outlooks.ts";
import { setbacksIn } from "../../src/web/odds/setbacks.ts";
import { supposing, travelling } from "../../src/web/odds/suppositions.ts";
import { longIn } from "../support/effort.ts";
import { KINDS } from "../support/stories.ts";
import { MAUD } from "../support/table.ts";

const worldOf = (scenario) => playScenario(scenario).world;

const OX = { name: "Ox", level: 4, maxHp: 30, hp: 18 };
const camp = (characters = [OX], ruleset = "swords-wizardry") =>
  worldOf({ ruleset, seed: 1, places: [{ name: "Camp" }, { name: "Home" }], characters });
const rules = (world) => rulesetCalled(world.ruleset);
const play = (world, action) => outcomeOf(rules(world), world, action).world;
const oddsOf = ({ world, toCome: then }) => forecastFor(rules(world), world, { then });
const real = (world) => forecastFor(rules(world), world);
const journey = (more) => ({
  from: "Camp",
  to: { name: "Home" },
  road: ROAD,
  minutes: 3 * DAY,
  level: "light",
  walking: ["Ox"],
  carried: [],
  ...more,
});
const DAILY = { do: "daily", healer: "Maud", patient: "Ox", spell: "cure-light-wounds" };

/** Each is supposed in the world that those before it leave, as on the screen. */
function suppose(world, ...things) {
  const all = [];
  for (const one of things) all.push(one.do ? suppositionOf(supposing(world, all).ahead, one) : travelling(one));
  return all;
}
const whatIf = (world, ...things) => supposing(world, suppose(world, ...things));

function verdict(world, ...things) {
  const supposed = whatIf(world, ...things);
  const [before, other] = [real(world), oddsOf(supposed)];
  const pairs = pairsOf(rules(world), { world, forecast: before }, { world: supposed.world, forecast: other });
  const party = withTheDead(rules(world), world, supposed.world, { exact: true, ...other.party });
  const curves = { standing: [{ exact: true, ...before.party }, party] };
  return { ...verdictOf(pairs, curves, DAY, "fit", setbacksIn(world, supposed)), pairs, party };
}

describe("a journey", () => {
  const world = camp([OX], "old-school");

  test("costs a walker its days, and someone on a litter nothing", () => {
    expect(verdict(world, journey()).text).toBe("As things stand, they would be fit 3 days later.");
    expect(verdict(world, journey({ walking: [], carried: ["Ox"] })).tone).toBe("even");
  });

  test("parts a patient from the healer who stays", () => {
    const cared = play(camp([OX, MAUD]), { do: "care", healer: "Maud", patient: "Ox" });
    const litter = { walking: [], carried: ["Ox"] };
    expect(verdict(cared, journey(litter)).tone).toBe("bad");
    expect(verdict(cared, journey({ ...litter, walking: ["Maud"] })).tone).toBe("even");
  });

  test("adds its places to the copy alone, and leaves the moves to come", () => {
    const supposed = whatIf(world, journey({ to: { name: "Town" } }));
    expect(supposed.world.places.map(({ name }) => name)).toEqual(["Camp", "Home", "Town", ROAD]);
    expect([world.places.length, supposed.world.characters[0].place, supposed.ahead.characters[0].place]).toEqual([
      2,
      "Camp",
      "Town",
    ]);
  });

  test("has its road in an area of its own, even if that place was next door", () => {
    for (const start of [world, play(world, { do: "add-place", name: ROAD })]) {
      const ends = [whatIf(start, journey()).world, played(start, journey()).outcomes.at(-1).world];
      expect(ends.map((end) => nextDoorTo(end, ROAD))).toEqual([[], []]);
    }
  });

  test("is kept as a road once, and parts a camp from the town that it was next door to", () => {
    const prices = { lodging: 1 };
    const town = play(play(world, { do: "set-place", place: "Home", prices }), { do: "add-place", name: "Temple" });
    const kept = play(town, keptAsRoad(town, journey()));
    expect(roadsFrom(kept, "Temple")).toMatchObject([{ to: { name: "Camp" }, minutes: 3 * DAY }]);
    expect(keptAsRoad(kept, journey())).toBeUndefined();
    expect(play(kept, keptAsRoad(kept, journey({ minutes: 100 }))).roads).toMatchObject([{ minutes: 100 }]);
  });

  test("puts off the orders that follow it, and not the house rules", () => {
    const rule = { do: "house-rules", options: { woundDayHeals: true } };
    const supposed = whatIf(camp([OX, MAUD]), journey({ walking: ["Ox", "Maud"] }), DAILY, rule);
    expect(supposed.told.map(({ after }) => after)).toEqual([0, 3 * DAY, 0]);
    expect([supposed.toCome.at(-1), supposed.world.settings.woundDayHeals]).toEqual([DAILY, true]);
  });

  test("is set aside whole once a traveller has left the party", () => {
    const gone = play(camp([OX, MAUD]), { do: "remove", who: "Ox" });
    const supposed = supposing(gone, [travelling(journey())]);
    expect([supposed.world, supposed.toCome]).toEqual([gone, []]);
    expect(supposed.told[0].aside).toMatch(/^No longer possible: Nobody is called "Ox"/);
  });

  test("has litters for those whom walking sets back", () => {
    const party = camp([OX, { ...OX, name: "Mended", restDays: 21 }, MAUD]);
    expect([mustRest(party, "light"), mustRest(party, "overexertion")]).toEqual([["Ox"], ["Ox", "Mended"]]);
  });

  test("played for real, goes on through reopened wounds, and stops before a death", () => {
    const endOf = (ox) => played(camp([ox, MAUD]), journey()).outcomes.at(-1).world.characters[0];
    expect(endOf(OX).place).toBe("Home");
    expect(endOf({ ...OX, diseases: [{ name: "plague", fatalAfterHours: 30 }] })).toMatchObject({
      place: ROAD,
      dead: false,
    });
  });

  test("played for real, ends where and when it was supposed to", () => {
    const end = played(world, journey()).outcomes.at(-1).world;
    expect([end.minute, end.characters[0].place, end.characters[0].activity]).toEqual([3 * DAY, "Home", "rest"]);
    expect(real(end).party.median + 3).toBe(oddsOf(whatIf(world, journey())).party.median);
  });
});

describe("harm on the way", () => {
  const world = camp([OX, { ...OX, name: "Bryn" }, MAUD]);
  const walk = journey({ walking: ["Ox", "Bryn", "Maud"] });

  test("comes first in the verdict, in the rules' own words", () => {
    const { text, tone } = verdict(world, walk);
    expect(tone).toBe("bad");
    expect(text).toMatch(
      /^As things stand, Ox and Bryn would lose health\. Ox's wounds reopen each day: .* until bound\. It is the same for Bryn\. .* later\.$/,
    );
  });

  test("is told of a change of activity too", () => {
    expect(verdict(world, { do: "activity", who: "Bryn", level: "light" }).text).toMatch(
      /^As things stand, Bryn would lose/,
    );
  });

  test("is not told of a litter, nor where the campaign has it already", () => {
    const walking = play(world, { do: "activity", who: ["Ox", "Bryn"], level: "light" });
    expect(setbacksIn(world, whatIf(world, journey({ walking: ["Maud"], carried: ["Ox", "Bryn"] })))).toEqual([]);
    expect(setbacksIn(walking, whatIf(walking, walk))).toEqual([]);
  });
});

test.each([
  [[0, 0, 0, 1], "by Day 4"],
  [[0, 0, 0.44, 1], "by Day 4"],
  [[1, 1], "already"],
  [[0.6, 1], "usually at once"],
  [[0, 0.2, 0.7, 0.7], "usually by Day 3"],
  [[0, 0.2, 0.3], ""],
])("only a certain time is stated flatly: %j", (fitBy, said) => {
  expect(timeSaid(playScenario({ ruleset: "shadowitz" }), { exact: true, fitBy })).toBe(said);
});

describe("an order that has since been given for real", () => {
  const world = camp([OX, MAUD]);
  const given = play(world, DAILY);

  test("is not doubled", () => {
    const supposed = supposing(given, suppose(world, DAILY));
    expect([supposed.world.characters[0].dailies.length, supposed.told[0].aside]).toEqual([1, "That is already so."]);
  });

  test("is not doubled among the steps to come", () => {
    expect(supposing(given, suppose(world, { do: "wait", days: 1 }, DAILY)).toCome).toEqual([{ do: "wait", days: 1 }]);
  });

  test("leaves a second that was meant", () => {
    for (const suppositions of [suppose(world, DAILY, DAILY), suppose(given, DAILY)])
      expect(supposing(given, suppositions).world.characters[0].dailies).toHaveLength(2);
  });
});

describe.each(RULESETS.map((ruleset) => [ruleset.id, ruleset]))("in %s", (id, { sample, health, money }) => {
  const all = worldOf({ ...sample, title: undefined, ruleset: id, seed: 1, actions: [] });
  const [worst] = all.characters.toSorted((a, b) => health.harm(b) - health.harm(a));
  const alone = all.characters.reduce(
    (world, { name }) => (name === worst.name ? world : play(world, { do: "remove", who: name })),
    all,
  );
  const area = ({ fitBy }) => fitBy.reduce((sum, chance) => sum + chance, 0);

  longIn(id, "treat-wounds")("each healer who could join makes a difference", () => {
    const healers = healersToHire(alone);
    expect(healers).not.toHaveLength(0);
    for (const { action } of healers) {
      const { world, toCome: then } = whatIf(alone, action);
      expect(health.harm(world.characters.at(-1))).toBe(0);
      expect(area(planFor(rules(world), world, { then }))).toBeGreaterThan(area(planFor(rules(alone), alone)));
    }
    const standing = healers.map(({ action }) => area(oddsOf(whatIf(alone, action)).party));
    expect(Math.max(...standing)).toBeGreaterThan(area(real(alone).party));
  });

  test("each healer who could join says what they do, and whether only the advice uses it", () => {
    for (const { role, action } of healersToHire(alone)) {
      const supposed = whatIf(alone, action);
      const isIdle = area(oddsOf(supposed).party) === area(real(alone).party);
      expect(role).toMatch(/^Someone who (casts spells|heals by magic|gives medicine)/);
      expect(supposed.told[0].lines.join(" ").includes("counts only under “Following the advice”")).toBe(isIdle);
    }
  });

  test.skipIf(KINDS[id].lacks.includes("money"))("a new place with help for hire is moved to, and helps", () => {
    const prices = Object.fromEntries(["care", ...money.goods(alone)].map((service) => [service, 1]));
    const supposed = whatIf(alone, { do: "add-place", name: "Hospice", prices });
    expect(supposed.world.characters[0].place).toBe("Hospice");
    expect(area(oddsOf(supposed).party)).toBeGreaterThan(area(real(alone).party));
  });
});

test("a what-if that helps only with the advice says so", () => {
  const curve = (...fitBy) => ({ exact: true, fitBy });
  const curves = { standing: [curve(0, 0, 0), curve(0, 0, 0)], advised: [curve(0, 0, 1), curve(0, 1, 1)] };
  expect(verdictOf([], curves, 10, "fit")).toEqual({
    text: "As things stand, the chance of being fit within 20 minutes would still be 0%. Following the advice, they would be fit 10 minutes sooner.",
    tone: "good",
  });
});

describe("deaths", () => {
  const world = camp([{ ...OX, hp: -2 }, MAUD]);

  test.each([
    { do: "set", who: "Ox", hp: -20 },
    { do: "house-rules", options: { deathAt: "zero" } },
  ])("by $do are no improvement", (action) => {
    const { text, tone, party, pairs } = verdict(world, action);
    expect([text, tone, Math.max(...party.fitBy), pairs[0].name]).toEqual(["Ox would be dead.", "danger", 0, "Ox"]);
  });

  test("that are only likelier come before any time saved", () => {
    const sick = { do: "set", who: "Maud", diseases: [{ name: "plague", fatalAfterHours: 72 }] };
    const { text, tone, pairs } = verdict(world, { do: "set", who: "Ox", hp: 30 }, sick);
    expect([tone, pairs[0].name]).toEqual(["danger", "Maud"]);
    expect(text).toMatch(/^Maud (would|could) die/);
  });

  test("are not mistaken for a new name, and nor is an NPC for a recovery", () => {
    expect(verdict(world, { do: "set", who: "Ox", name: "Bull" }).tone).toBe("even");
    expect(verdict(world, { do: "set", who: "Ox", npc: true }).text).toBe("The party would no longer wait for Ox.");
  });
});

test("who must rest does not hang on the luck of a daily cure", () => {
  const characters = [
    { name: "Hild", maxHp: 27, hp: 9 },
    { name: "Tamsin", class: "cleric", level: 4, maxHp: 17, spells: { "cure-light-wounds": 2 } },
  ];
  const actions = [{ do: "daily", healer: "Tamsin", patient: "Hild", spell: "cure-light-wounds" }];
  for (let seed = 0; seed < 20; seed++)
    expect(mustRest(playScenario({ ruleset: "old-school", seed, characters, actions }).world, "light")).toEqual([
      "Hild",
    ]);
});
