// biome-ignore-all lint/suspicious/noThenProperty: it is the option's name

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seeded } from "../../src/core/dice.ts";
import { perform, readAction } from "../../src/core/play.ts";
import { reasonAgainst } from "../../src/core/refusal.ts";
import { isCounted } from "../../src/core/scene.ts";
import { copyOf } from "../../src/core/world.ts";
import { forecast } from "../../src/index.ts";
import { forecastFor } from "../../src/odds/forecast.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { cases, isFull, longIn } from "../support/effort.ts";
import { often, pair, pick } from "../support/games/parts.ts";
import { expectNear } from "../support/sampling.ts";
import { ALL_IDS, holds, KINDS, OTHER_FILES, playThrough, rulesetFor, scaled, stories } from "../support/stories.ts";
import { days, heal, hit, ox, realm, sprawl } from "../support/table.ts";

const NOT_TO_COME =
  /^(add|remove|import|house-rules|purse|stock|calendar|deadline|ready|road|may-spend|take-back|sequence|note|.*-place)$/;
const STEPS = 12;
const PLAYS = 50;

const of = (names, fields) => names.split(" ").map((name) => ({ do: name, ...fields }));

/** Runs of actions that chance would seldom put together, for a healer and a patient. */
const RUNS = {
  shadowitz: ({ healer, patient }) => [
    [
      { do: "injure", patient, injury: "hand", level: "serious" },
      { do: "treat", healer, patient, injury: "hand", keepTrying: true },
      ...of("describe interrupt", { patient, injury: "hand" }),
    ],
    [
      { do: "set", who: healer, sorcery: { pool: 5, method: 4, force: 3 } },
      { do: "damage", patient, amount: 4 },
      { do: "heal", healer, patient, box: 4 },
    ],
  ],
  "swords-wizardry": ({ healer, patient }) => [
    [
      { do: "set", who: healer, healer: true, hp: 9 },
      { do: "damage", patient, amount: 2 },
      { do: "first-aid", healer, patient },
    ],
    [
      { do: "set", who: healer, class: "paladin" },
      { do: "lay-on-hands", healer, patient },
      ...of("daily end-daily", { patient, spell: "cure-light-wounds" }),
    ],
    [
      { do: "prepare", healer, item: "antitoxin" },
      { do: "drink", patient, item: "antitoxin" },
      { do: "poison", patient, modifier: -5 },
      { do: "treat-poison", healer, patient },
    ],
    [
      { do: "set", who: healer, healer: true, hp: 9 },
      ...of("buy buy discard", { item: "panacea" }),
      { do: "infect", patient, disease: "rot", fatalAfterHours: 50, modifier: -5 },
      { do: "resist", patient, disease: "rot" },
      { do: "treat-disease", healer, patient, disease: "rot" },
    ],
  ],
  "old-school": ({ patient }) => [of("daily end-daily", { patient, spell: "cure-light-wounds" })],
  "treat-wounds": ({ healer, patient }) => [
    [
      { do: "set", who: healer, focus: 1, focusHealing: "1d6" },
      { do: "focus-heal", healer, patient },
      { do: "refocus", healer },
      { do: "focus-care", healer, patient },
      { do: "end-focus-care", patient },
    ],
    [
      { do: "damage", patient, amount: 40 },
      { do: "wake", patient },
      { do: "set", who: healer, medicine: { rank: "trained", modifier: 8 }, feats: ["battle-medicine", "oceans-balm"] },
      { do: "use-feat", healer, patient, feat: "oceans-balm" },
      { do: "battle-medicine", healer, patient },
    ],
  ],
};

function stepsToCome(id) {
  const runs = fc.record(pair).chain((people) =>
    pick(
      [
        ...(rulesetFor(id).actions.care
          ? [
              { do: "care", ...people },
              { do: "end-care", patient: people.patient },
            ]
          : []),
        { do: "set", who: people.healer, place: "Road" },
      ],
      ...((RUNS[id] ?? KINDS[id].runs)?.(people) ?? []),
    ),
  );
  const isInTime = ({ minutes = 0 }) => id !== "treat-wounds" || minutes < 100;
  const one = KINDS[id].action.filter(isInTime).map((action) => [action]);
  return fc
    .array(fc.oneof(often(KINDS[id].runs ? 1 : 3, one), often(1, runs)), { minLength: 8, maxLength: 12 })
    .map((all) => all.flat());
}

/** Plays the steps to come at the table. Gives, for each step's end, who is then fit. */
function played(ruleset, start, then, seed) {
  const stepMinutes = ruleset.time.step ?? 1440;
  const origin = stepMinutes === 1440 ? start.minute - (start.minute % 1440) : start.minute;
  let world = { ...copyOf(start), generator: seeded(seed) };
  const fit = [];
  const note = () => fit.push(world.characters.map(ruleset.health.isFit));
  const waitUntil = (minute) =>
    minute > world.minute && perform(ruleset, world, { do: "wait", minutes: minute - world.minute });
  const passUntil = (minute) => {
    for (; fit.length <= STEPS && origin + fit.length * stepMinutes < minute; note())
      waitUntil(origin + fit.length * stepMinutes);
    if (fit.length <= STEPS) waitUntil(minute);
  };
  note();
  for (const action of then) {
    const next = copyOf(world);
    const lasts = !action.begin && ruleset.actions[action.do].lasts?.(world.settings);
    if (action.do === "wait") passUntil(world.minute + action.minutes);
    else if (
      !reasonAgainst(() => perform(ruleset, next, readAction(ruleset, lasts ? { ...action, begin: true } : action)))
    )
      world = next;
    if (lasts) passUntil(world.minute + lasts);
  }
  passUntil(Number.POSITIVE_INFINITY);
  return fit;
}

