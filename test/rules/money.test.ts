import { describe, expect, test } from "vitest";
import { run } from "../../src/index.ts";
import { ALL_IDS, expectSeen, holds, KINDS, rulesetFor, scaled, stories } from "../support/stories.ts";
import { days, doc, hit, minutes, move, ox, runners } from "../support/table.ts";

const town = (prices) => [{ name: "Here", prices }, { name: "Away" }];

describe.for(ALL_IDS)("%s", (id) => {
  test("the journal accounts for every coin", () => {
    let spent = 0;
    holds(scaled(id, 100), stories(id), (story) => {
      const result = run({ ...story, actions: [...story.actions, days(6)] });
      const paid = result.log
        .filter(({ rule }) => rule === "money")
        .map(({ text }) => /([\d,.]+) \w+ in all/.exec(text) ?? /^([\d,.]+)/.exec(text))
        .reduce((sum, [, amount]) => sum + Number(amount.replaceAll(",", "")), 0);
      expect(paid).toBe(result.spent);
      expect(result.purse).toBe(story.purse && story.purse - paid);
      expect(result.log.some(({ rule }) => rule === "debt")).toBe(result.purse < 0);
      spent += paid;
    });
    expectSeen(id, "money", spent, 1000);
  });

  test("its ready-made places can be added", () => {
    const { places } = rulesetFor(id).money;
    expect(
      run({ ruleset: KINDS[id].rules ?? id, actions: places.map((place) => ({ do: "add-place", ...place })) }).log,
    ).toHaveLength(places.length);
  });
});

describe.for(["swords-wizardry", "old-school"])("%s", (ruleset) => {
  const options = ruleset === "old-school" ? { restHealing: 1, careMultiplier: 2 } : {};
  const characters = [
    { name: "Ox", maxHp: 100, hp: 50 },
    { name: "Pip", maxHp: 5 },
  ];
  const play = (actions, more) => run({ ruleset, seed: 1, options, characters, actions, ...more });
  const potion = ox("drink", { item: "healing-potion", dice: [3] });
  const buy = (more) => ({ do: "buy", item: "healing-potion", ...more });
  const spell = "cure-light-wounds";

  test("with no purse money is only added up, and with one a purchase must be covered", () => {
    const result = play([buy({ vials: 3 })]);
    expect(result).toMatchObject({ spent: 1200, stock: { "healing-potion": 3 } });
    expect(result).not.toHaveProperty("purse");
    expect(play([buy()], { purse: 400 }).purse).toBe(0);
    expect(() => play([buy()], { purse: 399 })).toThrow(/costs 400 gp.*holds 399 gp/);
    expect(() => play([ox("cast", { spell })], { purse: 99, places: town({ [spell]: 100 }) })).toThrow(/costs 100/);
  });

  test("lodging and standing orders run into debt, and the journal says so", () => {
    const places = town({ lodging: 1, care: 5, [spell]: 100 });
    const { purse, log } = play([ox("care"), ox("daily", { spell }), days(2)], { purse: 110, places });
    expect(purse).toBe(110 - 2 * 107);
    expect(log.filter(({ rule }) => rule === "debt")).toHaveLength(1);
  });

  test("a potion that is listed is counted, and one that never was is the drinker's own", () => {
    expect(play([potion], { stock: { "healing-potion": 1 } }).stock).toEqual({ "healing-potion": 0 });
    expect(() => play([potion, potion], { stock: { "healing-potion": 1 } })).toThrow(/no healing potion left/);
    expect(play([potion, potion])).toMatchObject({ spent: 0 });
  });

  test("a stock and prices can be typed as people write them", () => {
    const more = { stock: { "Healing Potion": 2 }, places: town({ "Cure Light Wounds": 80, Lodging: 1 }) };
    const result = play([potion, ox("cast", { spell }), days(1)], more);
    expect(result).toMatchObject({ spent: 82, stock: { "healing-potion": 1 } });
  });

  test("lodging is paid for each of the living who is there at the day's end", () => {
    const spent = (...actions) => play([...actions, days(2)], { places: town({ lodging: 3 }) }).spent;
    expect([spent(), spent(hit("Pip", 50)), spent(minutes(1439), move("Pip", "Away"))]).toEqual([12, 6, 6]);
  });

  test("a physician doubles recovery, and is paid while the order stands and the patient is there", () => {
    const places = town({ care: 5 });
    const story = [ox("care"), days(2), move("Ox", "Away"), days(3), move("Ox", "Here"), days(1)];
    expect(play(story, { places })).toMatchObject({ spent: 15, characters: [{ hp: 59 }, {}] });
    expect(play([ox("care"), days(90)], { places }).spent).toBe(125);
    expect(() => play([ox("care")])).toThrow(/no physician/);
  });

  test("a physician has beds for all", () => {
    const ward = Array.from({ length: 8 }, (_, at) => ({ name: `P${at}`, maxHp: 9, hp: 1 }));
    const orders = ward.map(({ name }) => ({ do: "care", patient: name }));
    const result = play([...orders, days(1)], { characters: ward, places: town({ care: 5 }) });
    expect([result.spent, ...new Set(result.characters.map(({ hp }) => hp))]).toEqual([40, 3]);
  });

  test("care and a move until dawn last one night", () => {
    const places = [{ name: "Away" }, { name: "Here", prices: { care: 5, lodging: 1 } }];
    const story = [{ ...move("Ox", "Here"), untilDawn: true }, ox("care", { untilDawn: true }), days(3)];
    expect(play(story, { places })).toMatchObject({ spent: 6, characters: [{ hp: 54, place: "Away" }, {}] });
  });

  test("a cast with no healer is the temple's where it has a price, and elsewhere a free scroll", () => {
    const places = town({ [spell]: 100 });
    expect(play([ox("cast", { spell })], { places }).spent).toBe(100);
    expect(play([move("Ox", "Away"), ox("cast", { spell }), ox("daily", { spell }), days(1)], { places }).spent).toBe(
      0,
    );
  });

  test("a place's price for a potion replaces the usual one", () => {
    const places = town({ "healing-potion": 90 });
    expect(play([buy(), { ...potion, buy: true }], { places })).toMatchObject({
      spent: 180,
      stock: { "healing-potion": 1 },
    });
    expect(play([buy({ place: "Away" })], { places }).spent).toBe(400);
  });

  test.runIf(ruleset === "swords-wizardry")("remedies take a place's price, and a physician's competency is 60", () => {
    const places = town({ care: 5, antitoxin: 20 });
    expect(
      play(
        [
          { do: "buy", item: "antitoxin" },
          { do: "buy", item: "panacea" },
        ],
        { places },
      ).spent,
    ).toBe(50);
    expect(play([ox("drink", { item: "antitoxin", buy: true })], { places }).spent).toBe(20);
    const hpAfter = (check) => play([ox("care", { difficult: true }), days(1, [[check]])], { places }).characters[0].hp;
    expect([hpAfter(59), hpAfter(60)]).toEqual([52, 51]);
  });
});

