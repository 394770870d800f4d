import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LIMITS } from "../dist/lib/core/limits.js";
import { BIN, HEAP, longStory, many, report } from "./measure.js";

const folder = mkdtempSync(join(tmpdir(), "convalesce-"));
const at = (name) => join(folder, name);
const rows = [["at the limit", "command", "outcome", "time"]];

function saved(name, contents) {
  writeFileSync(at(name), typeof contents === "string" ? contents : JSON.stringify(contents));
  return at(name);
}

function record(what, command, began, outcome, expected) {
  const isMet = outcome === expected;
  if (!isMet) process.exitCode = 1;
  rows.push([what, command, isMet ? outcome : `FAILED: ${outcome}`, `${((performance.now() - began) / 1000).toFixed(1)} s`]);
  if (process.env.LIVE) console.log(rows.at(-1).join(" | "));
}

function tried(what, words, expected = "done") {
  const began = performance.now();
  const options = { stdio: ["ignore", "ignore", "pipe"], encoding: "utf8" };
  const { status, stderr } = spawnSync(process.execPath, [HEAP, BIN, ...words], options);
  const isRefused = status === 1 && stderr.trim().split("\n").length === 1;
  const outcome = status === 0 ? "done" : isRefused && expected === "refused" ? "refused" : stderr.trim().slice(0, 150);
  record(what, words.filter((word) => !word.startsWith(folder)).join(" "), began, outcome, expected);
}

let made = 0;
function played(what, file) {
  const path = at(`${++made}.campaign`);
  tried(what, ["run", file]);
  tried(what, ["run", file, "--json"]);
  tried(what, ["new", path, "--from", file]);
  return path;
}

function used(what, path) {
  for (const [command, ...words] of [["do", "note", "text=More"], ["show", "--json"], ["log"], ["log", "--format", "csv"]])
    tried(what, [command, path, ...words]);
  tried(what, ["export", path, "--output", `${path}.json`]);
  tried(`${what}: an export of ${Math.round(statSync(`${path}.json`).size / 2 ** 20)} MiB`, ["new", `${path}.copy`, "--from", `${path}.json`]);
}

const runners = (size, more) => many(size, (seat) => ({ name: `P${seat}`, endurance: 0, wounds: [10, 9], ...more }));
const heroes = (size) => many(size, (seat) => ({ name: `P${seat}`, maxHp: 100_000, hp: 50_000, activity: "strenuous" }));
const wait = (days) => ({ do: "wait", days });

const story = longStory(folder, LIMITS.actions);
used("actions", played("actions", story));

const days = LIMITS.characterDays / LIMITS.characters;
const places = many(LIMITS.places, (seat) => ({ name: `Place ${seat}` }));
for (const [ruleset, characters] of [
  ["shadowitz", runners(LIMITS.characters)],
  ["swords-wizardry", heroes(LIMITS.characters)],
]) {
  played(`characters, places and days in ${ruleset}`, saved("days.json", { ruleset, places, characters, actions: [wait(days)] }));
}

const ward = Math.floor(LIMITS.characterDays / LIMITS.waitDays);
const cared = (size) => ({
  ruleset: "shadowitz",
  characters: [...runners(size, { essence: 0 }), { name: "Doc", medicine: { pool: LIMITS.pool, method: 1 } }],
  actions: many(size, (seat) => ({ do: "care", healer: "Doc", patient: `P${seat}` })),
});
const nursed = (size, days) => saved("care.json", { ...cared(size), actions: [...cared(size).actions, wait(days)] });
tried("the longest wait, with the largest pool each night", ["run", nursed(ward - 1, LIMITS.waitDays)]);
used("rolls", played("rolls", nursed(4, LIMITS.entryRolls / 4)));

const rounds = Math.floor(LIMITS.journalLines / LIMITS.characters);
const wordy = { ruleset: "swords-wizardry", characters: heroes(LIMITS.characters).map((hero) => ({ ...hero, activity: "rest" })) };
const eventful = many(rounds - 1, () => [{ do: "note", text: "Then" }, wait(1)]).flat();
used("journal lines", played("journal lines", saved("lines.json", { ...wordy, actions: eventful.slice(0, -40) })));

const values = LIMITS.scenarioValues - 10;
for (const [what, text] of [
  ["keys alone", `options: {${many(values, (key) => `k${key}`)}}`],
  ["empty groups", `actions: [${many(values / 2, () => "{}")}]`],
  ["wrong dice", `actions: [{do: wait, days: 1, rolls: [[${many(values - 10, () => "x")}]]}]`],
  ["past the values", `actions: [${"1,".repeat(LIMITS.scenarioBytes / 2 - 50)}]`],
  ["bytes", `#é→${"\n".repeat(LIMITS.scenarioBytes - 50)}]`],
]) {
  tried(`a file of ${what}`, ["run", saved("odd.yaml", `ruleset: shadowitz\n${text}`)], "refused");
}

rmSync(folder, { recursive: true });
report("The stated limits, under a heap of 512 MB", rows);
