import { describe, expect, test } from "vitest";
import { worldForPlayers } from "../../src/campaign/players.ts";
import { cardOf } from "../../src/core/card.ts";
import { movesFor } from "../../src/core/moves.ts";
import { readAction } from "../../src/core/play.ts";
import { secondActIn } from "../../src/core/rounds.ts";
import { run } from "../../src/index.ts";
import { oddsOf } from "../../src/odds/action-odds.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { doc, mill, treat } from "../support/games/treat-wounds.ts";
import { days, doing, hit, minutes, move } from "../support/table.ts";

function play(...parts) {
  const { characters, log, ...rest } = run(mill(...parts));
  const text = log.map((line) => line.text).join("\n");
  return { ...rest, ...Object.fromEntries(characters.map((one) => [one.name, one])), text };
}
const gain = (ash, ...rest) => play(ash, ...rest).Ash.hp - (ash.hp ?? 20);
const refused = (why, ...parts) => expect(() => play(...parts)).toThrow(why);

function oddsFor(scenario, action) {
  const { ruleset, world } = playScenario(scenario);
  return oddsOf(ruleset, world, readAction(ruleset, action));
}

const two = { dice: [3, 4] };
const four = { dice: [1, 2, 3, 4] };
const battle = (more) => doc("battle-medicine", { check: 12, ...two, ...more });
const refocus = (more) => ({ do: "refocus", healer: "Doc", ...more });
const hour = (more) => treat(12, { hour: true, ...two, ...more });

describe("the check", () => {
  test.for([
    [5, 15, two, 7],
    [4, 15, {}, 0],
    [15, 15, four, 10],
    [10, 20, two, 7 + 10 + 5],
    [2, 20, { bonus: -2, dice: [6] }, -6],
    [2, 20, { bonus: -1 }, 0],
    [1, 15, { bonus: 4 }, 0],
    [20, 20, { bonus: -11, ...two }, 22],
  ])("a %i at DC %i with %j gains %i", ([check, dc, more, gained]) => {
    expect(gain({}, [treat(check, { dc, ...more })])).toBe(gained);
  });

  test("DC 20 overtakes DC 15 at +6, DC 30 takes over at +21, and DC 40 at +34", () => {
    const bestAt = (modifier) => {
      const characters = [
        { name: "Ash", maxHp: 1000, hp: 500 },
        { name: "Doc", maxHp: 9, medicine: { rank: "legendary", modifier } },
      ];
      const meanAt = (dc) => oddsFor({ ruleset: "pf2e", characters }, doc("treat-wounds", { dc })).mean;
      const [best] = [15, 20, 30, 40].sort((a, b) => meanAt(b) - meanAt(a));
      const { log } = run({ ruleset: "pf2e", characters, actions: [doc("care"), minutes(1)] });
      expect(log[1].text).toContain(`at DC ${best}:`);
      return best;
    };
    const best = Array.from({ length: 46 }, (_, modifier) => bestAt(modifier));
    expect(best).toEqual(best.toSorted((a, b) => a - b));
    expect([20, 30, 40].map((dc) => best.indexOf(dc))).toEqual([6, 21, 34]);
  });

  test("the journal gives the check, its degree and its healing", () => {
    expect(play({}, [treat(12, { dc: 20, ...two })]).text).toBe(
      "Doc treats Ash's wounds at DC 20: d20 [12] +10 = 22, a success. It heals 2d8 [3 4] +15 = 22: 20 → 42 of 200 hit points.",
    );
  });

  test("its odds give each degree, the mean, and the chance of harm", () => {
    expect(oddsFor(mill({ hp: 4, maxHp: 20 }), doc("treat-wounds")).said).toEqual([
      "Doc succeeds on 5 or more: an 80% chance.",
      "Critical success 30%, success 50%, failure 15%, critical failure 5.0%.",
      "Regains 8.8 hit points on average, and is full 22% of the time.",
      "Ends up worse off 5.0% of the time, and unconscious 3.1%.",
    ]);
    expect(oddsFor(mill({}), doc("treat-wounds", { assurance: true, hour: true })).inAll.mean).toBeCloseTo(18, 9);
  });

  test("what a healer lacks is refused by name", () => {
    refused("DC 30 needs the rank of master in Medicine, and Doc is expert.", {}, [treat(9, { dc: 30 })]);
    refused("The DC is 15, 20, 30 or 40, not 25.", {}, [treat(9, { dc: 25 })]);
    refused("Bryn is not trained in Medicine.", {}, [treat(9, { healer: "Bryn" })]);
    const plain = { do: "set", who: "Doc", feats: [] };
    refused("the feat Assurance", {}, [plain, treat(9, { assurance: true })]);
    refused("the feat Risky Surgery", {}, [plain, treat(9, { risky: true })]);
    refused("the feat Battle Medicine", {}, [plain, battle()]);
    refused("Doc is unconscious", {}, [hit("Doc", 50), treat(9)]);
    refused("neither hurt nor wounded", { hp: 200 }, [treat(9)]);
  });
});

