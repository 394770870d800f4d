import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { campaign, pathfinders, reading } from "./support.ts";

const fixture = (name) => readFileSync(`test/fixtures/imports/pathbuilder/${name}.json`);

// Synthetic, with the fields of Pathbuilder's export.
const BUILD = {
  name: " Oriel ",
  class: "Champion",
  level: 5,
  abilities: { con: 15, wis: 19 },
  attributes: { ancestryhp: 8, classhp: 10, bonushp: 2, bonushpPerLevel: 1 },
  proficiencies: { medicine: 4 },
  mods: { Medicine: { "Item Bonus": 1, "Status Bonus": 1 }, Athletics: { "Item Bonus": 2 } },
  feats: [
    ["Toughness", null, "General Feat", 3],
    ["Assurance", "Athletics", "Skill Feat", 2],
    ["Medic Dedication", null, "Archetype Feat", 2],
    ["Holistic Care", null, "Skill Feat", 4],
  ],
  focusPoints: 1,
  focus: { divine: { cha: { focusSpells: ["Lay on Hands"] } } },
  spellCasters: [{ focusPoints: 2, spells: [] }],
};
const exported = (changes) => JSON.stringify({ success: true, build: { ...BUILD, ...changes } });
const sheetFrom = async (changes) => (await pathfinders(exported(changes), "oriel.json"))[0];

describe("a Pathbuilder export", () => {
  test("is added up, whether or not it is under build", async () => {
    const sheet = await sheetFrom({});
    expect(sheet).toEqual({
      name: "Oriel",
      class: "Champion",
      level: 5,
      con: 2,
      maxHp: 75,
      medicine: { rank: "expert", modifier: 15 },
      feats: ["medic"],
      focus: 2,
      focusHealing: "lay-on-hands",
    });
    expect(await pathfinders(JSON.stringify(BUILD), "oriel.json")).toEqual([sheet]);
    expect(await pathfinders(["```json", exported({}), "```"].join("\n"), "Pasted text")).toEqual([sheet]);
  });

  test("says which healing feats are left out", async () => {
    const { drafts } = await reading("pf2e", exported({}), "oriel.json");
    expect(drafts[0].leftOut).toEqual(["Holistic Care, which these rules lack"]);
  });

  test.for([
    [{ abilities: { con: 9, wis: 8 } }, { con: -1, maxHp: 60, medicine: { modifier: 10 } }],
    [{ proficiencies: { medicine: 0 } }, { medicine: null }],
    [{ feats: [["Assurance", "Medicine"], ["Ward Medic"]] }, { feats: ["assurance", "ward-medic"] }],
    [{ feats: [["Assurance", null]] }, { feats: [] }],
    [{ name: "" }, { name: "oriel" }],
    [
      {
        mods: undefined,
        focus: undefined,
        focusPoints: undefined,
        spellCasters: [{ focusPoints: 1, spells: [{ list: ["Lay on Hands"] }] }],
      },
      { medicine: { modifier: 13 }, focus: 1, focusHealing: "lay-on-hands" },
    ],
  ])("with %j has %j", async ([changes, sheet]) => {
    expect(await sheetFrom(changes)).toMatchObject(sheet);
  });

  test("that is unfinished is asked for its hit points", async () => {
    await expect(sheetFrom({ attributes: { ancestryhp: 0, classhp: 0 } })).rejects.toThrow("maxHp: the build lacks");
  });

  test("after a level-up keeps the damage, wounded and the timers", async () => {
    const { bring, play, worldNow } = campaign();
    await bring(exported({}));
    await play({ do: "set", who: "Oriel", hp: 45, wounded: 1, immuneFor: 30, focusSpent: 1, spells: { "heal-1": 1 } });
    await bring(exported({ level: 7, proficiencies: { medicine: 6 }, feats: [["Continual Recovery"]] }));
    expect((await worldNow()).characters).toMatchObject([
      {
        ...{ level: 7, maxHp: 101, medicine: { rank: "master", modifier: 19 }, feats: ["continual-recovery"] },
        ...{ focusHealing: "lay-on-hands", hp: 71, wounded: 1, immuneFor: 30, focusSpent: 1, spells: { "heal-1": 1 } },
      },
    ]);
  });
});

