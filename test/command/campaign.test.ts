import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { campaignOf, convalesce, json, saved, scratch } from "../support/command.ts";
import { long } from "../support/effort.ts";
import { days, hit, maud, ox, realm } from "../support/table.ts";

test("a campaign is played from empty, by typed fields", () => {
  const path = join(scratch(), "run.campaign");
  const act = (...words) => json("do", path, ...words);
  expect(convalesce("new", path, "--ruleset", "shadowitz").status).toBe(0);
  act("add", "name=Razor Blade", "wounds=3,8", "injuries=[{name: knee, level: light}]");
  act("add", "name=007", "sorcery.pool=3", "sorcery.method=4", "sorcery.force=5");
  const heal = ["heal", "healer=007", "patient=razor blade", "box=8", "dice=1,2,5"];
  expect(act(...heal, "--dry-run").characters[0].wounds).toEqual([3, 6]);
  expect(json("show", path).characters[0].wounds).toEqual([3, 8]);
  act(...heal);
  expect(
    act("heal", "healer=007", "patient=Razor Blade", "box=6", "successes=1", "override").characters[0].wounds,
  ).toEqual([3, 5]);
  expect(json("undo", path).characters[0].wounds).toEqual([3, 6]);
  expect(json("redo", path).characters[0].wounds).toEqual([3, 5]);
  expect(convalesce("redo", path)).toMatchObject({ status: 1, stderr: "There is nothing to redo.\n" });
});

long("show, forecast, plan and compare take a campaign as they take its scenario", () => {
  const path = join(scratch(), "owlbear.campaign");
  convalesce("new", path, "--from", "examples/owlbear.yaml");
  expect(json("show", path)).toEqual(json("run", "examples/owlbear.yaml"));
  for (const command of ["forecast", "plan", "compare"]) {
    expect(json(command, path)).toEqual(json(command, "examples/owlbear.yaml"));
    expect(convalesce(command, path).stdout).toMatch(command === "plan" ? /^Next: Maud casts/m : /100% ┐ +[▁-█]/);
  }
});

test("export and new --from keep everything, and new overwrites nothing", () => {
  const path = campaignOf(realm({}, [hit("Ox", 5), days(2), hit("Ox", 9)]));
  convalesce("undo", path);
  const exported = convalesce("export", path).stdout;
  const copy = join(scratch(), "copy.campaign");
  convalesce("new", copy, "--from", saved("export.json", exported));
  expect(convalesce("export", copy).stdout).toBe(exported);
  expect(json("redo", copy).characters[0].hp).toBe(87);

  const before = readFileSync(copy);
  expect(convalesce("new", copy, "--ruleset", "shadowitz")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("never overwritten"),
  });
  expect(readFileSync(copy).equals(before)).toBe(true);
});

test("a wait stops for trouble unless it is run through", () => {
  const path = campaignOf(realm({ hp: 50, activity: "light" }));
  expect(convalesce("do", path, "wait", "days=3").stdout).toContain("The wait stops early. Ox's wounds have reopened.");
  expect(json("do", path, "wait", "days=3", "--through").minute).toBe(1 + 3 * 1440);
  expect(json("undo", path).minute).toBe(1);
});

test("do --help lists a ruleset's actions and fields", () => {
  const { stdout } = convalesce("do", campaignOf(realm({})), "--help");
  expect(stdout).toMatch(/first-aid .*\n +healer= patient= \[difficult=\]/);
  expect(stdout).not.toContain("injure");
  expect(convalesce("do", "--help").stdout).toContain("injure");
  expect(convalesce("do").status).toBe(2);
});

test("log filters by character, through a change of name, and by day", () => {
  const path = campaignOf(realm({ hp: 50 }, [days(4), hit("Maud", 1), { do: "set", who: "Ox", name: "Bull" }]));
  const rules = (...filter) => json("log", path, ...filter).map(({ rule }) => rule);
  expect([rules("--character", "bull"), rules("--day", "3"), rules("--day", "5..9")]).toEqual([
    ["rest", "set"],
    ["rest"],
    ["damage", "set"],
  ]);
  expect(convalesce("log", path, "--character", "Bul").stderr).toContain('Did you mean "Bull"?');
});

test("names stay text in CSV and in Markdown", () => {
  const names = ["=1+1", "<b>[x](y)*"];
  const path = campaignOf(
    realm(
      {},
      names.map((name) => hit(name, 1)),
      { characters: names.map((name) => ({ name, maxHp: 9 })) },
    ),
  );
  const [, row] = Papa.parse(convalesce("log", path, "--format", "csv").stdout).data;
  expect([row[5], row[7].slice(0, 11)]).toEqual(["'=1+1", "'=1+1 takes"]);
  expect(convalesce("log", path, "--format", "markdown").stdout).toContain("&lt;b&gt;\\[x\\](y)\\* takes");
});

test("log --players leaves out what is hidden, even after a cure or a change of name", () => {
  const story = [
    ox("infect", { disease: "Grave rot", hidden: true, save: 1 }),
    maud("cast", { spell: "cure-disease" }),
    hit("Ox", 3),
    hit("Maud", 3),
    { do: "set", who: "Maud", hidden: true, name: "Spy" },
  ];
  expect(json("log", campaignOf(realm({}, story)), "--players")).toMatchObject([
    { rule: "damage", characters: ["Ox"] },
  ]);
});
