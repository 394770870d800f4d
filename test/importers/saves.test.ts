// The saves here are synthetic: small ones of our own, with the fields that each tool writes.
import { describe, expect, test } from "vitest";
import { namesIn, reading } from "./support.ts";

const draft = async (...parts) => (await reading(...parts)).drafts[0];

const tags = (fields) =>
  Object.entries(fields)
    .map(([tag, value]) =>
      [value]
        .flat()
        .map((one) => `<${tag}>${typeof one === "object" ? tags(one) : one}</${tag}>`)
        .join(""),
    )
    .join("");

describe("Chummer", () => {
  const save = (fields) =>
    `\ufeff<?xml version="1.0"?>${tags({
      character: {
        name: "Ren&#233;e",
        alias: "",
        totaless: "4,35",
        magenabled: "True",
        attributes: {
          attribute: [
            { name: "BOD", totalvalue: 5 },
            { name: "MAG", totalvalue: 4 },
          ],
        },
        spells: { spell: { name: "Heal" } },
        vehicles: { vehicle: { physicalcmfilled: 3 } },
        ...fields,
      },
    })}`;
  const read = (contents) => draft("shadowitz", contents, "runner.chum5");
  const newskills = {
    skills: {
      skill: [
        { suid: "47cb1e8b-c285-4c54-9aaa-75305ad6dd4f", base: 5, karma: 1 },
        { name: "Medicine", isknowledge: "True", base: 9 },
        { suid: "c4367a39-4065-4b1d-aa62-e9dce377e452", base: 2, karma: 0 },
      ],
    },
    groups: {
      group: [
        { name: "Biotech", base: 2, karma: 1 },
        { name: "Sorcery", base: 0, karma: 0 },
      ],
    },
  };
  const improvement = (improvementttype, improvedname, enabled) => ({
    improvementttype,
    improvedname,
    enabled,
    val: 2,
  });
  const improvements = {
    improvement: [
      improvement("SkillBase", "Spellcasting", "True"),
      improvement("SkillGroupLevel", "Sorcery", 1),
      improvement("SkillLevel", "Spellcasting", "False"),
      improvement("Skill", "First Aid", "True"),
    ],
  };

  test("ratings are summed from skills, groups and improvements", async () => {
    const lifestyles = { lifestyle: [{ baselifestyle: "Bolt Hole" }, { baselifestyle: "Medium" }] };
    const { sheet, guessed, suggestedPlace } = await read(save({ newskills, improvements, lifestyles }));
    expect(sheet).toEqual({
      name: "Renée",
      essence: 4.35,
      endurance: 3,
      wounds: [],
      medicine: { pool: 4, method: 4 },
      sorcery: { pool: 6, method: 4, force: 4 },
    });
    expect([guessed.map(({ field }) => field), suggestedPlace.lifestyle]).toEqual([
      ["medicine", "sorcery", "endurance"],
      "middle",
    ]);
  });

  test("an old save in UTF-16 has its ratings stored, and a mundane has no sorcery", async () => {
    const skills = {
      skill: [
        { name: "Medicine", knowledge: "True", rating: 9 },
        { name: "Medicine", knowledge: "False", rating: 3, totalvalue: 8 },
      ],
    };
    const { sheet } = await read(
      Buffer.from(save({ alias: "007", magenabled: "False", physicalcmfilled: 12, skills }), "utf16le"),
    );
    expect(sheet).toEqual({ name: "007", essence: 4.35, endurance: 3, wounds: [10], medicine: { pool: 3, method: 4 } });
  });

  test("an activesoft counts, up to the skillwires' rating, and an alchemical Heal does not", async () => {
    const soft = { ...improvement("Activesoft", "First Aid", "True"), val: 5 };
    const wires = { ...improvement("Skillwire", "", "True"), val: 3 };
    const spells = { spell: { name: "Heal", alchemical: "True" } };
    const sheetWith = async (...improvement) => (await read(save({ spells, improvements: { improvement } }))).sheet;
    expect((await sheetWith(soft, { ...wires, val: 6 })).medicine.pool).toBe(5);
    expect((await sheetWith(soft, wires)).medicine.pool).toBe(3);
    expect(await sheetWith({ ...soft, enabled: "False" }, wires)).toEqual({
      name: "Renée",
      essence: 4.35,
      endurance: 3,
      wounds: [],
    });
  });

  test("an old save's lifestyle goes by its name", async () => {
    const { suggestedPlace } = await read(save({ lifestyles: { lifestyle: { name: "High" } } }));
    expect(suggestedPlace).toEqual({ name: "Renée's place", lifestyle: "high" });
  });

  test.for([
    '<?xml version="1.0"?><characters><character><name>A</name><attributes>0</attributes></character></characters>',
    '{ "?xml": { "@version": "1.0" }, "characters": { "character": { "name": "A" } } }',
  ])("an export is refused, and the save asked for: %s", async (contents) => {
    await expect(read(contents)).rejects.toThrow("Chummer's export. The .chum5 save");
  });

  test("a large portrait is no obstacle, and a file past the limit is", async () => {
    expect((await read(save({ mugshots: { mugshot: "A".repeat(6 * 2 ** 20) } }))).sheet.name).toBe("Renée");
    await expect(read(Buffer.alloc(50 * 2 ** 20 + 1))).rejects.toThrow("limit of 50 MiB");
  });

  test("a save that is cut off, or is for the other ruleset, is refused", async () => {
    await expect(read(save({}).slice(0, -30))).rejects.toThrow("runner.chum5: This file is cut short");
    await expect(draft("swords-wizardry", save({}), "runner.chum5")).rejects.toThrow("is for Shadowitz");
  });
});