describe("feats", () => {
  test("Assurance rolls no die, and takes no bonus", () => {
    expect(gain({}, [doc("treat-wounds", { assurance: true, ...two })])).toBe(7);
    expect(gain({}, [doc("treat-wounds", { assurance: true, dc: 20, bonus: 5 })])).toBe(0);
  });

  test("Continual Recovery shortens the wait from an hour to ten minutes", () => {
    refused("again for 1 minute", {}, [treat(4), minutes(59), treat(4)]);
    expect(gain({}, [treat(4), minutes(60), treat(12, two)])).toBe(7);
    expect(gain({}, [treat(4), minutes(10), treat(12, two)], ["continual-recovery"])).toBe(7);
  });

  test("Ward Medic takes two patients, and only in the same minute", () => {
    const [bryn, cal] = ["Bryn", "Cal"].map((patient) => treat(12, { patient, ...two }));
    expect(play({}, [treat(4), bryn]).Bryn.hp).toBe(37);
    refused("Doc is busy treating for 10 minutes.", {}, [treat(4), bryn, cal]);
    refused("Doc is busy treating for 9 minutes.", {}, [treat(4), minutes(1), bryn]);
    expect(play({}, [treat(4), bryn, { ...cal, override: true }]).Cal.hp).toBe(47);
  });

  test("a ward's second patient is not taken for a second act in one round", () => {
    const { ruleset, world } = playScenario(mill({}, [treat(4)]));
    expect(secondActIn(ruleset, world, treat(4, { patient: "Bryn" }))).toBeUndefined();
  });

  test("Risky Surgery cuts first, adds 2, and makes a success critical", () => {
    expect(gain({}, [treat(3, { risky: true, cut: 6, ...four })])).toBe(4);
    expect(play({ hp: 3 }, [treat(2, { risky: true, cut: 6 })]).Ash).toMatchObject({ hp: 0, wounded: 1 });
  });

  test("Battle Medicine takes no time, leaves wounded, and comes once a day from each healer", () => {
    expect(play({ wounded: 1 }, [treat(4), battle()]).Ash).toMatchObject({ hp: 27, wounded: 1 });
    refused("Doc's Battle Medicine again for 1 minute", {}, [battle(), minutes(1439), battle()]);
    expect(play({}, [battle(), days(1), battle()]).Ash.hp).toBe(44);
  });

  test.for([
    ["godless-healing", 5, 15, 5],
    ["robust-health", 3, 15, 3],
    ["robust-health", 3, 20, 15],
    ["robust-health", 8, 20, 18],
  ])("%s at level %i and DC %i adds %i, and allows Battle Medicine hourly", ([feat, level, dc, added]) => {
    expect(gain({ feats: [feat], level }, [battle({ dc }), minutes(60), battle({ dc })])).toBe(2 * (7 + added));
  });
});

describe("the full hour", () => {
  test("heals as much again at its end, and keeps the healer busy", () => {
    expect([59, 60].map((span) => gain({}, [hour({ dc: 20 }), minutes(span)]))).toEqual([22, 44]);
    refused("busy treating for 1 minute", {}, [hour(), minutes(59), treat(4, { patient: "Bryn" })]);
  });

  test.for([
    ["a failure", [hour({ check: 4 })], 20],
    ["parting", [hour(), move("Ash", "Away"), move("Ash", "Mill")], 27],
    ["the healer's fall", [hour(), hit("Doc", 50), { do: "drink", patient: "Doc", item: "minor-healing-potion" }], 27],
    ["being full at once", [{ do: "set", who: "Ash", hp: 195 }, hour()], 200],
    [
      "being healed meanwhile",
      [hour(), { do: "drink", patient: "Ash", item: "major-healing-potion" }, { do: "set", who: "Ash", hp: 200 }],
      200,
    ],
  ])("is ended by %s, which frees the healer after ten minutes", ([, actions, hp]) => {
    const bryn = treat(4, { patient: "Bryn" });
    expect(play({}, [...actions, minutes(10), bryn, minutes(50)]).Ash.hp).toBe(hp);
    refused("busy", {}, [...actions, minutes(9), bryn]);
  });

  test("a potion that fills the patient frees the healer at once", () => {
    const drink = { do: "drink", patient: "Ash", item: "minor-healing-potion", dice: [8] };
    expect(play({ hp: 190 }, [hour(), minutes(20), drink, treat(12, { patient: "Bryn", ...two })]).Bryn.hp).toBe(37);
  });

  test("goes on for a second patient when the first has left", () => {
    const { Ash, Bryn } = play({}, [hour(), hour({ patient: "Bryn" }), move("Ash", "Away"), minutes(60)]);
    expect([Ash.hp, Bryn.hp]).toEqual([27, 44]);
  });
});

