import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { snapshotOf, viewIn } from "../../src/browser/players/snapshot.ts";
import { archiveFromScenario } from "../../src/campaign/archive.ts";
import { createCampaign, withCampaign } from "../../src/campaign/sqlite/file.ts";
import { readRules, rulesText, withRules } from "../../src/files/rules.ts";
import { run } from "../../src/index.ts";
import { rulesetFrom, rulesetOf } from "../../src/rulesets/index.ts";
import { restoredFrom } from "../support/campaigns.ts";
import { campaignOf, scratch } from "../support/command.ts";
import { edited, marsh, TEXT } from "../support/own-rules.ts";
import { hosted, served } from "../support/service.ts";

test("the server starts a campaign under a table's rules, and changes them", async () => {
  const server = await served(scratch());
  const { id } = (await server.call("create", { request: randomUUID(), ruleset: marsh(), sample: true })).json();
  expect((await server.call("list", {})).json().campaigns).toMatchObject([
    { title: "Marsh rules", ruleset: "Marsh rules", party: ["The traitor"] },
  ]);
  const rules = marsh({ "luck: 3": "grit: 7" });
  const { view } = (await server.call("do", await server.doing({ do: "change-rules", rules }, id))).json();
  expect(view.world).toMatchObject({ rules, characters: [{ hp: 4, grit: 7 }] });
});

test("neither the service nor the library follows a path", async () => {
  const { service } = hosted();
  const ruleset = "rules/hit-points.yaml";
  const file = new File([`ruleset: ${ruleset}`], "party.yaml");
  await expect(service.create({ request: "a", ruleset })).rejects.toThrow("Only the command");
  await expect(service.createFromFile({ request: "b", file })).rejects.toThrow("Only the command");
  expect(() => run({ ruleset })).toThrow("Only the command");
});

test("the players get the rules without their comments or their sample, and so does a snapshot", async () => {
  const { service, id } = hosted({ ruleset: marsh(), characters: [{ name: "Ada", hp: 4 }] });
  const view = await service.playersView({ id });
  expect(JSON.stringify(view)).not.toMatch(/game master alone|traitor/);
  const { world } = await viewIn(await snapshotOf(view));
  expect(world).toEqual(view.world);
  expect(rulesetOf(world).display.report(world.characters[0], world)).toMatchObject({ status: "hurt", hp: 4 });
});

test("rules are compiled once, however they travel, and a built-in game's world has none", () => {
  const worldIn = (ruleset) => withCampaign(campaignOf({ ruleset }), (ledger) => ledger.now().world);
  expect(rulesetOf(worldIn(marsh()))).toBe(rulesetFrom(marsh()));
  expect(rulesetFrom(marsh({ "luck: 3": "luck: 4" }))).not.toBe(rulesetFrom(marsh()));
  expect(worldIn("shadowitz")).not.toHaveProperty("rules");
});

test("rules in a later version of the format ask for a newer release", () => {
  const archive = archiveFromScenario({ ruleset: marsh() }, "Test");
  const path = `${scratch()}/later.campaign`;
  const later = { ...archive, world: { ...archive.world, rules: marsh({ "title:": "version: 99\ntitle:" }) } };
  createCampaign(path, later);
  expect(() => restoredFrom(later)).toThrow("Update Convalesce");
  expect(() => withCampaign(path, (ledger) => ledger.now())).toThrow("from a newer Convalesce");
});

test("the library copies the rules that it is given, and they can be written out and read back", () => {
  const data = { title: "Ours", character: { hp: { type: "pool", max: 6 }, odd: false }, fit: "hp = maxHp" };
  const maxHp = (ruleset) => run({ ruleset, characters: [{ name: "Ada" }] }).characters[0].maxHp;
  const { rules } = rulesetFrom(data);
  data.character.hp.max = 8;
  expect([maxHp(data), maxHp(rules), maxHp(readRules(rulesText(rules), "ours.yaml"))]).toEqual([8, 6, 6]);
  expect(rulesText(marsh())).toBe(TEXT);
});

test("a mistake has its line, and its words without the file's name", () => {
  const mistakeIn = (changes) => () => withRules(edited(changes), "marsh.yaml", rulesetFrom);
  const like = (line, start) => expect.objectContaining({ line, plain: expect.stringMatching(start) });
  expect(mistakeIn({ "dead:": "daed:" })).toThrow(like(9, /^There is no field "daed"/));
  expect(mistakeIn({ "  luck": "\tluck" })).toThrow(like(5, /^This is not valid YAML/));
});

const looped = { title: "Loop" };
looped.sample = looped;
const doubling = Array.from({ length: 40 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`).join("\n");

test.each([
  ["a long file", () => readRules(`${TEXT}#${"x".repeat(100_000)}`, "a"), "100,000 characters"],
  ["aliases that double", () => readRules(`a0: &a0 x\n${doubling}`, "a"), "each alias spelled out"],
  ["deep brackets", () => readRules(`a: ${"[".repeat(50)}${"]".repeat(50)}`, "a"), "nested past"],
  ["very deep brackets", () => readRules(`a: ${"[".repeat(40_000)}${"]".repeat(40_000)}`, "a"), "a:1: "],
  ["an object inside itself", () => run({ ruleset: looped }), "nested past"],
  ["a vast list", () => run({ ruleset: { rules: new Array(2 ** 31) } }), "100,000 characters"],
  ["a function", () => run({ ruleset: { fit: () => true } }), "Rules hold only"],
  ["a number that JSON lacks", () => run({ ruleset: { fit: Number.NaN } }), "Rules hold only"],
  ["a list", () => readRules("- a", "a"), "Rules are a group of fields"],
  ["a code block from a chat", () => readRules(`\`\`\`yaml\n${TEXT}\`\`\``, "a"), "Take out the lines of backticks"],
  ["an empty file", () => readRules("# nothing", "a"), "The file is empty"],
])("%s is refused", (_, work, message) => {
  expect(work).toThrow(expect.objectContaining({ name: "Refusal", message: expect.stringContaining(message) }));
});
