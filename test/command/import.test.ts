import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BIN, campaignOf, convalesce, json, saved } from "../support/command.ts";
import { long } from "../support/effort.ts";
import { days, maud, realm } from "../support/table.ts";

test("--json gives characters as a scenario has them", () => {
  const { characters, places, ruleset } = json(
    "import",
    saved("a.csv", "Name,Wounds,Place\nRazor,3 8,Squat\n"),
    "--ruleset",
    "shadowitz",
  );
  const scenario = saved("a.json", JSON.stringify({ ruleset, characters, places }));
  expect(json("run", scenario).characters).toMatchObject([{ name: "Razor", wounds: [3, 8], place: "Squat" }]);
});

test("importing again updates the sheet, keeps the recovery, and is one step to undo", () => {
  const path = campaignOf(realm({ hp: 50 }, [maud("care"), days(3)]));
  const before = json("show", path).characters;
  const roster = saved("party.csv", "Name,HP,Place\nox,110/110,Away\nNew,3/9,Cellar\n");
  expect(json("import", roster, "--into", path).characters).toMatchObject([
    { name: "Ox", maxHp: 110, hp: 66, restDays: 3, place: "Here" },
    { name: "Maud" },
    { name: "New", hp: 3, place: "Cellar" },
  ]);
  expect(json("undo", path).characters).toEqual(before);
});

test("one bad or unfinished character stops the whole import, until --set mends it", () => {
  const path = campaignOf(realm({}));
  const files = [saved("a.csv", "Name,HP\nGood,5\n"), saved("b.csv", "Name,Level\nDr. Blank,2\n")];
  expect(convalesce("import", ...files, "--into", path)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Dr. Blank needs maxHp"),
  });
  expect(json("show", path).characters).toHaveLength(2);
  expect(json("import", ...files, "--into", path, "--set", "Dr. Blank.max hp=7").characters[3]).toMatchObject({
    hp: 7,
  });
  expect(convalesce("roster", path).stdout).toContain("Dr. Blank,Here,fighter,2,7,7,");
});

test("--set reads spells as a roster's cell has them, and guesses no rank", () => {
  const words = ["import", saved("a.csv", "Name,Level,HP\nKyra,5,30\n"), "--ruleset", "treat-wounds", "--set"];
  const [kyra] = json(...words, "spells=Heal (rank 2) x3; 1st-rank soothe").characters;
  expect(kyra.spells).toEqual({ "heal-2": 3, "soothe-1": 1 });
  expect(convalesce(...words, "spells=Heal x4")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Heal x4"),
  });
});

test("a table with less in it takes nothing from someone who is in the party", () => {
  const path = campaignOf(realm({ hp: 50 }));
  const roster = saved("party.csv", "Name,HP,Spells\nOx,3,\nMaud,,2/2/1\nLoot,,\n");
  expect(json("import", roster, "--into", path, "--skip", "loot").characters).toMatchObject([
    { hp: 50, maxHp: 100 },
    { maxHp: 20 },
  ]);
  expect(convalesce("show", path).stdout).toContain("Cure light wounds: 3 of 3 left");
});

