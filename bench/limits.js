import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { LIMITS } from "../dist/lib/core/limits.js";
import { startServer } from "../test/support/server.js";
import { BIN, longStory, many, report } from "./measure.js";

const folder = mkdtempSync(join(tmpdir(), "convalesce-"));
const fresh = (suffix) => join(folder, randomUUID() + suffix);
const rows = [["at the limit", "what is asked", "outcome", "processor time"]];
let limit = "";

function saved(contents) {
  const path = fresh(".yaml");
  writeFileSync(path, typeof contents === "string" ? contents : JSON.stringify(contents));
  return path;
}

// Every process gets the small heap, and leaves its processor time in a file as it ends.
const [preload, spent] = [fresh(".cjs"), fresh(".txt")];
writeFileSync(
  preload,
  `process.on("SIGTERM", () => process.exit());
  process.on("exit", () => require("node:fs").writeFileSync(${JSON.stringify(spent)}, String(process.cpuUsage().user)));`,
);
const { NODE_OPTIONS = "" } = process.env;
process.env.NODE_OPTIONS = `--max-old-space-size=512 --require ${JSON.stringify(preload)}`;

function record(asked, outcome, expected) {
  if (outcome === expected) rows.push([limit, asked, outcome, `${(readFileSync(spent, "utf8") / 1e6).toFixed(1)} s`]);
  else {
    rows.push([limit, asked, `FAILED: ${outcome.slice(0, 150)}`, ""]);
    process.exitCode = 1;
  }
}

function command(words, expected = "done") {
  const options = { stdio: ["ignore", "ignore", "pipe"], encoding: "utf8" };
  const { status, stderr } = spawnSync(process.execPath, [BIN, ...words], options);
  const message = stderr.trim().split("\n");
  const outcome = status === 0 ? "done" : status === 1 && message.length === 1 ? "refused" : message.join(" ");
  record(words.filter((word) => !word.startsWith(folder)).join(" "), outcome, expected);
}

/** Starts a campaign from a file in the web app, and opens it. */
async function upload(file, expected = "done") {
  const { url, stop } = await startServer(fresh(""));
  const post = (method, type, body) =>
    fetch(new URL(`api/${method}`, url), { method: "POST", headers: { "content-type": type }, body });
  const query = new URLSearchParams({ name: basename(file), rest: '{"request":"bench"}' });
  const outcome = await post(`createFromFile?${query}`, "application/octet-stream", readFileSync(file))
    .then(async (made) => (made.ok ? post("view", "application/json", await made.text()) : made))
    .then(({ ok, status }) => (ok ? "done" : status < 500 ? "refused" : `status ${status}`))
    .catch(() => "the server died");
  await stop();
  record("the app: start from it, and open", outcome, expected);
}

function played(file) {
  const path = fresh(".campaign");
  command(["run", file]);
  command(["run", file, "--json"]);
  command(["new", path, "--from", file]);
  return path;
}

/** Returns the campaign's export. */
function used(path) {
  const exported = fresh(".json");
  command(["do", path, "note", "text=More"]);
  command(["show", path, "--json"]);
  command(["log", path]);
  command(["log", path, "--format", "csv"]);
  command(["export", path, "--output", exported]);
  command(["new", fresh(".campaign"), "--from", exported]);
  return exported;
}

const wait = (days) => ({ do: "wait", days });
const runners = (size) => many(size, (at) => ({ name: `P${at}`, endurance: 1, wounds: [10, 9] }));
const heroes = (size) => many(size, (at) => ({ name: `P${at}`, maxHp: 100_000, hp: 50_000 }));

/** Patients who never recover, and a doctor who rolls for each of them every night. */
function ward(size, pool, days) {
  const orders = many(size, (at) => ({ do: "care", healer: "Doc", patient: `P${at}` }));
  const characters = [...runners(size), { name: "Doc", medicine: { pool, method: 1 } }];
  const hopeless = { options: { equalSucceeds: false }, places: [{ name: "Street", lifestyle: 0 }] };
  return saved({ ruleset: "shadowitz", seed: 1, ...hopeless, characters, actions: [...orders, wait(days)] });
}