describe("focus", () => {
  const heal = doc("focus-heal");

  test("Lay on Hands heals 6 a rank, and other spells their dice", () => {
    expect(gain({}, [heal, heal])).toBe(36);
    expect(gain({}, [{ do: "set", who: "Doc", focusHealing: "1d10+4" }, doc("focus-heal", { dice: [7] })])).toBe(11);
    refused("no focus point left", {}, [heal, heal, heal]);
    refused("no focus spell", {}, [doc("focus-heal", { healer: "Bryn" })]);
  });

  test("a point returns after each ten minutes of refocusing, which rules out treating", () => {
    refused("no focus point left", {}, [heal, heal, refocus(), minutes(9), heal]);
    refused("no focus point left", {}, [heal, heal, refocus(), minutes(30), heal, heal]);
    expect(gain({}, [heal, heal, refocus({ points: 2 }), minutes(10), heal, minutes(10), heal])).toBe(72);
    refused("busy refocusing", {}, [heal, refocus(), treat(4)]);
    refused("busy treating", {}, [heal, treat(4), refocus()]);
    refused("has spent no focus point", {}, [refocus()]);
  });

  test("an order spends each point on whoever is missing the most, as it returns", () => {
    const order = { do: "focus-care", healer: "Doc", who: ["Ash", "Bryn"] };
    const { Ash, Bryn } = play({}, [order, minutes(20)]);
    expect([Ash.hp, Bryn.hp]).toEqual([56, 66]);
    expect(gain({}, [order, { do: "end-focus-care", patient: "Ash" }, minutes(20)])).toBe(0);
  });

  test("a wait until fit ends soon after the point that heals the last", () => {
    const others = ["Bryn", "Cal"].map((who) => ({ do: "remove", who }));
    expect(play({ hp: 190 }, [...others, doc("focus-care"), { do: "wait", untilFit: true }]).minute).toBe(10);
  });

  test("a healer with both orders treats when they can, and refocuses in between", () => {
    const wait = { do: "wait", minutes: 30, rolls: [[4]] };
    expect(gain({}, [doc("focus-care"), doc("care"), wait])).toBe(4 * 18);
  });
});

describe("spells, potions and help for hire", () => {
  test("heal gives 1d8+8 a rank, as often as it is prepared", () => {
    const cast = doc("cast", { spell: "heal-3", dice: [1, 2, 3] });
    expect(gain({}, [cast])).toBe(30);
    refused("has used today's 1 cast", {}, [cast, cast]);
  });

  test.for([
    ["minor", 1, 0, 4],
    ["lesser", 2, 5, 12],
    ["moderate", 3, 10, 50],
    ["greater", 6, 20, 400],
    ["major", 8, 30, 5000],
  ])("a %s potion heals %id8+%i, for %i gp", ([kind, dice, added, price]) => {
    const drink = { do: "drink", patient: "Ash", item: `${kind} healing potion`, buy: true, dice: Array(dice).fill(8) };
    expect(play({}, [drink])).toMatchObject({ Ash: { hp: 20 + 8 * dice + added }, spent: price });
  });

  test("a temple is paid for its spell", () => {
    const priced = { do: "set-place", place: "Mill", prices: { "heal-2": 7 } };
    const cast = { do: "cast", patient: "Ash", spell: "heal-2", dice: [1, 1] };
    expect(play({}, [priced, cast])).toMatchObject({ Ash: { hp: 38 }, spent: 7 });
  });

  test("a physician treats everyone at once with the place's skill, for a day's fee each", () => {
    const skilled = { do: "set-place", place: "Mill", medicine: { rank: "trained", modifier: 3 } };
    const wait = { do: "wait", minutes: 70, rolls: [[12], [3, 4], [11], [12], [8, 8], [11]] };
    const actions = [skilled, { do: "care", who: ["Ash", "Bryn"] }, wait];
    expect(play({ hp: 180 }, actions)).toMatchObject({ Ash: { hp: 200 }, Bryn: { hp: 30 }, spent: 5 });
  });
});

