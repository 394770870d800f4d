import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { heroes, namesIn, reading, runners } from "./support.ts";

const SW = "swords-wizardry";
const ANN = { name: "Ann", class: "cleric", hp: 3, maxHp: 12 };
const fixture = (name) => readFileSync(`test/fixtures/workbooks/${name}.xlsx`);

const cell = (value) =>
  typeof value === "number"
    ? `<c><v>${value}</v></c>`
    : value.startsWith("<")
      ? value
      : `<c t="inlineStr"><is><t>${value}</t></is></c>`;

/** A sheet is its rows, or `{ rows, state, before, after }`, with XML to stand around them. */
function workbook(...given) {
  const sheets = given.map((sheet) => (Array.isArray(sheet) ? { rows: sheet } : sheet));
  const each = (write) => sheets.map(write).join("");
  const parts = {
    "xl/workbook.xml": `<workbook><sheets>${each(({ state = "visible" }, at) => `<sheet name="S${at}" state="${state}" r:id="r${at}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, at) => `<Relationship Id="r${at}" Type="a/worksheet" Target="/xl/s${at}.xml"/>`)}<Relationship Id="s" Type="a/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml":
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0 &quot;hp&quot;;[Red]0"/></numFmts><cellXfs><xf numFmtId="164"/><xf numFmtId="16"/><xf numFmtId="9"/></cellXfs></styleSheet>',
  };
  for (const [at, { rows, before = "", after = "" }] of sheets.entries()) {
    const data = rows.map((row) => `<row>${row.map(cell).join("")}</row>`).join("");
    parts[`xl/s${at}.xml`] = `<x:worksheet>${before}<x:sheetData>${data}</x:sheetData>${after}</x:worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

const merged = (rows, ...ranges) =>
  workbook({ rows, after: ranges.map((ref) => `<mergeCell ref="${ref}"/>`).join("") });

test.for(["chartsheet", "no-cell-refs", "other-sheet-bad-date"])("%s is no obstacle", async (name) => {
  expect(await heroes(fixture(name))).toEqual([ANN]);
});

test("a sheet that is damaged or huge does not stop another", async () => {
  const roster = [
    ["Name", "HP"],
    ["Ann", "3/12"],
  ];
  const { drafts, leftOut } = await reading(SW, workbook([["<c><v>1</c>"]], [['<c r="A900000"><v>1</v></c>']], roster));
  expect([drafts.length, leftOut]).toEqual([1, ["S0", "S1"].map((sheet) => expect.stringContaining(sheet))]);
});

test("text in runs is joined, without its phonetic guide", async () => {
  const name =
    '<c t="inlineStr"><is><r><t xml:space="preserve">Ann </t></r><r><t>&amp;_x000D_Bee</t></r><rPh><t>an</t></rPh></is></c>';
  expect(
    namesIn(
      await reading(
        SW,
        workbook([
          ["Name", "HP"],
          [name, 3],
        ]),
      ),
    ),
  ).toEqual(["Ann & Bee"]);
});

describe("what is hidden is left out, and listed", () => {
  test.for([
    ["hidden-sheet", 'the hidden sheet "Old party"'],
    ["hidden-row", 'the hidden row 3, "HiddenRow"'],
  ])("%s", async ([name, listed]) => {
    const { drafts, leftOut } = await reading(SW, fixture(name));
    expect([drafts.map(({ sheet }) => sheet), leftOut]).toEqual([[ANN], [`party.csv: ${listed}`]]);
  });

  test("a column, unless it keeps someone from the players", async () => {
    const rows = [
      ["Name", "HP", "Hidden", "HP"],
      ["Ann", 1, "yes", "3/12"],
    ];
    const { drafts, leftOut } = await reading(SW, workbook({ rows, before: '<col min="2" max="3" hidden="true"/>' }));
    expect([drafts[0].sheet, leftOut]).toEqual([
      { name: "Ann", hp: 3, maxHp: 12, hidden: true },
      ['party.csv: the hidden column B, "HP"'],
    ]);
  });

  test("the only roster, which can still be chosen by name", async () => {
    const book = workbook([["Notes"]], {
      state: "hidden",
      rows: [
        ["Name", "HP"],
        ["Ann", 3],
      ],
    });
    await expect(reading(SW, book)).rejects.toThrow('the hidden sheet "S1"');
    expect(namesIn(await reading(SW, book, "a.xlsx", "S1"))).toEqual(["Ann"]);
  });
});

describe("merged cells", () => {
  test("down a column count in each row", async () => {
    expect((await heroes(fixture("merged-place"))).map(({ place }) => place)).toEqual(["Temple", "Temple", "Temple"]);
  });

  test("along a row count in each column, or make a title", async () => {
    const rows = [["Name", "HP", ""], ["", "Now", "Max"], ["Ann", 12], ["The rearguard"], ["Bob", 4, 9]];
    expect(await heroes(merged(rows, "A1:A2", "B1:C1", "B3:C3", "A4:C4"))).toEqual([
      { name: "Ann", hp: 12, maxHp: 12 },
      { name: "Bob", hp: 4, maxHp: 9 },
    ]);
  });

  test("count for each character, where those stand in columns", async () => {
    const rows = [
      ["Name", "Ann", "Bob"],
      ["Place", "Temple"],
      ["HP", 3, 4],
    ];
    expect(await heroes(merged(rows, "B2:C2"))).toMatchObject([{ place: "Temple" }, { place: "Temple" }]);
  });

  test("give one name several rows", async () => {
    const rows = [
      ["Name", "Essence", "Wounds"],
      ["Razor", 2, 3],
      ["", "", 8],
      ["Doc", 5],
    ];
    expect(await runners(merged(rows, "A2:A3", "B2:B3"))).toEqual([
      { name: "Razor", essence: 2, wounds: [3, 8] },
      { name: "Doc", essence: 5 },
    ]);
  });
});

describe("what a cell does not really hold is asked for", () => {
  const asked = ({ drafts }) => drafts.map(({ asks }) => asks.map(({ field }) => field).join());

  test("a shared formula with no result, and one with a placeholder", async () => {
    expect(asked(await reading(SW, fixture("shared-formula")))).toEqual(["hp", "hp"]);
    expect(asked(await reading(SW, fixture("placeholder-formula")))).toEqual(["hp"]);
  });

  test.for([
    ["Class", '<c t="str"><f>A1</f></c>', "class"],
    ["Place", '<c t="e"><f>A1</f><v>#N/A</v></c>', "place"],
    ["Damage taken", "<c><f>1+2</f><v/></c>", "hp"],
    ["HP", '<c s="1"><v>46386</v></c>', "hp"],
    ["HP", '<c s="2"><v>1</v></c>', "hp"],
    ["HP", "<c><f>12-12</f><v>0</v></c>", ""],
    ["Class", '<c t="str"><f>""</f><v></v></c>', ""],
  ])("%s as %s", async ([heading, xml, field]) => {
    expect(
      asked(
        await reading(
          SW,
          workbook([
            ["Name", "Max HP", heading],
            ["Ann", 12, xml],
          ]),
        ),
      ),
    ).toEqual([field]);
  });
});