describe("shadowitz", () => {
  const places = [
    { name: "Here", prices: { care: 200 } },
    { name: "Away", prices: { care: 50 }, medicine: { pool: 2, method: 6 } },
  ];
  const hurt = (level) => ({ injuries: [{ name: "knee", level }] });
  const treat = (more) => ({ do: "treat", patient: "Razor", injury: "knee", ...more });
  const misses = (count) => Array(count).fill(6);
  const hits = (count) => Array(count).fill(1);

  test("a street doctor has pool 6 and method 4, unless the place says otherwise", () => {
    const care = { do: "care", patient: "Razor" };
    expect(runners({ wounds: [6] }, [care, days(1, [[4, 4, 5, 5, 5, 5]])], { places })).toMatchObject({
      spent: 200,
      Razor: { wounds: [4] },
    });
    expect(runners({ wounds: [6], place: "Away" }, [care, days(1, [[6, 6]])], { places }).Razor.wounds).toEqual([4]);
  });

  test("a treatment is paid at each day's end at which it stands, and a shorter one costs a day", () => {
    const spent = (level, ...actions) => runners(hurt(level), actions, { places }).spent;
    expect(spent("light", treat({ successes: 1 }), minutes(60))).toBe(200);
    expect(spent("light", treat({ successes: 1 }), days(5))).toBe(200);
    expect(spent("serious", minutes(60), treat({ successes: 3 }), days(5))).toBe(600);
    expect(spent("light", treat({ successes: 1 }), move("Razor", "Away"), treat({ successes: 1 }), days(1))).toBe(250);
  });

  test("a doctor who keeps trying rolls again at the first minute allowed", () => {
    const failed = doc("treat", { injury: "knee", keepTrying: true, successes: 0 });
    const left = (span) =>
      runners(hurt("serious"), [failed, { ...minutes(span), rolls: [misses(7), hits(7)] }]).Razor.injuries;
    expect([left(3 * 1440 - 1), left(3 * 1440)]).toEqual([["knee"], []]);
  });

  test("and after an interruption, as soon as the two are together", () => {
    const begun = doc("treat", { injury: "knee", keepTrying: true, successes: 3 });
    const story = [begun, move("Doc", "Away"), days(9), move("Doc", "Here"), days(1, [hits(7)])];
    expect(runners(hurt("serious"), story.slice(0, 3)).Razor.injuries).toEqual(["knee"]);
    expect(runners(hurt("serious"), story).Razor.injuries).toEqual([]);
    const givenUp = { do: "interrupt", patient: "Razor", injury: "knee", giveUp: true };
    expect(runners(hurt("serious"), [begun, givenUp, days(30)]).Razor.injuries).toEqual(["knee"]);
  });
});
