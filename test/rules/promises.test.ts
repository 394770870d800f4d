// What the page says will happen, held against what does.

import { describe, expect, test } from "vitest";
import { cardOf } from "../../src/core/card.ts";
import { EveryRoll } from "../../src/core/chance.ts";
import { untilDayEnds } from "../../src/core/clock.ts";
import { seeded } from "../../src/core/dice.ts";
import { outcomeOf, readAction } from "../../src/core/play.ts";
import { reasonAgainst } from "../../src/core/refusal.ts";
import { aChance } from "../../src/core/words.ts";
import { copyOf } from "../../src/core/world.ts";
import { oddsOf } from "../../src/odds/action-odds.ts";
import { tonightFor } from "../../src/odds/tonight.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { expectOften } from "../support/effort.ts";
import {
  ALL_IDS,
  attempts,
  expectSeen,
  holds,
  KINDS,
  playThrough,
  rulesetFor,
  scaled,
  stories,
} from "../support/stories.ts";
import { doc, doing, heal, hit, MAUD, maud, move, realm, runners, sprawl, WISP } from "../support/table.ts";

/** Plays an action in each way that its dice can fall, unless those are too many. */
function everyWay(ruleset, start, input) {
  const action = readAction(ruleset, input);
  const dice = new EveryRoll();
  const ways = [];
  do {
    const world = copyOf(start);
    ruleset.actions[action.do].perform({ ruleset, world, dice }, action);
    ways.push({ world, chance: dice.chance });
  } while (dice.next() && ways.length <= 2000);
  return ways.length > 2000 ? undefined : ways;
}

const chanceOf = (ways, isSo) => ways.reduce((sum, { world, chance }) => sum + (isSo(world) ? chance : 0), 0);

describe.for(ALL_IDS)("%s", (id) => {
  // Only a game of days shows it.
  test.skipIf(rulesetFor(id).time.step)(
    "Tonight gives the chance of each thing that the rest of the day can bring",
    () => {
      let uncertain = 0;
      holds(scaled(id, 100), stories(id), (story) => {
        const { ruleset, world } = playScenario(story, { quiet: true });
        const { harm, isDead } = ruleset.health;
        const ways = everyWay(ruleset, world, { do: "wait", minutes: untilDayEnds(world.minute) });
        for (const [seat, character] of world.characters.entries()) {
          const { death, gains, exact, said } = tonightFor(ruleset, world).get(character.id);
          if (!ways || !exact || isDead(character)) continue;
          const gainIn = ({ characters }) =>
            isDead(characters[seat]) ? "death" : harm(character) - harm(characters[seat]);
          const promised = new Map([...gains, ...(death > 0 ? [["death", death]] : [])]);
          expect(new Set(promised.keys()), said).toEqual(new Set(ways.map((way) => gainIn(way.world))));
          for (const [gain, chance] of promised)
            expect(chanceOf(ways, (end) => gainIn(end) === gain)).toBeCloseTo(chance, 9);
          expect(KINDS[id].gainSaid.test(said), said).toBe([...gains.keys()].some((gain) => gain > 0));
          expect(/dies|death/i.test(said), said).toBe(death > 0);
          if (promised.size > 1) uncertain++;
        }
      });
      expectSeen(id, "dice at night", uncertain, 3);
    },
  );

  test("a dialog's odds are those of its action", () => {
    let compared = 0;
    holds(scaled(id, 150), attempts(id), (scenario) => {
      playThrough(scenario, ({ ruleset, action: given, before, outcome }) => {
        if (!outcome?.rolls.length || !given.patient) return;
        const extras = given.box ? [{}, { bonus: "−2" }, { apply: 1 }, { apply: 2, bonus: "+1" }] : [{}];
        for (const action of extras.map((extra) => ({ ...given, ...extra }))) {
          if (reasonAgainst(() => outcomeOf(ruleset, before, action))) continue;
          const odds = oddsOf(ruleset, before, readAction(ruleset, action));
          const ways = everyWay(ruleset, before, action);
          const [patient, healer] = [action.patient, action.healer].map(
            (name) => (world) => world.characters.find((one) => one.name === name),
          );
          const gain = (world) => ruleset.health.harm(patient(before)) - ruleset.health.harm(patient(world));
          if (!odds) {
            expect(chanceOf(ways, (world) => gain(world) > 0)).toBe(0);
            continue;
          }
          compared++;
          expect(odds.said.join(" ")).not.toMatch(/NaN|undefined/);
          const isRid = (world) =>
            ruleset.secrecy.conditions(patient(world)).length < ruleset.secrecy.conditions(patient(before)).length;
          const isSpared = (world) =>
            ruleset.secrecy.conditions(patient(world)).length === ruleset.secrecy.conditions(patient(before)).length;
          const begins = (world) => patient(world).injuries.some((one) => one.name === action.injury && one.treatment);
          const succeeds = {
            "treat-poison": isRid,
            "treat-disease": isRid,
            resist: isRid,
            poison: isSpared,
            infect: isSpared,
            treat: begins,
          }[action.do];
          if (succeeds) expect(odds.said[0]).toContain(`: ${aChance(chanceOf(ways, succeeds) + 1e-13)}.`);
          else if (odds.drain) {
            const count = (world) => {
              const { wounds, injuries } = ruleset.display.report(patient(world), world);
              return wounds.length + injuries.length;
            };
            const drained = (world) => healer(world).drain !== healer(before).drain || healer(world).downFromDrain;
            expect(chanceOf(ways, (world) => count(world) < count(before))).toBeCloseTo(odds.clears, 9);
            expect(chanceOf(ways, (world) => !drained(world))).toBeCloseTo(odds.drain[0], 9);
            if (!odds.landing) continue;
            const stays = chanceOf(ways, (world) => patient(world).wounds === patient(before).wounds);
            expect(stays).toBeCloseTo(odds.landing[action.box] ?? 0, 9);
          } else if (odds.mean !== undefined) {
            expect(ways.reduce((sum, { world, chance }) => sum + chance * gain(world), 0)).toBeCloseTo(odds.mean, 9);
            expect(chanceOf(ways, (world) => ruleset.health.harm(patient(world)) === 0)).toBeCloseTo(odds.clears, 9);
          }
        }
      });
    });
    expectOften(compared, scaled(id, 30));
  });
});

