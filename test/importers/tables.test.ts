// Which rows of a file are characters, and which are not.
import { describe, expect, test } from "vitest";
import { heroes, namesIn, reading, runners } from "./support.ts";

const SW = "swords-wizardry";

describe("totals", () => {
  const party = "Name,Class,Level,HP\nOdo,fighter,1,9\nPell,thief,3,4\n";

  test.for(["Sum,monk,3,5/11", "Total,monk,4,13", "Average,,7,2/20", "Mean,,,5", "Sum of Fears,,4,13"])(
    "%s is a character",
    async (row) => {
      expect(namesIn(await reading(SW, party + row))).toEqual(["Odo", "Pell", row.split(",")[0]]);
    },
  );

  test.for([
    "Sum,,4,13",
    "TOTAL,,,13",
    "Total,,,15",
    "Average,,2,6.5",
    "Party total,,,99",
    "Total:,,,1",
    ",Total,4,13",
    "Total,,,",
  ])("%s is left out, and listed", async (row) => {
    const read = await reading(SW, party + row);
    expect([namesIn(read), read.leftOut]).toEqual([["Odo", "Pell"], [expect.stringContaining("row 4")]]);
  });
});

describe("headings", () => {
  test.for([
    "Party Member Name",
    "Adventurer",
    "Name of character",
    "PlayerCharacter",
    "Name / Alias",
    "Hero's name",
    "Toon name",
    "Names",
  ])("%s stands over names", async (heading) => {
    expect(namesIn(await reading(SW, `Player name,${heading},HP\nSam,Odo,9\n`))).toEqual(["Odo"]);
  });

  test.for([
    ["Creature,AC,HD\nWolf,7,2\nHero,4,4\nOgre,5,4\n", '"Creature", "AC" and "HD"'],
    ["Creature,Size\nWolf,small\nHero,tall\nOgre,huge\n", '"Creature" and "Size"'],
    ["Our party\n\nPlayer name;Level;HP\nSam;1;4\n", '"Player name", "Level" and "HP"'],
  ])("%j has no name among its columns", async ([csv, columns]) => {
    await expect(heroes(csv)).rejects.toThrow(`no name among the columns ${columns}`);
  });

  test("a character whose name and class read as headings is no header", async () => {
    expect(namesIn(await reading(SW, "Name,Class,HP\nOdo,thief,4\nHero,Healer,5\nPell,monk,6\n"))).toHaveLength(3);
  });
});

describe("several tables", () => {
  const party = "Name,Metatype,Role,Essence\nKestrel,Elf,Face,5\nMortar,Troll,Muscle,2\n";
  const markdown = (csv) =>
    csv.replace(/^(.+)$/gm, (line) => `| ${line.replaceAll(",", " | ")} |`).replace("\n", "\n|---|---|\n");

  test.for([
    ["in Markdown", `${markdown(party)}\n## Stash\n\n${markdown("Trinket,Holder\nGrapple gun,Mortar\n")}`],
    ["in Markdown, before it", `${markdown("Name,Owes\nFixer,Mortar\n")}\n${markdown(party)}`],
    ["after a gap", `${party}\nTrinket,Holder\nGrapple gun,Mortar\n`],
    ["under a title", `${party},,,\nStash,,,\nItem,Holder,,\nGrapple gun,Mortar,,\n`],
    ["with a name column", `${party},,,\nName,Location,,\nFixer,Docks,,\n`],
    ["with a word over the figures", `${party},,,\nDebt,To,Due,Amount\nRent,Landlord,May,5\n`],
  ])("another table %s is left out, and listed", async ([, text]) => {
    const read = await reading("shadowitz", text);
    expect(namesIn(read)).toEqual(["Kestrel", "Mortar"]);
    expect(read.leftOut).toContainEqual(expect.stringContaining("which is no roster"));
  });

  test("a gap alone does not end a roster", async () => {
    expect(namesIn(await reading("shadowitz", `${party},,,\nWisp,Elf,Mage,\nDoc,Ork,Medic,\n`))).toHaveLength(4);
  });

  test("a roster above one with more columns is read too", async () => {
    expect(namesIn(await reading(SW, "Name,HP\nOdo,5\n\nName,Level,HP\nPell,1,4\n"))).toEqual(["Odo", "Pell"]);
  });

  test("a table is found after any amount of prose", async () => {
    const prose = 'Turn: "the party, weary; presses on.\n\n'.repeat(300);
    for (const table of ["Name,HP\nOdo,5/9\n", markdown("Name,HP\nOdo,5/9\n")])
      expect(await heroes((table.includes("|") ? prose : prose.replaceAll('"', "")) + table)).toEqual([
        { name: "Odo", hp: 5, maxHp: 9 },
      ]);
  });
});

