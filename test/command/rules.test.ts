import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { convalesce, json, saved } from "../support/command.ts";
import { long } from "../support/effort.ts";
import { edited, marsh, TEXT } from "../support/own-rules.ts";

const PARTY = "characters:\n  - { name: Ada, hp: 4 }\n";

/** A rules file, and the means to put other files beside it. */
function folder(text = TEXT) {
  const rules = saved("marsh.yaml", text);
  function beside(name, contents) {
    const path = join(dirname(rules), name);
    mkdirSync(dirname(path), { recursive: true });
    if (contents !== undefined) writeFileSync(path, contents);
    return path;
  }
  return { rules, beside };
}

test("rules list has the whole gallery, and copy gives a file as it is", () => {
  const { rules } = json("rules", "list");
  expect(rules.map(({ name }) => `${name}.yaml`).sort()).toEqual(readdirSync("rules").sort());
  expect(convalesce("rules", "list").stdout).toContain(rules[0].about);
  expect(convalesce("rules", "copy", "Hit points").stdout).toBe(readFileSync("rules/hit-points.yaml", "utf8"));
  expect(convalesce("rules", "copy", "hit-pints").stderr).toContain('Did you mean "hit-points"?');
  expect(convalesce("rules", "copy", "shadowitz").stderr).toContain("is built in");
});

test("rules check says what a file holds, or where its mistake is", () => {
  expect(json("rules", "check", folder().rules)).toMatchObject({
    title: "Marsh rules",
    actions: ["bandage", "pray", "care", "buy"],
    options: ["gain", "bonus"],
  });
  const { rules } = folder(edited({ "hp += gain": "hp += gian" }));
  const { status, stdout, stderr } = convalesce("rules", "check", rules, "--json");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/marsh\.yaml:15: .*Did you mean "gain"/);
});

test("a scenario names its rules by a path from its own folder, or by their name in the gallery", () => {
  const { beside } = folder();
  const scenario = beside("parties/a.yaml", `ruleset: ../marsh.yaml\n${PARTY}actions: [{ do: wait, days: 2 }]`);
  expect(json("run", scenario).characters).toMatchObject([{ hp: 6 }]);
  expect(json("forecast", scenario).party.median).toBe(4);
  expect(json("new", beside("a.campaign"), "--from", scenario).characters).toMatchObject([{ hp: 6 }]);
  expect(convalesce("run", beside("b.yaml", "ruleset: hit-points")).stdout).toContain("Plain hit points");
});

test("a mistake is reported in the file that has it", () => {
  const { rules, beside } = folder(edited({ "luck: 3": "luck: 3\n  luck: 4" }));
  const said = (text) =>
    convalesce("run", beside("a.yaml", text))
      .stderr.replace(`${dirname(rules)}`, "")
      .slice(1);
  expect(said("ruleset: marsh.yaml")).toMatch(/^marsh\.yaml:6: This is not valid YAML/);
  expect(said("seed: 1\nruleset: gone.yaml")).toMatch(/^a\.yaml:2: ruleset: .*gone\.yaml: no such file/);
  expect(said("ruleset: ./")).toContain("this is not a file");
  expect(said("ruleset:\n  title: Ours\n  character: { hp: pool }\n  fit: hq = 1")).toMatch(
    /^a\.yaml:4: ruleset, fit: /,
  );
  expect(convalesce("run", beside("c.yaml", TEXT)).stdout).toContain("The traitor");
  expect(convalesce("rules", "check", beside("b.yaml", "ruleset: shadowitz")).stderr).toContain("This is a scenario");
});

long("a campaign keeps its own copy, takes a roster, and changes its rules as one undo", () => {
  const { rules, beside } = folder();
  const campaign = beside("a.campaign");
  const roster = beside("party.csv", "Name,HP,Luck\nAda,4/12,8\n");
  expect(json("import", roster, "--ruleset", rules)).toMatchObject({
    ruleset: marsh().data,
    characters: [{ name: "Ada", hp: 4, maxHp: 12, luck: 8 }],
  });
  convalesce("new", campaign, "--ruleset", rules);
  convalesce("import", roster, "--into", campaign);
  writeFileSync(rules, edited({ "luck: 3": "grit: 7", Marsh: "Fen" }));
  expect(convalesce("rules", "copy", campaign).stdout).toBe(TEXT);
  expect(convalesce("do", campaign, "--help").stdout).toMatch(/bandage[\s\S]*change-rules/);

  const change = ["do", campaign, "change-rules", `rules=${rules}`];
  expect(json(...change, "--dry-run").characters).toMatchObject([{ grit: 7 }]);
  expect(json("show", campaign).characters).toMatchObject([{ luck: 8 }]);
  expect(convalesce(...change).stdout).toContain("Ada (drops luck 8; gains grit 7).");
  expect(convalesce("log", campaign, "--players").stdout).not.toContain("grit");
  const again = json("import", beside("party.csv", "Name,Max HP,Grit\nAda,14,2\n"), "--into", campaign);
  expect(again.characters).toMatchObject([{ hp: 4, maxHp: 14, grit: 2 }]);

  const copy = beside("b.campaign");
  convalesce("new", copy, "--from", beside("a.json", convalesce("export", campaign).stdout));
  expect(convalesce("show", copy).stdout).toContain("Fen rules");
  convalesce("undo", copy);
  expect(json("undo", copy).characters).toMatchObject([{ maxHp: 12, luck: 8 }]);
  const scenario = beside("roster.json", convalesce("roster", copy, "--json").stdout);
  expect(json("run", scenario).characters).toMatchObject([{ hp: 4, luck: 8 }]);
});

test("--output never writes over a rules file that the command reads", () => {
  const { rules, beside } = folder();
  const { status, stderr } = convalesce("run", beside("a.yaml", "ruleset: marsh.yaml"), "--output", rules);
  expect([status, readFileSync(rules, "utf8")]).toEqual([1, TEXT]);
  expect(stderr).toContain("never writes over");
});

test("a rules file cannot give the terminal orders", () => {
  const { rules } = folder(edited({ "title: Marsh rules": 'title: "Marsh \\e[2J"' }));
  expect(convalesce("rules", "check", rules).stdout).toContain("Marsh \\u001b[2J");
});