describe("time", () => {
  test("dropping to 0 wounds once, and a success or rest at full hit points ends it", () => {
    const down = [hit("Ash", 99), hit("Ash", 5)];
    expect(play({}, down).Ash).toMatchObject({ hp: 0, wounded: 1, status: "unconscious" });
    expect(play({}, [...down, treat(12, two)]).Ash).toMatchObject({ hp: 7, wounded: 0, status: "conscious" });
    const woundedAfter = (...actions) => play({ hp: 200, wounded: 2 }, actions).Ash.wounded;
    expect([woundedAfter(minutes(9)), woundedAfter(minutes(10))]).toEqual([2, 0]);
    expect(woundedAfter(doing("Ash", "light"), minutes(30))).toBe(2);
  });

  test("dawn restores level times Constitution, twice after a day of rest without loss", () => {
    expect(gain({ con: 3 }, [days(1)])).toBe(30);
    expect(gain({ con: -1 }, [days(1)])).toBe(10);
    expect(gain({ con: 3, activity: "light" }, [days(1)])).toBe(15);
    expect(gain({ con: 3 }, [treat(1, { dice: [2] }), days(1)])).toBe(13);
    expect(gain({ dead: true }, [days(1)])).toBe(0);
  });

  test("dawn returns spells and focus", () => {
    const spent = [doc("focus-heal"), doc("focus-heal"), doc("cast", { spell: "heal-1", dice: [2] })];
    expect(gain({}, [...spent, days(1), ...spent])).toBe(2 * 46 + 10);
  });

  test("care takes the most hurt first, and a wait's rolls in that order", () => {
    const care = { do: "care", healer: "Doc", who: ["Cal", "Bryn", "Ash"] };
    const rolls = [[10], [3, 4], [9], [20], [1, 1, 1, 1]];
    const { Ash, Bryn, Cal } = play({ hp: 35 }, [care, { do: "wait", minutes: 11, rolls }]);
    expect([Bryn.hp, Ash.hp, Cal.hp]).toEqual([52, 35, 59]);
  });

  test("a healer whom a later one wakes begins a minute later, however the wait is cut", () => {
    const ash = { hp: 0, medicine: { rank: "trained", modifier: 30 } };
    const orders = [doc("care"), { do: "care", healer: "Ash", patient: "Bryn" }];
    const sure = { do: "set", who: "Doc", medicine: { modifier: 40 } };
    const { text } = play(ash, [sure, ...orders, minutes(5)]);
    expect(text).toContain("Ash treats Bryn's wounds");
    expect(play(ash, [sure, ...orders, minutes(1), minutes(4)]).text).toBe(text);
  });
});

test("cards say who is wounded, who is busy, and when each can be treated again", () => {
  const { ruleset, world } = playScenario(mill({ wounded: 1 }, [treat(4), battle(), minutes(4)]));
  const [ash, doc] = world.characters.map((one) => cardOf(ruleset, world, one).notes.map(({ text }) => text));
  expect(ash).toEqual([
    "wounded 1",
    "can be treated again in 56 minutes",
    "Doc's Battle Medicine again in 23 hours 56 minutes",
  ]);
  expect(doc).toEqual(["busy treating for 6 minutes"]);
});

test("players do not see a healer busy with someone hidden, nor a hidden healer's hour", () => {
  const seen = (...parts) => {
    const { ruleset, world } = playScenario(mill(...parts));
    return worldForPlayers(ruleset, world).characters;
  };
  const bryn = treat(4, { patient: "Bryn" });
  const hidden = { hidden: true };
  expect(seen(hidden, [hour(), minutes(3)])).toEqual(seen(hidden, [minutes(3)]));
  expect(seen(hidden, [doc("care"), minutes(3)])).toEqual(seen(hidden, [minutes(3)]));
  expect(seen(hidden, [bryn, treat(4), minutes(3)])).toEqual(seen(hidden, [bryn, minutes(3)]));
  expect(seen(hidden, [hour(), bryn, minutes(13)])).toEqual(seen(hidden, [bryn, minutes(13)]));
  expect(seen(hidden, [treat(4), bryn])[0].busyFor).toBe(10);
  const [ash] = seen({}, [{ do: "set", who: "Doc", hidden: true }, hour(), battle(), doc("focus-care")]);
  expect(ash).toMatchObject({ hours: [], cooldowns: {}, focusCare: [] });
});

test("the menu has the DCs that someone's rank allows, and only the spells that someone has", () => {
  const { ruleset, world } = playScenario(mill({}));
  const labels = movesFor(ruleset, world.characters[0], world).map(({ label }) => label);
  expect(labels.filter((label) => /^(Treat|Heal)/.test(label))).toEqual([
    "Treat Wounds, DC 15",
    "Treat Wounds, DC 20",
    "Heal 1",
    "Heal 3",
  ]);
});
