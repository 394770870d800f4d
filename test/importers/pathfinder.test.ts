import { describe, expect, test } from "vitest";
import { previewOf } from "../../src/importers/preview.ts";
import { rulesetCalled } from "../../src/rulesets/index.ts";
import { hosted } from "../support/service.ts";
import { pathfinders, reading } from "./support.ts";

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
    ["Natural Medicine", null, "Skill Feat", 4],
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
      focusHealing: 18,
    });
    expect(await pathfinders(JSON.stringify(BUILD), "oriel.json")).toEqual([sheet]);
  });

  test("says which healing feats are left out", async () => {
    const { drafts } = await reading("pf2e", exported({}), "oriel.json");
    expect(drafts[0].leftOut).toEqual(["Natural Medicine, which these rules lack"]);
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
      { medicine: { modifier: 13 }, focus: 1, focusHealing: 18 },
    ],
  ])("with %j has %j", async ([changes, sheet]) => {
    expect(await sheetFrom(changes)).toMatchObject(sheet);
  });

  test("that is unfinished is asked for its hit points", async () => {
    await expect(sheetFrom({ attributes: { ancestryhp: 0, classhp: 0 } })).rejects.toThrow("maxHp: the build lacks");
  });

  test("after a level-up keeps the damage, wounded and the timers", async () => {
    const { service, id, play } = hosted({ ruleset: "pf2e" });
    const worldNow = async () => (await service.view({ id })).world;
    const bring = async (changes) => {
      const { drafts } = await service.readParty({ id, file: new File([exported(changes)], "oriel.json") });
      await play(previewOf(drafts, { ruleset: rulesetCalled("pf2e"), world: await worldNow() }).action);
    };
    await bring({});
    await play({ do: "set", who: "Oriel", hp: 45, wounded: 1, immuneFor: 30, focusSpent: 1, spells: { "heal-1": 1 } });
    await bring({ level: 7, proficiencies: { medicine: 6 }, feats: [["Continual Recovery"]] });
    expect((await worldNow()).characters).toMatchObject([
      {
        ...{ level: 7, maxHp: 101, medicine: { rank: "master", modifier: 19 }, feats: ["continual-recovery"] },
        ...{ focusHealing: 24, hp: 71, wounded: 1, immuneFor: 30, focusSpent: 1, spells: { "heal-1": 1 } },
      },
    ]);
  });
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
      { con: 2, feats: ["assurance", "ward-medic"], focus: 1, focusHealing: "Lay on Hands" },
      { con: 1, feats: [] },
    ]);
  });

  test("asks about a rank that it cannot read", async () => {
    await expect(pathfinders("Name,Max HP,Medicine,Rank\nOriel,53,12,Good\n")).rejects.toThrow("medicine.rank");
  });
});
