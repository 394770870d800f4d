import { spawn, spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, watch, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import Database from "libsql";
import { expect, test } from "vitest";
import { archiveOf } from "../../src/campaign/archive.ts";
import { withCampaign } from "../../src/campaign/sqlite/file.ts";
import { restoredFrom } from "../support/campaigns.ts";
import { BIN, campaignOf, convalesce, saved } from "../support/command.ts";
import { cases } from "../support/effort.ts";
import { hit, realm } from "../support/table.ts";

/** Starts `convalesce do` to add a place. It is acknowledged if the command says so. */
function writer(path, name) {
  const child = spawn(process.execPath, [BIN, "do", path, "add-place", `name=${name}`]);
  let said = "";
  child.stdout.on("data", (text) => {
    said += text;
  });
  const ended = new Promise((resolve) =>
    child.on("close", (_, signal) => resolve({ signal, isDone: said.includes("is added") })),
  );
  return { child, ended };
}

/** The places added, after checking that the entries and the world tell the same story. */
function placesIn(path) {
  const { world, entries } = restoredFrom(withCampaign(path, archiveOf));
  const places = world.places.slice(2).map(({ name }) => name);
  expect([...entries].map(({ action }) => action.name)).toEqual(places);
  return places;
}

test("8 processes writing at once lose and duplicate nothing", async () => {
  const path = campaignOf(realm({}));
  const names = Array.from({ length: 8 }, (_, lane) =>
    Array.from({ length: cases(6) }, (_, turn) => `p${lane}-${turn}`),
  );
  const lane = async (own) => {
    for (const name of own) expect((await writer(path, name).ended).isDone).toBe(true);
  };
  await Promise.all(names.map(lane));
  expect(placesIn(path).sort()).toEqual(names.flat());
  expect(readdirSync(dirname(path)).sort()).toEqual(["test.campaign", "test.campaign.backups"]);
});

const KILLS = cases(100);

test("writers that are killed at random moments lose no acknowledged action, and the file always opens", async () => {
  const path = campaignOf(realm({}));
  const acknowledged = [];
  let killed = 0;
  let midWrite = 0;
  const moments = fc.sample(fc.tuple(fc.nat(3), fc.nat(12)), { seed: 4, numRuns: 400, unbiased: true });
  for (const [turn, [kind, delay]] of moments.entries()) {
    if (killed === KILLS) break;
    const { child, ended } = writer(path, `p${turn}`);
    // Most of a command's life is starting up, so most kills are timed from when SQLite's journal appears.
    const watcher = watch(dirname(path), (_, name) => {
      if (kind > 0 && name.endsWith("-journal"))
        (delay < 5 ? Promise.resolve() : sleep((delay - 5) ** 2)).then(() => child.kill("SIGKILL"));
    });
    if (kind === 0) sleep(delay * 15).then(() => child.kill("SIGKILL"));
    const { signal, isDone } = await ended;
    watcher.close();
    if (signal === "SIGKILL") killed++;
    if (isDone) acknowledged.push(`p${turn}`);
    if (readdirSync(dirname(path)).some((name) => name.endsWith("-journal"))) midWrite++;
    expect(placesIn(path)).toEqual(expect.arrayContaining(acknowledged));
  }
  expect(killed).toBe(KILLS);
  console.log(
    `${midWrite} of ${KILLS} kills left a write half done, and ${acknowledged.length} actions were acknowledged`,
  );
  expect(() => withCampaign(path, ({ store }) => store.mustBeSound())).not.toThrow();
});

function expectRefused(path, message, attempt = () => convalesce("do", path, "damage", "patient=Ox", "amount=1")) {
  const before = readFileSync(path);
  const { status, stderr } = attempt();
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(readFileSync(path).equals(before)).toBe(true);
}

test("a file that is no campaign is refused and left untouched", () => {
  expectRefused(saved("notes.campaign", "ruleset: shadowitz\n"), "not a Convalesce campaign");
  const other = saved("other.db", "");
  new Database(other).exec("CREATE TABLE campaign (id)");
  expectRefused(other, "not a Convalesce campaign");
});

test("a campaign from a newer format is refused and left untouched", () => {
  const path = campaignOf(realm({}));
  new Database(path).exec("PRAGMA user_version = 99");
  expectRefused(path, "format 99, from a newer Convalesce");
});

test.for([0, 50, 4096, -4096, -1])(
  "a campaign cut at byte %i is refused, and the newest good backup is named",
  (end) => {
    const path = campaignOf(realm({}, [hit("Ox", 3)]));
    mkdirSync(`${path}.backups`);
    for (const day of ["01", "02"]) copyFileSync(path, join(`${path}.backups`, `2020-01-${day}.campaign`));
    writeFileSync(join(`${path}.backups`, "2020-01-03.campaign"), "spoiled");
    writeFileSync(path, readFileSync(path).subarray(0, end));
    expectRefused(path, "2020-01-02.campaign");
    expectRefused(path, "2020-01-02.campaign", () => convalesce("forecast", path));
  },
);

test("a read-only campaign can be shown, and not changed", () => {
  const path = campaignOf(realm({}));
  chmodSync(path, 0o444);
  expectRefused(path, "read-only");
  expect(convalesce("show", path).status).toBe(0);
});

test.skipIf(process.platform === "win32")("a write that the disk has no room for changes nothing", () => {
  const path = campaignOf(realm({}));
  const command = ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, BIN, "do", path, "note", "text=lost"];
  expectRefused(path, "may be full", () => spawnSync("sh", command, { encoding: "utf8" }));
  expect(convalesce("do", path, "note", "text=kept").status).toBe(0);
});
