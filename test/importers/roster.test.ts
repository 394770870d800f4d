import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { outcomeOf } from "../../src/core/play.ts";
import { sheetOf } from "../../src/core/sheet.ts";
import { readParty } from "../../src/importers/index.ts";
import { importOf } from "../../src/importers/preview.ts";
import { rosterCsv } from "../../src/importers/roster.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { sample, stories } from "../support/stories.ts";
import { heroes, reading, runners } from "./support.ts";

const PARTY = [
  { name: "Aldric", level: 6, hp: 12, maxHp: 30, con: 15 },
  { name: "Zoë", level: 5, hp: -1, maxHp: 22, con: 9 },
];
const CLEAN = "Name,Level,HP,Max HP,CON\nAldric,6,12,30,15\nZoë,5,-1,22,9\n";
const ROWS = [["Name", "Level", "HP", "Max HP", "CON"], ...PARTY.map(Object.values)];
const workbook = (rows) => writeWorkbook(rows).toBuffer();

async function withSheetXml(change) {
  const parts = unzipSync(await workbook(ROWS));
  const path = "xl/worksheets/sheet1.xml";
  return zipSync({ ...parts, [path]: strToU8(change(strFromU8(parts[path]))) });
}

test.for([
  ["clean", CLEAN],
  ["Excel's UTF-8", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["Excel's Windows-1252", Buffer.from(CLEAN, "latin1")],
  ["Excel's Unicode text", Buffer.from(`\ufeff${CLEAN.replaceAll(",", "\t")}`, "utf16le")],
  ["semicolons under a title", `Our party, at present;;\n\n${CLEAN.replaceAll(",", ";")};;;;\nTotal;;11;52;\n`],
  ["other headings", "con,CHARACTER,Player,lvl,Hit Points\n15 (+1),Aldric,Sam,6th,12/30\n9,Zoë,Kim,5,−1 / 22\n"],
  ["HP beside Current HP", "Name,Level,HP,Current HP,CON\nAldric,6,30,12,15\nZoë,5,22,-1,9\n"],
  ["damage taken", "Name,Level,HP,Damage taken,CON\nAldric,6,30,18,15\nZoë,5,22,23,9\n"],
  ["a header of two rows", "Name,Level,HP,,CON\n,,Cur,Max,\nAldric,6,12,30,15\nZoë,5,-1,22,9\n"],
  ["a second table", "Name,Level,HP,CON\nAldric,6,12/30,15\n,,,\nHirelings,,,\nCON,HP,Name,Lvl\n9,-1/22,Zoë,5\n"],
  ["an empty corner", ",Aldric,Zoë\nLevel,6,5\nHP,12/30,-1/22\nCon,15,9\n"],
  ["characters in columns", "Name,Aldric,Zoë\nLevel,6,5\nHP (current),12,-1\nHP (max),30,22\nCon,15,9\n"],
  [
    "a Markdown table",
    "| Name | Level | HP | CON |\n| --- | --- | --- | --- |\n| Aldric | 6 | 12/30 | 15 |\n| Zoë | 5 | -1/22 | 9 |\n",
  ],
])("a roster reads the same: %s", async ([, contents]) => {
  expect(await heroes(contents)).toEqual(PARTY);
});

test("a workbook reads the same, past a title, a sheet of notes and a million formatted rows", async () => {
  const book = writeWorkbook([
    { sheet: "Notes", data: [["Loot"]] },
    { sheet: "Party", data: [["The party"], [], ...ROWS] },
  ]);
  expect(await heroes(await book.toBuffer(), "party.xlsx")).toEqual(PARTY);
  const formatted = await withSheetXml((xml) =>
    xml.replace("</sheetData>", '<row r="1048576"><c r="XFD1048576" s="0"/></row>$&'),
  );
  expect(await heroes(formatted, "party.xlsx")).toEqual(PARTY);
});

test("Shadowitz cells: decimal commas, lists, injuries and skills", async () => {
  const csv =
    'Name;Ess;Wounds;Injuries;Sorcery;Medicine\nRazor;0,1;3,8;"ribs (serious); burn: light";;0\nWisp;1,745;-;;6/4/5;7\n';
  const { drafts } = await reading("shadowitz", csv);
  expect(drafts.map(({ sheet }) => sheet)).toEqual([
    {
      name: "Razor",
      essence: 0.1,
      wounds: [3, 8],
      injuries: [
        { name: "ribs", level: "serious" },
        { name: "burn", level: "light" },
      ],
    },
    { name: "Wisp", essence: 1.745, sorcery: { pool: 6, method: 4, force: 5 }, medicine: { pool: 7, method: 4 } },
  ]);
  expect(drafts[1].guessed).toMatchObject([{ field: "medicine.method" }]);
});

test("it says what it guessed, what it needs and what it left out", async () => {
  const { drafts, leftOut } = await reading(
    "swords-wizardry",
    'Name,HP,Level,AC,Spells,CSW\nMaud,9,,5,"2x Cure Light Wounds, Bless",1\nOx,,2,,,\n',
  );
  expect(drafts[0]).toMatchObject({
    sheet: { maxHp: 9, spells: { "cure-light-wounds": 2, "cure-serious-wounds": 1 } },
    guessed: [{ field: "maxHp" }],
    leftOut: [expect.stringContaining("Bless")],
  });
  expect([drafts[1].sheet, drafts[1].asks[0].field, leftOut]).toEqual([
    { name: "Ox", level: 2 },
    "maxHp",
    ['party.csv: the column "AC"'],
  ]);
});

describe("what cannot be read with certainty is refused, with its place", () => {
  test.for([
    ["Name,HP\nOx,30-Dec\n", 'party.csv, row 2: hp: "30-Dec" is a date'],
    ["Name,HP\nOx,12/30/2026\n", "is a date"],
    ["Name,HP\nOx,1.000\n", "thousands or a fraction"],
    ["Name,HP,Max HP\nOx,12/30,31\n", "31 here, and 30 in another column"],
    ["Name,HP,Max HP\nOx,31,30\n", "party.csv, row 2: hp: "],
    ["Name,HP,Hit points\nOx,3,3\n", "both mean HP"],
    ["Name,HP\nOx,3,4\n", "more cells than the header"],
    ['Name,HP\n"Ox,3\nMaud,4\n', "quotation mark"],
    ["Name,HP\nOx,3\nOX,4\n", "also in party.csv, row 2"],
    ["Name,HP\n,3\n", "Row 2 has no name"],
    ["Name,HP,Con\nOx,3,+2\n", "looks like a modifier"],
    ["Name,HP,Level\nOx,3,4/3\n", '“Level” must be a number, not "4/3"'],
    ["Name,Essence,Endurance\nRazor,2,3\n", "is one of Swords & Wizardry's"],
    ["Ox,3\n", 'no header row with a "Name" column'],
  ])("%j", async ([csv, message]) => {
    await expect(heroes(csv)).rejects.toThrow(message);
  });

  test("a list of wounds that became a fraction", async () => {
    await expect(runners("Name,Wounds\nRazor,3.8\n")).rejects.toThrow("became a fraction");
  });

  test.for([
    ['<c r="B2" t="e"><v>#REF!</v></c>', "#REF!"],
    ['<c r="B2"><f>1+5</f></c>', "never calculated"],
    ['<c r="XFD2"><v>1</v></c>', "past the limit"],
  ])("the cell %s", async ([cell, message]) => {
    await expect(
      heroes(await withSheetXml((xml) => xml.replace(/<c r="B2".*?<\/c>/, cell)), "party.xlsx"),
    ).rejects.toThrow(message);
  });

  test("a workbook with a date for hit points, one that is cut short, and one that unpacks past the limit", async () => {
    const dated = await workbook([
      ["Name", "HP"],
      ["Ox", { value: new Date(2026, 11, 30, 12), format: "d-mmm" }],
    ]);
    await expect(heroes(dated, "party.xlsx")).rejects.toThrow("is a date");
    await expect(heroes(dated.subarray(0, 900), "party.xlsx")).rejects.toThrow(
      "party.xlsx: This workbook is cut short",
    );
    await expect(heroes(zipSync({ "xl/workbook.xml": new Uint8Array(51 * 2 ** 20) }, { level: 1 }))).rejects.toThrow(
      "Unpacked",
    );
  });
});

test.for(RULESETS.map(({ id }) => id))("a %s party exports to a table that reads back the same", (id) => {
  for (const story of sample(stories(id), 30)) {
    const renamed = [{ do: "set", who: "Ash", name: '=1+1, "Ash"' }];
    const { ruleset, world } = playScenario({ ...story, actions: [...story.actions, ...renamed] });
    const empty = { ...world, characters: [] };
    const { drafts } = readParty("party.csv", Buffer.from(rosterCsv(ruleset, world)), ruleset, empty);
    const back = outcomeOf(ruleset, empty, importOf(drafts)).world;
    const sheetsOf = (one) => one.characters.map((character) => sheetOf({ ruleset, world: one }, character));
    expect(sheetsOf(back)).toEqual(sheetsOf(world));
  }
});

test("a class is read as the rules know it", async () => {
  const { drafts } = await reading(
    "swords-wizardry",
    "Name,HP,Class,Diseases\nA,1/1,Cleric 5,No\nB,1/1,Dwarf Clr,\nC,1/1,Anti-paladin,\n",
  );
  expect(drafts.map(({ sheet, guessed }) => [sheet.class, sheet.level, sheet.diseases, guessed.length])).toEqual([
    ["Cleric", 5, [], 0],
    ["cleric", undefined, undefined, 1],
    ["Anti-paladin", undefined, undefined, 0],
  ]);
});

test("Shadowrun's own columns give guesses", async () => {
  const { drafts } = await reading(
    "shadowitz",
    "Name,Body,Wounds,Place,Lifestyle\nA,7,6/10,Loft,Medium\nB,,0/10,Hospital,\n",
  );
  expect(drafts.map(({ sheet }) => [sheet.endurance, sheet.wounds])).toEqual([
    [4, [6]],
    [undefined, []],
  ]);
  expect(importOf(drafts).places).toEqual([
    { name: "Loft", lifestyle: "middle" },
    { name: "Hospital", lifestyle: "hospital" },
  ]);
});

test("of several sheets, the party's is read, and another can be chosen", async () => {
  const data = (name) => [
    ["Name", "HP"],
    [name, 5],
  ];
  const book = await writeWorkbook([
    { sheet: "Monsters", data: data("Owlbear") },
    { sheet: "Current", data: data("Ox") },
  ]).toBuffer();
  const { ruleset, world } = playScenario({ ruleset: "swords-wizardry" });
  const first = (sheet) => readParty("a.xlsx", book, ruleset, world, sheet).drafts[0].sheet.name;
  expect([first(), first("monsters")]).toEqual(["Ox", "Owlbear"]);
});
