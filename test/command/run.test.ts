import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { BIN, convalesce, json, saved } from "../support/command.ts";

test("the Shadowitz example plays", () => {
  const { status, stdout } = convalesce("run", "examples/crash-house.yaml");
  expect(status).toBe(0);
  expect(stdout).toContain("Razor does not heal: box 8 is above Crash house's lifestyle 4, and Doc's 3 successes only");
  expect(stdout).not.toContain("\x1b");
});

test("the Swords & Wizardry example plays", () => {
  expect(json("run", "examples/owlbear.yaml").characters.map(({ hp }) => hp)).toEqual([31, 14, 20]);
  expect(convalesce("run", "examples/owlbear.yaml").stdout).toContain("█████████████░░░░░░░ 31/48 hp");
});

const CLEAN = `ruleset: swords-wizardry
seed: 1
characters:
  - { name: Zoë, maxHp: 30, hp: 3 }
  - { name: 007, maxHp: 9, healer: true }
actions:
  - { do: cast, patient: Zoë, spell: cure-light-wounds, dice: [4] }
  - { do: care, healer: 007, patient: Zoë }
  - { do: wait, days: 2 }
`;

test.for([
  ["a BOM and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["Windows-1252", Buffer.from(CLEAN, "latin1")],
  ["no-break spaces", CLEAN.replaceAll(" ", "\u00a0")],
  ["split accents", CLEAN.normalize("NFD")],
  ["capitals", CLEAN.replace("swords-wizardry", "Swords & Wizardry").replace("cure-light-wounds", "Cure Light Wounds")],
  ["other spellings", CLEAN.replaceAll("maxHp", "Max HP").replace("true", "Yes").replace("do: care", "Do: Care")],
  ["quoted numbers", CLEAN.replace("hp: 3 ", 'hp: "3" ').replace("[4]", '"4"')],
])("a file with %s gives the same result", ([, contents]) => {
  const clean = json("run", saved("clean.yaml", CLEAN));
  expect(clean.characters).toMatchObject([{ name: "Zoë", hp: 12 }, { name: "007" }]);
  expect(json("run", saved("other.yaml", contents))).toEqual(clean);
});

const bomb = Array.from({ length: 12 }, (_, at) => `  - &a${at + 1} [${Array(9).fill(`*a${at}`)}]`).join("\n");

test.for([
  [
    CLEAN.replace("patient: Zoë }", "patint: Zoë }"),
    'bad.yaml:8: action 2, patint: There is no field "patint". Did you mean "patient"?',
  ],
  [CLEAN.replace("hp: 3 ", "hp: 33 "), "bad.yaml:4: character 1, hp: hp 33 is above maxHp 30."],
  [CLEAN.replace("[4]", "[4, 4]"), "bad.yaml:7: action 1, dice: It takes 1 die (1d6)"],
  [
    `${CLEAN}options:\n  autobind: no\n  deathAt: zer0\n`,
    'bad.yaml:12: options, deathAt: deathAt cannot be "zer0". Did you mean "zero"?',
  ],
  [CLEAN.replace("days: 2 }", "days: 2"), "not valid YAML"],
  ["ruleset: shadowitz\ncharacters: [\n  {name: A},\n  {name: B}\n]", /bad.yaml:5: .* Indent the closing bracket/],
  ["ruleset: shadowitz\noptions: {\n  dawnHour: 5\n}\n", /bad.yaml:4: .* Indent the closing bracket/],
  ["ruleset: shadowitz\ncharacters: [\n{name: A}]\n", /bad.yaml:3: .* indent this line further/],
  ["ruleset: shadowitz\ncharacters:\n\t- name: A\n", /bad.yaml:3: .* with spaces, not tabs/],
  ["ruleset: shadowitz\ntitle: Act 2: the heist\n", /bad.yaml:2: .* put it in double quotes/],
  ["ruleset: shadowitz\ncharacters:\n  - name: A\n    name: B\n", /bad.yaml:4: .* put a dash before it/],
  ["", "is empty"],
  [`ruleset: shadowitz\nactions:\n  - &a0 [x]\n${bomb}`, "aliases spelled out"],
])("bad file %# gets one message and status 1", ([contents, message]) => {
  const { status, stdout, stderr } = convalesce("run", saved("bad.yaml", contents), "--json");
  expect([status, stdout, stderr.trim().split("\n").length]).toEqual([1, "", 1]);
  expect(stderr).toMatch(message);
});

test("a file with more values than fit in memory is refused before it is parsed", () => {
  const file = saved("huge.yaml", `ruleset: shadowitz\nactions: [${"1,".repeat(5_000_000)}]`);
  const { status, stderr } = spawnSync(process.execPath, ["--max-old-space-size=128", BIN, "run", file]);
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining("past the limit of 1,200,000 values")]);
});

test("a missing file is status 1, and wrong usage is status 2", () => {
  expect(convalesce("run", "nowhere.yaml")).toMatchObject({
    status: 1,
    stderr: "nowhere.yaml: no such file or directory.\n",
  });
  expect(convalesce("run").status).toBe(2);
  expect(convalesce("--help").status).toBe(0);
});

test("escape codes in a name reach the terminal as text", () => {
  const name = "\x1b[2J\u009bEvil";
  const story = (patient) => ({
    ruleset: "shadowitz",
    characters: [{ name }],
    actions: [{ do: "damage", patient, amount: 1 }],
  });
  const good = saved("good.json", JSON.stringify(story(name)).replaceAll("\u009b", "\\u009b"));
  const bad = saved("bad.json", JSON.stringify(story("Evil")).replaceAll("\u009b", "\\u009b"));
  for (const output of [
    convalesce("run", good).stdout,
    convalesce("run", good, "--json").stdout,
    convalesce("run", bad).stderr,
  ]) {
    expect(output).toContain("\\u001b[2J\\u009bEvil");
    expect(output.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  }
});