describe("Foundry", () => {
  const read = (actor) => draft("swords-wizardry", JSON.stringify({ name: "Maud", ...actor }), "actor.json");
  const scores = { con: { value: 13 }, int: { value: "12" }, wis: { value: 0 } };

  test("Swords & Wizardry, where a blank score or save is left to its default", async () => {
    const system = {
      hp: { value: 0, max: 9 },
      abilities: scores,
      level: { value: 3 },
      class: "Cleric",
      save: { value: null },
    };
    expect((await read({ system })).sheet).toEqual({
      name: "Maud",
      hp: 0,
      maxHp: 9,
      con: 13,
      int: 12,
      level: 3,
      class: "Cleric",
    });
  });

  test("Old-School Essentials before Foundry 10, whose save already has the class's edge", async () => {
    const data = {
      hp: { value: 4, max: 9 },
      scores,
      details: { level: 2, class: "Cleric" },
      saves: { death: { value: 11 } },
    };
    expect((await read({ data })).sheet).toMatchObject({
      hp: 4,
      maxHp: 9,
      con: 13,
      level: 2,
      save: 11,
      poisonBonus: 0,
    });
  });

  const actor = (_id, name, value) => ({ _id, name, data: { hp: { value, max: 9 }, saves: { death: { value: 12 } } } });

  test("a .db file has an actor on each line, and later lines replace or delete earlier ones", async () => {
    const lines = [
      actor(1, "Odo", 9),
      actor(2, "Gone", 9),
      { _id: 3, name: "Rope", data: { saves: { death: 1 } } },
      actor(1, "Odo", 5),
      { _id: 2, $$deleted: true },
      actor(4, "Pell", 7),
    ];
    const { drafts, leftOut } = await reading(
      "swords-wizardry",
      lines.map((line) => `${JSON.stringify(line)}\r\n`).join(""),
    );
    expect(drafts).toMatchObject([{ sheet: { name: "Odo", hp: 5 } }, { sheet: { name: "Pell", hp: 7 } }]);
    expect(leftOut).toEqual([expect.stringContaining("no hit points")]);
  });

  test("Old school reads both systems, and only the fields that it has", async () => {
    const hp = { value: 4, max: 9 };
    for (const system of [
      { hp, scores, details: { level: 2, class: "Cleric" }, saves: { death: { value: 11 } } },
      { hp, abilities: scores, level: { value: 2 }, class: "Cleric", save: { value: 14 } },
    ]) {
      const { sheet } = await draft("old-school", JSON.stringify({ name: "Maud", system }), "actor.json");
      expect(sheet).toEqual({ name: "Maud", hp: 4, maxHp: 9, level: 2, class: "Cleric" });
    }
  });

  test("a list of actors is read", async () => {
    const both = JSON.stringify([actor(1, "Odo", 5), actor(2, "Pell", 7)], null, 1);
    expect(namesIn(await reading("swords-wizardry", both))).toEqual(["Odo", "Pell"]);
  });

  test.for([null, "", undefined])("current hit points of %j are a guess", async (value) => {
    expect(await read(actor(1, "Odo", value))).toMatchObject({ sheet: { hp: 9 }, guessed: [{ field: "hp" }] });
  });

  test("a pack is refused, with what to do", async () => {
    for (const name of ["000005.ldb", "000003.log"])
      await expect(draft("swords-wizardry", '\0 (!actors!odo\x01\0\0{"name":"Odo"}', name)).rejects.toThrow(
        "Export Data",
      );
  });

  test("0 of 0 hit points are asked for, and another system is refused", async () => {
    const { sheet, asks } = await read({ system: { hp: { value: 0, max: 0 }, save: { value: 14 } } });
    expect([sheet, asks[0].field]).toEqual([{ name: "Maud", save: 14 }, "maxHp"]);
    await expect(read({ system: {}, _stats: { systemId: "dnd5e" } })).rejects.toThrow('"dnd5e"');
  });
});

test.for([
  ["swords-wizardry", '{ "Tracker.Characters": "[]" }', /reads a roster \(.*\) or a Foundry actor/],
  ["shadowitz", "[1, 2]", /reads a roster \(.*\) or a Chummer save/],
  ["shadowitz", "<root><character /></root>", "XML is in no format that is read"],
  ["shadowitz", "\x89PNG\0\0\0", "not plain text, and is in no format"],
  ["shadowitz", '{ "name": "Odo", "system": {} }', "A Foundry actor is for Swords & Wizardry or Old school"],
])("%s refuses %j, and says what it reads", async ([id, contents, message]) => {
  await expect(reading(id, contents, contents.startsWith("[") ? "a.json" : "a")).rejects.toThrow(message);
});
