import { describe, expect, test } from "vitest";
import { campaign, reading } from "./support.ts";

// Synthetic, with the fields of Foundry's Pathfinder 2e system.
const item = (type, name, system = {}, _id = name) => ({ _id, type, name, system });
const traits = (...value) => ({ traits: { value } });
const feat = (name, ...rules) => item("feat", name, { rules });
const choice = (flag, selection) => ({ key: "ChoiceSet", flag, selection });
const sets = (path, value, more = {}) => ({ key: "ActiveEffectLike", path, value, ...more });
const adds = (selector, value, more = {}) => ({ key: "FlatModifier", selector, value, ...more });
const spell = (name, entry, location = {}, ...more) =>
  item("spell", name, { level: { value: 1 }, location: { value: entry, ...location }, ...traits("healing", ...more) });
const entry = (name, value, slots = {}) => item("spellcastingEntry", name, { prepared: { value }, slots });

const ANCESTRY = { hp: 10, boosts: { 0: { value: ["con"] }, 1: { value: ["wis", "str"], selected: "wis" } } };
const CLASS = item("class", "Druid", { hp: 8, keyAbility: { value: ["wis"] } });
const SYSTEM = {
  details: { level: { value: 5 } },
  attributes: { hp: { value: 20 } },
  build: { attributes: { boosts: { 1: ["con", "wis"], 5: ["wis"], 10: ["con", "wis"] } } },
};

const actor = (items = [], system = {}, type = "character") =>
  JSON.stringify({
    name: "Tarn",
    type,
    system: { ...SYSTEM, ...system },
    items: type === "npc" ? items : [...items, item("ancestry", "Dwarf", ANCESTRY), CLASS],
  });
const draftOf = async (...parts) => (await reading("pf2e", actor(...parts), "tarn.json")).drafts[0];

describe("a character", () => {
  test("is added up from the boosts up to their level, and keeps their current hit points", async () => {
    expect((await draftOf([], { skills: { medicine: { rank: 2 } } })).sheet).toEqual({
      ...{ name: "Tarn", class: "Druid", level: 5, con: 2, hp: 20, maxHp: 60 },
      ...{ medicine: { rank: "expert", modifier: 13 }, feats: [], focus: 0 },
    });
  });

  const counted = sets("flags.pf2e.fighter.feats", 1);
  test.for([
    ["Toughness", [feat("Toughness", adds("hp", "@actor.level"))], 65],
    ["Toughness without its rule", [feat("Toughness")], 65],
    ["a heritage's own", [feat("Sturdy", sets("system.attributes.ancestryhp", 12))], 62],
    ["a resiliency", [feat("A", counted), feat("B", counted, adds("hp", "3 * @actor.flags.pf2e.fighter.feats"))], 66],
    ["no passing effect", [item("effect", "Form", { rules: [adds("hp", 9)] })], 60],
    ["flaws", [item("ancestry", "Elf", { hp: 6, flaws: { 0: { value: ["con"] } } })], 46],
    ["alternate boosts", [item("ancestry", "Dwarf", { ...ANCESTRY, alternateAncestryBoosts: ["str", "dex"] })], 55],
  ])("has hit points with %s", async ([, items, maxHp]) => {
    expect(await draftOf(items)).toMatchObject({ sheet: { maxHp }, guessed: [] });
  });

  test("has a guess for a maximum that cannot be added up", async () => {
    const { guessed } = await draftOf([feat("Odd", adds("hp", "floor(@actor.level/2)"))]);
    expect(guessed).toEqual([{ field: "maxHp", why: expect.stringContaining('"Odd"') }]);
  });

  const trained = item("background", "Medic", { trainedSkills: { value: ["medicine"] } });
  const gloves = (invested) =>
    item("equipment", "Gloves", { equipped: { invested }, rules: [adds("medicine", 2, { type: "item" })] });
  const skilled = sets(
    "system.skills.{item|flags.pf2e.rulesSelections.skill}.rank",
    "ternary(gte(@actor.level,5),2,1)",
  );
  test.for([
    ["a background", [trained], { rank: "trained", modifier: 11 }],
    ["a choice", [feat("Skilled", choice("skill", "medicine"), skilled)], { rank: "expert", modifier: 13 }],
    ["another choice", [feat("Skilled", choice("skill", "stealth"), skilled)], null],
    ["a rule that may not hold", [feat("Gate", sets("system.skills.medicine.rank", 1, { predicate: ["x"] }))], null],
    ["invested gear", [trained, gloves(true)], { rank: "trained", modifier: 13 }],
    ["gear that is not invested", [trained, gloves(false)], { rank: "trained", modifier: 11 }],
  ])("has Medicine by %s", async ([, items, medicine]) => {
    expect((await draftOf(items)).sheet.medicine).toEqual(medicine);
  });

  const assurance = (skill) => item("feat", "Sicherheit", { slug: "assurance", rules: [choice("assurance", skill)] });
  test.for([
    [[assurance("medicine")], { feats: ["assurance"] }],
    [[assurance("stealth"), feat("Assurance (Athletics)"), feat("Assurance")], { feats: [] }],
    [[feat("Bloodless", sets("system.attributes.hp.negativeHealing", true))], { voidHealing: true }],
    [[item("heritage", "Risen", traits("undead"))], { undead: true }],
    [[item("condition", "Wounded", { value: { value: 2 } })], { wounded: 2 }],
    [[item("condition", "Dying", { value: { value: 2 } })], { wounded: 1 }],
    [
      [
        entry("Bard", "spontaneous", { slot1: { max: 3 }, slot2: { max: 2 } }),
        spell("Soothe", "Bard", { signature: true }),
      ],
      { spells: { "soothe-1": 3, "soothe-2": 2 } },
    ],
    [
      [entry("Gift", "innate"), spell("Heal", "Gift", { heightenedLevel: 2, uses: { max: 2, value: 2 } })],
      { spells: { "heal-2": 2 } },
    ],
  ])("reads case %#", async ([items, sheet]) => {
    expect((await draftOf(items)).sheet).toMatchObject(sheet);
  });

  test("carries coins, drinks and scrolls, and what else has the healing trait is named", async () => {
    const { carries, leftOut } = await draftOf([
      item("treasure", "Platinum Pieces", { quantity: 2 }),
      item("treasure", "Gold Ring", { quantity: 1 }),
      item("consumable", "Heiltrank", { slug: "healing-potion-lesser", quantity: 2, ...traits("healing") }),
      item("consumable", "Elixir of Life (Minor)", { quantity: 0, ...traits("healing") }),
      item("consumable", "Scroll", { category: "scroll", spell: spell("Heal", null, { heightenedLevel: 3 }) }),
      item("consumable", "Odd Brew", traits("healing")),
      item("action", "Treat Wounds", traits("healing")),
    ]);
    expect(carries).toEqual({ coin: 20, potions: { "lesser-healing-potion": 2, "scroll-of-heal-3": 1 } });
    expect(leftOut).toEqual(["Odd Brew, which these rules lack"]);
  });

  test("arrives with the slots and focus that they have spent, which play then keeps", async () => {
    const slots = { slot3: { prepared: [{ id: "Heal", expended: true }, { id: "Heal" }, { id: null }] } };
    const items = [entry("Primal", "prepared", slots), spell("Heal", "Primal"), spell("Cornucopia", "", {}, "focus")];
    const file = actor(items, { resources: { focus: { value: 0 } } });
    const { bring, play, worldNow } = campaign();
    await bring(file);
    expect((await worldNow()).characters).toMatchObject([
      { spells: { "heal-3": 2 }, castToday: ["heal-3"], focus: 1, focusHealing: "cornucopia", focusSpent: 1 },
    ]);
    await play({ do: "set", who: "Tarn", castToday: [], focusSpent: 0 });
    await bring(file);
    expect((await worldNow()).characters).toMatchObject([{ castToday: [], focusSpent: 0 }]);
  });
});

