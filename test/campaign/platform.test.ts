import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import Database from "libsql";
import { expect, test } from "vitest";
import { archiveOf } from "../../src/campaign/archive.ts";
import { Locked, withCampaign } from "../../src/campaign/sqlite/file.ts";
import { FileConnection } from "../../src/campaign/sqlite/libsql.ts";
import { reasonAgainst } from "../../src/core/refusal.ts";
import { copied } from "../support/campaigns.ts";
import { BIN, campaignOf, convalesce, saved, scratch } from "../support/command.ts";
import { cases } from "../support/effort.ts";
import { days, hit, realm } from "../support/table.ts";

test.for(["IMMEDIATE", "EXCLUSIVE"])("a file under another program's %s lock is refused as locked", (lock) => {
  const path = campaignOf(realm({}));
  const other = new Database(path);
  const change = () => withCampaign(path, (ledger) => ledger.do(hit("Ox", 1)), { lockWait: 0 });
  other.exec(`BEGIN ${lock}`);
  expect(change).toThrow(Locked);
  other.exec("ROLLBACK");
  expect(change().world.characters[0].hp).toBe(99);
});

test.skipIf(!existsSync("/proc/self/fd"))("no file stays open, whether a request is met or refused", () => {
  const path = campaignOf(realm({}));
  for (let turn = 0; turn < 20; turn++) {
    withCampaign(path, (ledger) => [ledger.now().stamp, ledger.do(hit("Ox", 1)), ledger.journal()]);
    expect(() => withCampaign(path, (ledger) => ledger.redo())).toThrow("nothing to redo");
  }
  const links = readdirSync("/proc/self/fd").map((name) => `/proc/self/fd/${name}`);
  const open = links.filter((link) => existsSync(link)).map((link) => readlinkSync(link));
  expect(open.filter((file) => file.startsWith(dirname(path)))).toEqual([]);
});

test("a write is synced in full, as macOS needs", () => {
  const connection = FileConnection.to(campaignOf(realm({})), 0);
  expect([connection.value("PRAGMA fullfsync"), connection.value("PRAGMA file.synchronous")]).toEqual([1, 3]);
  connection.close();
});

test("a flipped bit anywhere in a file is refused, or does no harm", () => {
  const path = campaignOf(realm({}, [hit("Ox", 3), days(2), hit("Maud", 1)]));
  const whole = JSON.stringify(withCampaign(path, archiveOf));
  const bytes = readFileSync(path);
  const used = [...bytes.keys()].filter((at) => bytes[at] !== 0);
  let refused = 0;
  for (const [at, bit] of fc.sample(fc.tuple(fc.constantFrom(...used), fc.nat(7)), { seed: 1, numRuns: cases(400) })) {
    writeFileSync(path, bytes.with(at, bytes[at] ^ (1 << bit)));
    if (reasonAgainst(() => expect(JSON.stringify(withCampaign(path, archiveOf))).toBe(whole))) refused++;
  }
  expect(refused).toBeGreaterThan(cases(200));
});

test("a file that cannot be opened gets a plain message", () => {
  const link = join(scratch(), "gone.campaign");
  symlinkSync("nowhere", link);
  for (const path of [link, scratch(), join(scratch(), "missing.campaign")])
    expect(() => withCampaign(path, archiveOf)).toThrow(
      /: (no such file or directory|this is a folder, not a file)\.$/,
    );
  expect(() => withCampaign(copied("package.json"), archiveOf)).toThrow("not a Convalesce campaign");
});

test("where libsql cannot load, only campaigns are refused, with what to do", () => {
  const broken = saved("broken.cjs", 'process.dlopen = () => { throw new Error("The module could not be found."); };');
  const without = (...words) => spawnSync(process.execPath, ["-r", broken, BIN, ...words], { encoding: "utf8" });
  const scenario = saved("party.json", JSON.stringify(realm({ hp: 99 })));
  const roster = saved("party.csv", "Name,Max HP\nOdo,9\n");
  for (const command of ["run", "forecast", "plan", "compare"]) expect(without(command, scenario).status).toBe(0);
  expect(without("import", roster, "--ruleset", "swords-wizardry").status).toBe(0);
  const fresh = join(scratch(), "new.campaign");
  for (const { status, stderr } of [without("show", campaignOf(realm({}))), without("new", fresh, "--from", scenario)])
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^Campaigns need .* again.*\n$/)]);
  expect(existsSync(fresh)).toBe(false);
});

test.for([["export"], ["log", "--format", "csv"], ["roster"], ["show", "--json"]])(
  "--output saves what %s prints, as UTF-8",
  ([command, ...options]) => {
    const path = campaignOf(realm({ name: "Çelik" }, [hit("Çelik", 3)]));
    const file = saved("earlier.txt", "An earlier one.");
    expect(convalesce(command, path, ...options, "--output", file)).toEqual({ status: 0, stdout: "", stderr: "" });
    expect(readFileSync(file, "utf8")).toContain("Çelik");
    expect(readFileSync(file, "utf8")).toBe(convalesce(command, path, ...options).stdout);
  },
);

test("--output loses nothing: not a campaign, an input, or an earlier file when the command is refused", () => {
  const path = campaignOf(realm({}));
  const [renamed, link] = [saved("game.db", readFileSync(path)), join(scratch(), "link.json")];
  symlinkSync(path, link);
  const scenario = saved("party.json", JSON.stringify(realm({})));
  const steps = saved("steps.yaml", "- { do: wait, days: 1 }");
  const contents = () => [path, renamed, scenario, steps].map((file) => readFileSync(file));
  const before = contents();
  for (const words of [
    ...[path, renamed, link, scratch()].map((file) => ["export", path, "--output", file]),
    ["run", scenario, "--output", scenario],
    ["undo", path, "--output", scenario],
    ["forecast", scenario, "--then", steps, "--output", steps],
    ["do", path, "note", "text=Lost", "--output", join(scratch(), "no", "folder.txt")],
  ])
    expect(convalesce(...words)).toMatchObject({ status: 1, stderr: expect.stringMatching(/^[^\n]+\n$/) });
  expect(contents()).toEqual(before);
});