const CASES = {
  async "most actions"() {
    const story = longStory(folder, LIMITS.actions);
    used(played(story));
    await upload(story);
  },
  "characters, places and days"() {
    const places = many(LIMITS.places, (at) => ({ name: `Place ${at}` }));
    const actions = [wait(LIMITS.characterDays / LIMITS.characters)];
    const marching = heroes(LIMITS.characters).map((hero) => ({ ...hero, activity: "strenuous" }));
    command(["run", saved({ ruleset: "shadowitz", places, characters: runners(LIMITS.characters), actions })]);
    command(["run", saved({ ruleset: "swords-wizardry", places, characters: marching, actions })]);
  },
  "wait, pool and days"() {
    command(["run", ward(Math.floor(LIMITS.characterDays / LIMITS.waitDays) - 1, LIMITS.pool, LIMITS.waitDays)]);
  },
  "rolls and dice"() {
    used(played(ward(4, LIMITS.entryDice / LIMITS.entryRolls, LIMITS.entryRolls / 4)));
    command(["new", fresh(".campaign"), "--from", ward(4, LIMITS.pool, LIMITS.entryRolls / 4)], "refused");
  },
  async "journal lines, and actions times characters"() {
    // Each hero has one line a day, as long as a note keeps the days from being folded together.
    const actions = many(20, () => [{ do: "note", text: "Then" }, wait(1)]).flat();
    const size = 700;
    const again = many(size, (at) => ({ do: "damage", patient: `P${at}`, amount: 1 }));
    const rounds = Math.floor(LIMITS.journalLines / (22 * size));
    const all = many(rounds, () => [...actions, ...again]).flat();
    const story = saved({ ruleset: "swords-wizardry", characters: heroes(size), actions: all });
    await upload(used(played(story)));
  },
  async "export's bytes"() {
    const [path, file] = [fresh(".campaign"), fresh(".json")];
    command(["new", path, "--from", saved({ ruleset: "shadowitz", actions: [{ do: "note", text: "Short." }] })]);
    command(["export", path, "--output", file]);
    const { entries, ...head } = JSON.parse(readFileSync(file, "utf8"));
    writeFileSync(file, `${JSON.stringify(head).slice(0, -1)},"entries":[${JSON.stringify(entries[0])}`);
    for (let id = 2; statSync(file).size < LIMITS.exportBytes - 2 ** 20; )
      appendFileSync(file, many(1000, () => `,${JSON.stringify({ ...entries[0], id: id++ })}`).join(""));
    appendFileSync(file, "]}");
    const copy = fresh(".campaign");
    command(["new", copy, "--from", file]);
    command(["export", copy]);
    await upload(file);
  },
  async "scenario's values and bytes"() {
    const values = LIMITS.scenarioValues - 20;
    for (const text of [
      `options: {${many(values, (at) => `k${at}`)}}`,
      `actions: [${many(values / 2, () => "{}")}]`,
      many(values, (at) => `k${at}: v`).join("\n"),
      `actions: [{do: wait, days: 1, rolls: [[${many(values, () => "x")}]]}]`,
      `actions: [${"1,".repeat(LIMITS.scenarioBytes / 2 - 50)}]`,
      `#é→${"\n".repeat(LIMITS.scenarioBytes - 50)}]`,
    ]) {
      const file = saved(`ruleset: shadowitz\n${text}`);
      command(["run", file], "refused");
      await upload(file, "refused");
    }
  },
};

// LIMIT=export picks out the cases with that word in their name.
for (limit of Object.keys(CASES).filter((name) => name.includes(process.env.LIMIT ?? ""))) await CASES[limit]();
process.env.NODE_OPTIONS = NODE_OPTIONS;
rmSync(folder, { recursive: true });
report("The stated limits, within a heap of 512 MB", rows);