const draftFrom = async (changes) => (await reading("pf2e", exported(changes), "oriel.json")).drafts[0];
const feats = (...names) => ({ feats: names.map((name) => [name].flat()) });
const ranks = (byRank) => Object.entries(byRank).map(([spellLevel, list]) => ({ spellLevel: +spellLevel, list }));
const caster = (name, spells, more = {}) => ({ name, spellcastingType: "prepared", spells: ranks(spells), ...more });
const sorcerer = caster("Sorcerer", { 1: ["Heal"] }, { spellcastingType: "spontaneous", perDay: [5, 4, 4, 3, 0] });

describe("how a Pathbuilder character heals", () => {
  test.for([
    ["focus-spell", { sheet: { focusHealing: "life-boost", spells: { "soothe-3": 1 } } }],
    ["kineticist", { sheet: { feats: ["oceans-balm"] } }],
    ["class-healer", { sheet: { medicine: { rank: "expert", modifier: 13 } } }],
    [
      "gear",
      { sheet: { medicine: { modifier: 14 } }, carries: { coin: 73.19, potions: { "lesser-healing-potion": 3 } } },
    ],
    ["lay-on-hands", { sheet: { focusHealing: "lay-on-hands" } }],
    ["old-focus", { sheet: { focus: 2 }, guessed: [] }],
    ["undead", { sheet: { undead: true }, leftOut: [] }],
  ])("%s.json", async ([name, draft]) => {
    expect((await reading("pf2e", fixture(name), "a.json")).drafts).toMatchObject([draft]);
  });

  test.for([
    [
      { ...feats("Natural Medicine"), proficiencies: { medicine: 2, nature: 6 } },
      { rank: "master", modifier: 15 },
    ],
    [
      { ...feats("Natural Medicine"), proficiencies: { medicine: 4, nature: 2 } },
      { rank: "expert", modifier: 15 },
    ],
    [{ proficiencies: { medicine: 0, nature: 6, crafting: 6 } }, null],
    [
      { equipment: [["Healer's Tools (Expanded)", 1]], mods: {} },
      { rank: "expert", modifier: 14 },
    ],
    // It has an item bonus already.
    [{ equipment: [["Healer's Toolkit (Expanded)", 1]] }, { rank: "expert", modifier: 15 }],
  ])("with %j their Medicine is %j", async ([changes, medicine]) => {
    expect((await sheetFrom(changes)).medicine).toEqual(medicine);
  });

  test.for([
    [{ spellCasters: [caster("Cleric", { 1: ["Heal", "Bless"], 3: ["Heal", "Heal"] })] }, { "heal-1": 1, "heal-3": 2 }],
    [{ spellCasters: [caster("Witch", { 1: ["Soothe"] }, { prepared: ranks({ 2: ["Soothe"] }) })] }, { "soothe-2": 1 }],
    [{ spellCasters: [sorcerer] }, { "heal-1": 4 }],
    [{ spellCasters: [{ ...sorcerer, innate: true }] }, { "heal-1": 1 }],
    [{ spellCasters: [{ ...sorcerer, spells: ranks({ 2: ["Soothe", "Heal"] }) }] }, { "heal-2": 4 }],
    [
      { spellCasters: [sorcerer], specials: ["Unlimited Signature Spells"] },
      { "heal-1": 4, "heal-2": 4, "heal-3": 3 },
    ],
    [{ specials: ["Healing Font"] }, { "heal-3": 5 }],
    [{ specials: ["Healing Font"], spellCasters: [caster("Cleric Font", { 3: ["Heal", "Heal"] })] }, { "heal-3": 2 }],
    [{ specials: ["Harmful Font"] }, undefined],
    [
      {
        equipment: [
          ["Wand of Heal (2nd-Rank)", 1],
          ["Wand of Mending", 1],
        ],
      },
      { "heal-2": 1 },
    ],
  ])("with %j their spells are %j", async ([changes, spells]) => {
    expect((await sheetFrom(changes)).spells).toEqual(spells);
  });

  test.for([
    [{ specials: ["Forensic Medicine Methodology"], feats: [] }, { feats: ["battle-medicine", "forensic-medicine"] }],
    [feats("Forensic Acumen", "Fresh Produce", "Stitch Flesh"), { feats: ["fresh-produce", "stitch-flesh"] }],
    [{ ...feats("Blessed One Dedication"), focus: {} }, { focusHealing: "lay-on-hands" }],
    [feats(["Basic Lesson", "Lesson of Life"]), { focusHealing: "life-boost" }],
    [{ heritage: "Dhampir" }, { voidHealing: true }],
    [feats("Ghoul Dedication"), { undead: true }],
    [{ specials: ["Healing Font"] }, { refocusesWhileTreating: true }],
  ])("with %j they have %j", async ([changes, sheet]) => {
    expect(await sheetFrom(changes)).toMatchObject(sheet);
  });

  test("an undead bloodline makes nobody undead", async () => {
    expect(await sheetFrom({ specials: ["Undead", "Undead Eidolon"] })).not.toHaveProperty("undead");
  });

  test("drinks and scrolls go to the stock, and only other healing is named", async () => {
    const names = [
      ...["Minor Healing Potion", "Healing Potion (Minor)", "Elixir of Life (True)", "Scroll of Heal (Rank 2)"],
      ...[
        "Scroll of Soothe",
        "Healer's Toolkit",
        "Flask",
        "Darkvision Elixir (Lesser)",
        "Scroll of Fear",
        "Healer's Gloves",
      ],
    ];
    const { carries, leftOut } = await draftFrom({
      feats: [],
      equipment: names.map((name) => [name, 2]),
      weapons: [{ name: "Staff of Healing" }],
      spellCasters: [caster("Witch", { 1: ["Soothe", "Fear"] })],
    });
    expect(carries).toEqual({
      potions: { "minor-healing-potion": 4, "true-elixir-of-life": 2, "scroll-of-heal-2": 2, "scroll-of-soothe-1": 2 },
    });
    expect(leftOut).toEqual([
      "Soothe, for which the file has no slot to spare",
      "Healer's Gloves and Staff of Healing, which these rules lack",
    ]);
  });

  test("a house rule's row is read by its name, and proficiency without level is followed", async () => {
    const otherHealing = {
      "dash-of-herbs": { costs: "nothing", heals: "2d8", every: 10 },
      "vital-beacon": { costs: "spell-slot", heals: "1d10", more: "1d10" },
      "troll-tea": { costs: "item", heals: "5" },
    };
    const { bring, worldNow } = campaign({ options: { otherHealing, proficiencyWithoutLevel: true } });
    const spellCasters = [caster("Druid", { 3: ["Vital Beacon"] })];
    await bring(exported({ ...feats("Dash of Herbs"), spellCasters, equipment: [["Troll Tea", 2]] }));
    expect(await worldNow()).toMatchObject({
      characters: [{ feats: ["dash-of-herbs"], spells: { "vital-beacon-3": 1 }, medicine: { modifier: 10 } }],
      stock: { "troll-tea": 2 },
    });
  });

  test("Medicine that was set by hand outlasts a level-up", async () => {
    const { bring, play, worldNow } = campaign();
    await bring(fixture("class-healer"));
    await play({ do: "set", who: "Pell", medicine: { rank: "master", modifier: 20 } });
    await bring(fixture("class-healer.later"));
    expect((await worldNow()).characters).toMatchObject([{ level: 6, medicine: { rank: "master", modifier: 20 } }]);
  });

  test("a chirurgeon's Medicine follows their file", async () => {
    const { bring, worldNow } = campaign();
    await bring(fixture("class-healer"));
    await bring(fixture("class-healer.later"));
    expect((await worldNow()).characters).toMatchObject([{ medicine: { rank: "expert", modifier: 14 } }]);
  });

  test("goods are counted once, and a hidden character's not at all", async () => {
    const { bring, play, worldNow } = campaign();
    await play({ do: "add", name: "Oriel", maxHp: 75, hidden: true });
    await bring(exported({ money: { gp: 9 }, equipment: [["Scroll of Heal", 1]] }));
    await bring(fixture("gear"));
    await bring(fixture("gear"));
    const { purse, stock } = await worldNow();
    expect([purse, stock]).toEqual([73.19, { "lesser-healing-potion": 3 }]);
  });
});