function shown(scenario, seat = 0) {
  const { ruleset, world } = playScenario(scenario);
  const character = world.characters[seat];
  const { status, notes } = cardOf(ruleset, world, character);
  return { status, notes: notes.map(({ text }) => text), tonight: tonightFor(ruleset, world).get(character.id).said };
}

describe("Tonight", () => {
  test("tells of bleeding to death, and promises no healing", () => {
    const { tonight } = shown(realm({ hp: 0, bleeding: true }, [move("Maud", "Away")]));
    expect(tonight).toBe("Dies of wounds in 4 hours, unless saved.");
  });

  test("tells someone adventuring in week 1 that they bleed", () => {
    const { tonight } = shown(realm({ hp: 50, activity: "strenuous" }));
    expect(tonight).toMatch(/^Loses 1 hit point.*reopen and bleed.*week 1/);
  });

  test("tells them so when the evening's cure brings them to week 2", () => {
    const { tonight } = shown(realm({ hp: 50 }, [maud("daily", { spell: "cure-light-wounds" }), doing("Ox", "light")]));
    expect(tonight).toMatch(/^Regains 1 to 6 hit points.*reopen and bleed/);
  });

  test("and a doctor's roll promise nothing on a day of damage", () => {
    const story = [hit("Razor", 6), doc("doctor", { successes: 4 })];
    const noRest = { options: { woundDayHeals: false } };
    expect(shown(sprawl({}, story, noRest)).tonight).toBe("No healing: a day of fresh damage is no day of rest.");
    expect(runners({}, story, noRest).text).toMatch(/It cannot help tonight/);
  });
});

describe("Apply", () => {
  const { ruleset, world } = playScenario(sprawl({ wounds: [6] }));

  test("is refused alike whatever the app would have rolled", () => {
    const reasons = [1, 2, 3, 4, 5].map((seed) =>
      String(
        reasonAgainst(() =>
          outcomeOf(ruleset, { ...world, generator: seeded(seed) }, heal(6, undefined, { apply: 6 })),
        ),
      ),
    );
    expect(new Set(reasons).size).toBe(1);
    expect(reasons[0]).toMatch(/At most 5/);
  });

  test("spends the cast when the app's dice fall short of it", () => {
    const ways = everyWay(ruleset, world, heal(6, undefined, { apply: 5 }));
    expect(chanceOf(ways, ({ characters }) => characters[0].tried !== 0)).toBeCloseTo(1, 9);
  });

  test("and a bonus typed with a true minus sign are in the odds", () => {
    const odds = (more) => oddsOf(ruleset, world, readAction(ruleset, heal(6, undefined, more)));
    expect(odds({ bonus: "−2" }).pool).toBe(4);
    expect(odds({ apply: 1 }).landing[5]).toBeCloseTo(1 - (1 / 3) ** 6, 9);
  });
});

test("a dialog says what a temple's cure costs before it is rolled", () => {
  const places = [{ name: "Here", prices: { "cure-light-wounds": 100 } }];
  const { ruleset, world } = playScenario(realm({ hp: 5 }, [], { places }));
  const cast = { do: "cast", patient: "Ox", spell: "cure-light-wounds" };
  expect(oddsOf(ruleset, world, cast).said).toContain("It costs 100 gp.");
  expect(oddsOf(ruleset, world, { ...cast, healer: "Maud" }).said.join()).not.toMatch(/costs/);
});

describe("a card", () => {
  test("does not call a mage who is down fit", () => {
    const characters = [{ ...WISP, drain: [10], down: true }];
    expect(shown(sprawl({}, [], { characters })).status).toMatch(/^down/);
  });

  test.for(["swords-wizardry", "old-school"])("of %s drops a dead healer's orders", (ruleset) => {
    const characters = [
      { name: "Ox", maxHp: 20, hp: 5 },
      { name: "Maud", class: "cleric", maxHp: 9, spells: { "cure-light-wounds": 1 } },
    ];
    const care = maud("care", ruleset === "old-school" ? {} : { difficult: true });
    const orders = [care, maud("daily", { spell: "cure-light-wounds" })];
    expect(shown({ ruleset, characters, actions: orders }).notes.join()).toMatch(/by Maud.*Maud's care/);
    expect(shown({ ruleset, characters, actions: [...orders, hit(MAUD.name, 99)] }).notes).toEqual([]);
  });
});