test("quotation marks inside a cell are text", async () => {
  const csv = 'Name,Essence,Notes\nRazor,2,6\'2" tall\nDoc,3,"Ace" of spades\n"Wisp" Lee,4, "x, ""y"""\n';
  expect(await runners(csv)).toEqual([
    { name: "Razor", essence: 2 },
    { name: "Doc", essence: 3 },
    { name: '"Wisp" Lee', essence: 4 },
  ]);
});

test("Markdown's links, emphasis and escapes are read as they are shown", async () => {
  const table =
    'Name | HP | Notes\n:-- | --: | --\n[[People/Odo]] | ~~9~~ 5/9 | a \\| b\n[[y|Ysolde]] | **7**/7 |\n[_Pell_](p.md) | `4/4` | "x\n';
  expect(await heroes(table, "notes.md")).toEqual([
    { name: "Odo", hp: 5, maxHp: 9 },
    { name: "Ysolde", hp: 7, maxHp: 7 },
    { name: "Pell", hp: 4, maxHp: 4 },
  ]);
});

describe("a note's front matter", () => {
  const FIELDS = "class: Cleric\nlevel: 3\nhp: 9\nmax_hp: 14";

  test.for([
    ["plain", `---\nname: Ysolde\n${FIELDS}\n---\n# Bees\n`, "a.md"],
    ["from Windows", `\ufeff---\nName: "Ysolde"\n${FIELDS}\n...\n`.replaceAll("\n", "\r\n"), "a.md"],
    ["named by its heading", `---\nplayer: Sam\nname:\n${FIELDS}\n---\nSee below.\n# Ysolde\n`, "a.md"],
    ["named by its file", `---\ntags: [pc]\n${FIELDS}\n---\nShe keeps bees.\n## Gear\n`, "vault/Ysolde.md"],
    [
      "nested",
      "---\nclass: [[Cleric]]\nstats: { level: 3 }\nhp:\n  current: 9\n  max: 14\npet: { name: Bee, hp: 1 }\n---",
      "Ysolde.md",
    ],
    ["over a table of spells", `---\n${FIELDS}\n---\n| Name | Level |\n|-|-|\n| Bless | 2 |\n`, "Ysolde.md"],
  ])("%s", async ([, note, name]) => {
    expect(await heroes(note, name)).toEqual([{ name: "Ysolde", class: "Cleric", level: 3, hp: 9, maxHp: 14 }]);
  });

  test("lists and tables are read", async () => {
    for (const spells of ["[CLW, CLW]", "{ cure light wounds: 2 }"])
      expect(await heroes(`---\nhp: 4/4\nspells: ${spells}\n---`)).toMatchObject([
        { spells: { "cure-light-wounds": 2 } },
      ]);
  });

  test("gives way to a roster, and is refused where it is of no character", async () => {
    const top = "---\ntags: [session]\nlevel: 3\n---\n";
    expect(namesIn(await reading(SW, `${top}| Name | HP |\n|-|-|\n| Odo | 5 |\n`))).toEqual(["Odo"]);
    await expect(heroes("---\ntags: [session]\n---\nRain.")).rejects.toThrow('Among the properties "tags"');
    await expect(heroes("---\nhp: [9\n---\n")).rejects.toThrow("not valid YAML");
  });
});

test("a million empty rows are no obstacle, and too many cells are past the limit", async () => {
  expect(await heroes(`Name,HP\nOdo,5/9\n${",\r\n".repeat(1_048_574)}`)).toHaveLength(1);
  await expect(heroes(`Name,HP\n${"a,".repeat(510_000)}`)).rejects.toThrow("limit of 500,000 cells");
});

test("one place that is typed in several ways is one place", async () => {
  const sheets = await runners("Name,Place\nA,Loft\nB,loft.\nC,Ｌｏｆｔ\nD,home.\n");
  expect(sheets.map(({ place }) => place)).toEqual(["Loft", "Loft", "Loft", "Home"]);
});
