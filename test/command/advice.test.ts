import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { plan } from "../../src/index.ts";
import { BIN, campaignOf, convalesce, json, saved } from "../support/command.ts";
import { long } from "../support/effort.ts";

const story = {
  ruleset: "swords-wizardry",
  seed: 1,
  purse: 300,
  places: [{ name: "Town", prices: { lodging: 1, care: 5 } }],
  characters: [{ name: "Ox", maxHp: 30, hp: 18 }],
  actions: [{ do: "deadline", name: "The caravan leaves", in: "9 days" }],
};

test("ways names the budget, plan tells it in words, and follow plays it as one undo", () => {
  const path = campaignOf(story);
  expect(convalesce("ways", path).stdout).toMatch(
    /15 +15 gp, 24 gp in all +100%.*\n +The physician looks after Ox for 3 days/,
  );
  expect(convalesce("plan", path, "--spend", "15").stdout).toMatch(
    /^The party will be fit by the deadline .*It costs 15 gp/s,
  );
  expect(json("plan", path, "--soonest", "--spend", "10").expectedDays).toBe(10);

  expect(json("follow", path, "--spend", "15", "--dry-run").purse).toBe(276);
  expect(json("show", path).purse).toBe(300);
  expect(convalesce("follow", path, "--spend", "15").stderr).toContain("which leaves 276 gp in the purse");
  expect(convalesce("follow", path)).toMatchObject({ status: 1, stderr: expect.stringContaining("nothing to follow") });
  expect(json("undo", path)).toMatchObject({ minute: 0, purse: 300 });
});

test("the action that plan prints can be given to do, split and all", () => {
  const characters = [
    { name: "Old Razor", wounds: [6], endurance: 1 },
    { name: "Wisp", sorcery: { pool: 7, method: 4, force: 5 } },
  ];
  const scenario = { ruleset: "shadowitz", seed: 1, characters };
  const path = campaignOf(scenario);
  const { stdout } = convalesce("plan", path, "--by", "1");
  const [, words] = /^Next: .*\n(.*)/m.exec(stdout);
  expect(stdout).not.toContain("worst wound first");
  expect(convalesce("plan", path, "--by", "1", "--details").stdout).toMatch(/worst wound first.*First choice/is);
  expect([words.includes("splits="), "splits" in plan(scenario, { by: 1 }).next]).toEqual([true, true]);
  const done = spawnSync("sh", ["-c", `"$0" "$1" do "$2" ${words}`, process.execPath, BIN, path], { encoding: "utf8" });
  expect([done.status, done.stderr]).toEqual([0, ""]);
});

test("plan --json is what the library returns", () => {
  const path = saved("party.json", JSON.stringify(story));
  expect(json("plan", path, "--goal", "fight")).toEqual(plan(story, { goal: "fight" }));
  expect(json("plan", path, "--using", "spells", "--by", "3")).toEqual(plan(story, { using: "spells", by: 3 }));
  expect(convalesce("plan", path, "--spend", "-5").status).toBe(2);
});

long("--by takes a time that is a whole number of steps", () => {
  const path = saved("party.json", JSON.stringify(story));
  expect(json("plan", path, "--by", "3d").by).toBe(3);
  expect(convalesce("plan", path, "--by", "20m").stderr).toContain("steps of 1 day");
  expect(convalesce("plan", path, "--by", "soon").status).toBe(2);
  expect(json("plan", "examples/ruined-mill.yaml", "--by", "20m").by).toBe(2);
  expect(json("forecast", "examples/ruined-mill.yaml", "--by", "20m").party.fitBy).toHaveLength(3);
});

test("forecast says what to do while nobody is in care", () => {
  const characters = [
    { name: "Ox", maxHp: 30, hp: 18 },
    { name: "Mira", maxHp: 20, medicine: { rank: "trained", modifier: 7 } },
  ];
  const path = campaignOf({ ruleset: "treat-wounds", characters });
  expect(convalesce("forecast", path).stdout).toMatch(/Nobody is looking after Ox\..*care\s+patient=/s);
  expect(convalesce("do", path, "care", "patient=Ox", "healer=Mira").status).toBe(0);
  expect(convalesce("forecast", path).stdout).not.toContain("Nobody is looking");
});