describe("an NPC", () => {
  const npc = (items, more = {}, adjustment = null) =>
    draftOf(
      items,
      { attributes: { hp: { value: 30, max: 70 }, adjustment }, abilities: { con: { mod: 3 } }, ...more },
      "npc",
    );
  const skills = { skills: { medicine: { base: 14 } } };

  test("has its stored figures, and a guess for its rank", async () => {
    expect(await npc([item("action", "Battle Medicine")], skills)).toMatchObject({
      sheet: {
        npc: true,
        hp: 30,
        maxHp: 70,
        con: 3,
        medicine: { rank: "expert", modifier: 14 },
        feats: ["battle-medicine"],
      },
      guessed: [{ field: "medicine.rank" }],
    });
  });

  test("can be elite, of level -1, undead, or have its skills as items", async () => {
    expect((await npc([], skills, "elite")).sheet).toMatchObject({ level: 6, maxHp: 90, medicine: { modifier: 16 } });
    const more = { details: { level: { value: -1 } }, ...traits("undead") };
    expect((await npc([item("lore", "Medicine", { mod: { value: 12 } })], more)).sheet).toMatchObject({
      ...{ level: 0, undead: true, medicine: { rank: "trained", modifier: 12 } },
    });
  });
});

test("a hazard is refused, and an odd value anywhere is no crash", async () => {
  await expect(draftOf([], {}, "hazard")).rejects.toThrow("no character or NPC");
  for (const odd of [null, { toString: 1 }, [[]], "x", -1e300]) {
    const system = { slug: odd, quantity: odd, rules: [odd, adds(odd, odd)], traits: odd, slots: odd, spell: odd };
    const items = ["feat", "consumable", "spell", "spellcastingEntry"].map((type) => item(type, odd, system));
    expect((await draftOf([odd, ...items], { skills: odd, resources: odd })).sheet.maxHp).toBe(60);
  }
});