test.for([
  ["123456\n", "Open https://pathbuilder2e.com/json.php?id=123456, copy"],
  ["https://www.pathbuilder2e.com/json.php?id=123456", "Open https://pathbuilder2e.com/json.php?id=123456, copy"],
  ["https://pathbuilder2e.com/launch.html?build=99999", "This link is not Pathbuilder's export"],
  ['{"success":false,"error":"Invalid ID."}', "no character of that number"],
  ['success\ttrue\nbuild\t\nname\t"Oriel"', "Raw Data"],
  ['{"success":true,"build":{"name":"Or', "cut short"],
])("pasting %j says what to do", async ([text, advice]) => {
  await expect(reading("pf2e", text, "Pasted text")).rejects.toThrow(advice);
});

describe("a roster", () => {
  const expert = { rank: "expert", modifier: 12 };

  test.for([
    ["Medicine,Rank", "+12,Expert", expert],
    ["Medicine,Rank", "12,E", expert],
    ["Medicine", "+12 (expert)", expert],
    ["Medicine", "Expert +12", expert],
    ["Medicine", "+12", { rank: "trained", modifier: 12 }],
    ["Medicine", "+3", undefined],
    ["Medicine,Rank", "+3,Untrained", null],
    ["Medicine,Rank", ",", undefined],
  ])("reads %s of %s", async ([headings, cells, medicine]) => {
    const [sheet] = await pathfinders(`Name,Level,HP,${headings}\nOriel,5,20/53,${cells}\n`);
    expect([sheet.hp, sheet.maxHp, sheet.medicine]).toEqual([20, 53, medicine]);
  });

  test("reads feats, a Constitution score and Lay on Hands as people write them", async () => {
    const table = [
      "| Name | Max HP | Con | Feats | Focus | Focus spell |",
      "| --- | --- | --- | --- | --- | --- |",
      "| Oriel | 53 | 14 | Ward Medic, Assurance (Medicine), Assurance (Athletics), Toughness | 1 | Lay on Hands |",
      "| Fennick | 51 | +1 | Assurance (Stealth) | | |",
    ];
    expect(await pathfinders(table.join("\n"), "party.md")).toMatchObject([
      { con: 2, feats: ["assurance", "ward-medic"], focus: 1, focusHealing: "lay-on-hands" },
      { con: 1, feats: [] },
    ]);
  });

  test.for([
    ["Focus spell", "Life Boost", { sheet: { focusHealing: "life-boost", focus: 1 } }],
    ["Feats", "Ocean’s Balm; Forensic Medicine", { sheet: { feats: ["forensic-medicine", "oceans-balm"] } }],
    [
      "Spells",
      "Soothe (rank 2) x2; Hymn of Healing; Fresh Produce",
      { sheet: { spells: { "soothe-2": 2 }, focusHealing: "hymn-of-healing", feats: ["fresh-produce"] } },
    ],
    ["Spells", "Healing Font (5)", { sheet: { spells: { "heal-3": 5 }, refocusesWhileTreating: true } }],
    ["Undead", "x", { sheet: { undead: true } }],
    ["Negative healing", "yes", { sheet: { voidHealing: true } }],
    ["Ancestry", "Skeleton", { sheet: { undead: true } }],
    ["Ancestry", "Human (Dhampir)", { sheet: { voidHealing: true } }],
    ["Elixirs", "2", { carries: { potions: { "minor-elixir-of-life": 2 } } }],
    ["Elixirs of life", "2 lesser", { carries: { potions: { "lesser-elixir-of-life": 2 } } }],
    [
      "Potions",
      "Elixir of Life, Lesser; 2 lesser; minor elixir x3",
      { carries: { potions: { "lesser-elixir-of-life": 1, "lesser-healing-potion": 2, "minor-elixir-of-life": 3 } } },
    ],
    [
      "Scrolls",
      "Heal (rank 2) x2; soothe",
      { carries: { potions: { "scroll-of-heal-2": 2, "scroll-of-soothe-1": 1 } } },
    ],
  ])("reads %s of %s", async ([heading, cell, draft]) => {
    const { drafts } = await reading("pf2e", `Name,Level,HP,${heading}\nOriel,5,20/53,"${cell}"\n`);
    expect(drafts).toMatchObject([{ ...draft, leftOut: [] }]);
  });

  test("asks about a rank that it cannot read", async () => {
    await expect(pathfinders("Name,Max HP,Medicine,Rank\nOriel,53,12,Good\n")).rejects.toThrow("medicine.rank");
  });
});