describe.for(ALL_IDS)("%s", (id) => {
  longIn(id, ...OTHER_FILES)("a forecast with any steps to come agrees with play", () => {
    const kinds = new Set();
    const check = (story, all) => {
      const tried = all.filter((one) => !rulesetFor(id).actions[one.do]?.takesTime);
      // Those that the rules allow in one outcome, and a few that they may refuse in all.
      const allowed = playThrough({ ...story, actions: [...story.actions, ...tried] }).actions.slice(
        story.actions.length,
      );
      const then = [...allowed, ...tried.slice(0, 2)];
      const { ruleset, world } = playScenario(story);
      const { characters, party, exact } = forecastFor(ruleset, world, { then, steps: STEPS, budget: 2e6, plays: 1 });
      if (!exact) return;
      for (const one of allowed) kinds.add(one.do);
      const plays = Array.from({ length: PLAYS }, (_, seed) => played(ruleset, world, then, seed));
      const counted = world.characters.map((one) => isCounted(ruleset, one));
      for (let step = 0; step <= STEPS; step++) {
        const times = (test) => plays.filter((fit) => test(fit[step])).length;
        for (const [seat, { fitBy }] of characters.entries())
          expectNear(
            times((fit) => fit[seat]),
            PLAYS,
            fitBy[step],
          );
        expectNear(
          times((fit) => fit.every((one, seat) => one || !counted[seat])),
          PLAYS,
          party.fitBy[step],
        );
      }
      // Sampling misses a small error, which the whole party followed as one does not.
      const plain = forecastFor({ ...ruleset, hints: {} }, world, { then, steps: STEPS, budget: 1e6, plays: 1 });
      if (plain.exact) expect(party.fitBy).toEqual(plain.party.fitBy.map((chance) => expect.closeTo(chance, 9)));
    };
    holds(scaled(id, 30), stories(id, 10), stepsToCome(id), check);
    const runs = KINDS[id].runs?.({ healer: "Bryn", patient: "Ash" }) ?? [];
    for (const steps of runs.slice(0, cases(runs.length))) {
      const errands = [
        { do: "activity", who: "Bryn", level: "light" },
        { do: "move", who: "Bryn", place: "Road" },
      ];
      check(KINDS[id].unhurt, [...steps, { do: "wait", minutes: 90 }, ...errands]);
    }
    // Only all the cases are sure to have every action.
    if (!isFull) return;
    const { actions } = rulesetFor(id);
    expect(
      Object.keys(actions).filter(
        (one) =>
          !kinds.has(one) && !NOT_TO_COME.test(one) && !actions[one].takesTime && (actions.care || one !== "end-care"),
      ),
    ).toEqual([]);
  });
});

test("a cast to come leaves the lower wounds where they are", () => {
  const { characters, exact } = forecast(sprawl({ endurance: 1, wounds: [3, 4] }), { then: [heal(4)], days: 4 });
  expect([exact, ...characters[0].fitBy]).toEqual([true, 0, 0, 0, expect.closeTo(0.982, 3), 1]);
});

test("a step that happens in no outcome is named, and one that happens in some is not", () => {
  const skippedIn = (...then) => forecast(sprawl({ endurance: 1, wounds: [4] }), { then }).skipped;
  expect(skippedIn(days(1), heal(4))).toEqual([{ step: 2, why: "Razor has no wound in box 4, only in box 3." }]);
  expect(skippedIn(heal(4), { do: "doctor", healer: "Doc", patient: "Razor" }, hit("Doc", 1))).toBeUndefined();
});

test("damage to come rolls up over the lower wounds", () => {
  const { fitBy } = forecast(sprawl({ endurance: 1, wounds: [2, 3] }), { then: [hit("Razor", 2)], days: 4 }).party;
  expect(fitBy).toEqual([0, 0, 0, 0, 1]);
});

describe("what the party owns", () => {
  const two = (more) => ({
    ruleset: "old-school",
    options: { restHealing: 0 },
    characters: ["Al", "Bo"].map((name) => ({ name, maxHp: 9, hp: 8 })),
    ...more,
  });
  const fitAfter = (story, then) => forecast(story, { then, days: 3 }).characters.map(({ fitBy }) => fitBy[3]);
  const each = (action) => ["Al", "Bo"].map((patient) => ({ ...action, patient }));
  const drinks = each({ do: "drink", item: "healing-potion" });

  test("one potion is drunk once", () => {
    expect(fitAfter(two({ stock: { "healing-potion": 1 } }), drinks)).toEqual([1, 0]);
  });

  test("a potion that is bought on the way can be drunk", () => {
    const story = two({ stock: { "healing-potion": 0 } });
    expect(fitAfter(story, [{ do: "buy", item: "healing-potion" }, days(1), ...drinks])).toEqual([1, 0]);
  });

  test("the temple takes only what the inn has left in the purse", () => {
    const story = two({ purse: 210, places: [{ name: "Town", prices: { lodging: 5, "cure-light-wounds": 100 } }] });
    const casts = each({ do: "cast", spell: "cure-light-wounds" });
    expect([1, 2].map((wait) => fitAfter(story, [days(wait), ...casts]))).toEqual([
      [1, 1],
      [1, 0],
    ]);
  });

  test("a vial helps with a save to come", () => {
    const then = [ox("drink", { item: "antitoxin" }), ox("poison")];
    const deathWith = (stock) => forecast(realm({}, [], { stock }), { then }).characters[0].death;
    expect([deathWith({}), deathWith({ antitoxin: 1 })]).toEqual([expect.closeTo(0.65), expect.closeTo(0.6)]);
  });
});
