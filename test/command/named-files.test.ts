import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { forecast, plan, run } from "../../dist/lib/index.js";
import { campaignOf, convalesce, json, saved, scratch } from "../support/command.ts";

// The fifth edition is a rules file that is known by a name. These tests ask nothing of what its rules are.

const TEXT = readFileSync("rules/5e.yaml", "utf8");
const RULES = load(TEXT);
const PARTY = { seed: 1, ...(Array.isArray(RULES.sample) ? { characters: RULES.sample } : RULES.sample) };

test("the library plays it by any of its names, as it plays the file", () => {
  const [byFile, byName] = [RULES, "5e"].map((ruleset) => ({ ...PARTY, ruleset }));
  for (const ruleset of ["5e", "5E", "dnd5e", "D&D 5e", "Fifth Edition"])
    expect(run({ ...PARTY, ruleset })).toEqual({ ...run(byFile), ruleset: "5e" });
  const one = { characters: PARTY.characters.slice(0, 1) };
  for (const ask of [forecast, plan]) expect(ask({ ...byName, ...one })).toEqual(ask({ ...byFile, ...one }));
  expect(() => run({ ruleset: "5ee" })).toThrow('Did you mean "5e"?');
});

test("the command starts it, lists it and copies it", () => {
  const path = join(scratch(), "a.campaign");
  expect(convalesce("new", path, "--ruleset", "D&D 5e").stdout).toContain(`a · ${RULES.title}`);
  expect(convalesce("rules", "copy", "dnd5e").stdout).toBe(TEXT);
  expect(convalesce("do", "--help").stdout).toContain(RULES.title);
  expect(convalesce("new", path, "--ruleset", "5ee").stderr).toContain('Did you mean "5e"?');
  const roster = saved("a.csv", convalesce("roster", campaignOf({ ...PARTY, ruleset: "5e" })).stdout);
  expect(convalesce("import", roster, "--ruleset", "5e").stdout).toContain(PARTY.characters[0].name);
});

test("a campaign plays by its own copy, which an export carries", () => {
  const exported = json("export", campaignOf({ ruleset: "5e" }));
  expect(exported.world).toMatchObject({ ruleset: "5e", rules: { text: TEXT } });
  // As if an earlier release had shipped other rules.
  exported.world.rules.data.title = "Last year's";
  const path = join(scratch(), "a.campaign");
  expect(convalesce("new", path, "--from", saved("a.json", JSON.stringify(exported))).stdout).toContain("Last year's");
  expect(json("show", path).ruleset).toBe("5e");
});

test("a campaign keeps the name through an edit, and loses it with the title", () => {
  const path = campaignOf({ ruleset: "5e" });
  expect(json("do", path, "change-rules", `rules=${saved("a.yaml", `${TEXT}# Ours\n`)}`).ruleset).toBe("5e");
  expect(json("do", path, "change-rules", "rules=hit-points").ruleset).toBe("own");
  expect(json("undo", path).ruleset).toBe("5e");
});