test("the preview says what will change, by the fields' titles", () => {
  const path = campaignOf({ ruleset: "swords-wizardry" });
  convalesce("import", saved("a.csv", "Name,HP,Level\nOdo,6,1\nPell,4/4,1\n"), "--into", path);
  const next = saved("b.csv", "Name,HP,Spells\nOdo,13,\nPell,7,\nYsolde,5/9,CLW\n");
  const { stdout } = convalesce("import", next, "--into", path, "--dry-run");
  expect(stdout).toMatch(/changes +Max HP: 6 → 13/);
  expect(stdout).toMatch(/kept +max HP 4, over the file's guess of 7. To take that: --set "Pell.maxHp=7"/);
  expect(stdout).toMatch(/not given +so class fighter/);
});

test("a newcomer can be hidden and renamed, and is then matched by the file's name", () => {
  const path = campaignOf({ ruleset: "swords-wizardry" });
  const file = saved("a.csv", "Name,HP,Hidden\nCount,5/9,no\n");
  convalesce("import", file, "--into", path, "--set", "Count.name=Stranger", "--hide", "Count");
  convalesce("import", file, "--into", path);
  expect(json("roster", path).characters).toMatchObject([{ name: "Stranger", hp: 5, hidden: true }]);
});

test("two characters of one name are both read, once one is renamed", () => {
  const files = ["3/9", "4/9"].map((hp) => saved("guard.csv", `Name,HP\nGuard,${hp}\n`));
  const words = ["import", ...files, "--ruleset", "swords-wizardry"];
  expect(convalesce(...words)).toMatchObject({ status: 1, stderr: expect.stringContaining("names must differ") });
  expect(json(...words, "--set", "Guard.name=Al").characters).toMatchObject([
    { name: "Al", hp: 3 },
    { name: "Guard", hp: 4 },
  ]);
});

test("a spreadsheet neither splits a cell at its semicolon, nor takes a name for a number", () => {
  const path = campaignOf({ ruleset: "shadowitz", characters: [{ name: "007", wounds: [3, 8] }] });
  convalesce("do", path, "note", "text=rain; fog");
  expect(convalesce("roster", path).stdout).toMatch(/"'007",.*,"3; 8",/);
  expect(convalesce("log", path, "--format", "csv").stdout).toMatch(/"[^",]*rain; fog[^",]*"/);
});

long.for([
  ["cells", "Name,HP\n", "1,", "1", 1],
  ["one cell", "Name,HP,Notes\nOx,3,", "é ", "", 0],
  ["JSON", "[", "{},", "{}]", 1],
  ["XML", "<character>", "<a/>", "</character>", 1],
  ["XML's escapes", "<character>", "&amp;", "</character>", 1],
])("a file at the limit is read or refused in a small heap: %s", ([, start, part, end, expected]) => {
  const path = saved("huge", start + part.repeat((49 * 2 ** 20) / Buffer.byteLength(part)) + end);
  const words = ["--max-old-space-size=512", BIN, "import", path, "--ruleset", "swords-wizardry"];
  const { status, stderr } = spawnSync(process.execPath, words, { encoding: "utf8" });
  expect([status, stderr]).toEqual([expected, expect.stringMatching(/limit|no format|Nothing is saved/)]);
});

test("corrections are checked together, in whatever order they come", () => {
  const words = ["import", saved("a.csv", "Name,HP\nOx,5/9\n"), "--ruleset", "swords-wizardry"];
  expect(json(...words, "--set", "hp=12", "--set", "Max HP=20").characters).toEqual([
    { name: "Ox", hp: 12, maxHp: 20 },
  ]);
});

long("what the game master and the file have both changed is kept and told, until --overwrite", () => {
  const path = campaignOf({ ruleset: "old-school" });
  convalesce("import", saved("a.csv", "Name,Max HP,Level\nOdo,6,1\n"), "--into", path);
  convalesce("do", path, "set", "who=Odo", "maxHp=8");
  const words = ["import", saved("a.csv", "Name,Max HP,Level\nOdo,11,2\n"), "--into", path];
  expect(convalesce(...words, "--json").stderr).toContain("Odo keeps max HP 8, over the file's 11.");
  expect(json("roster", path).characters).toMatchObject([{ maxHp: 8, level: 2 }]);
  expect(convalesce(...words).stdout).toContain('To take that: --set "Odo.maxHp=11"');
  expect(json(...words, "--overwrite").characters).toMatchObject([{ maxHp: 11 }]);
});

test("a disease that only the file has is pointed out, and taken with --set", () => {
  const path = campaignOf({ ruleset: "swords-wizardry", characters: [{ name: "Ann", maxHp: 9 }] });
  const words = ["import", saved("a.csv", "Name,Max HP,Diseases\nAnn,9,plague\n"), "--into", path];
  expect(convalesce(...words).stdout).toContain("diseases none, over the file's plague");
  convalesce(...words, "--set", "Ann.diseases=plague");
  expect(json("show", path).characters[0].diseases).toEqual(["plague"]);
});

test.for(["format-1", "format-2"])("a %s campaign keeps what may have been given by hand, and says so", (format) => {
  const path = saved("old.campaign", "");
  copyFileSync(`test/fixtures/${format}/swords-wizardry.campaign`, path);
  const [{ name, maxHp }] = json("roster", path).characters;
  const { stderr } = convalesce("import", saved("a.csv", `Name,Max HP\n${name},${maxHp + 7}\n`), "--into", path);
  expect(json("roster", path).characters[0].maxHp).toBe(maxHp);
  expect(stderr).toContain(`${name} keeps max HP ${maxHp}, over the file's ${maxHp + 7}.`);
});

long("a hidden character's goods stay out until they are asked for, and then count once", () => {
  const path = campaignOf({ ruleset: "old-school", purse: 10, stock: { "healing-potion": 1 } });
  const words = ["import", "test/fixtures/imports/hidden-potions.csv", "--into", path];
  const books = (...more) => (({ purse, stock }) => [purse, stock["healing-potion"]])(json(...more));
  expect(books(...words)).toEqual([10, 1]);
  expect(convalesce("log", path, "--players").stdout).not.toMatch(/potion|Assassin/);
  expect(books("import", saved("a.csv", "Name,HP,Gold\nSpy,5,90\n"), "--into", path, "--hide", "Spy")).toEqual([10, 1]);
  expect(books(...words, "--hidden-goods")).toEqual([10, 4]);
  expect(books(...words, "--hidden-goods")).toEqual([10, 4]);
});

test("a file that is named twice is read once", () => {
  const file = saved("a.csv", "Name,HP\nOx,5/9\n");
  expect(json("import", file, file, "--ruleset", "old-school").characters).toHaveLength(1);
});

test("- reads what is pasted, and Pathbuilder's number is told where its export is", () => {
  const input = readFileSync("test/fixtures/imports/pathbuilder/gear.json");
  const { stdout } = spawnSync(process.execPath, [BIN, "import", "-", "--ruleset", "pf2e"], {
    input,
    encoding: "utf8",
  });
  expect(stdout).toMatch(/carries +73.19 gp and 3 lesser healing potions/);
  expect(convalesce("import", "123456", "--ruleset", "pf2e")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("json.php?id=123456"),
  });
});
