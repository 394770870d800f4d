import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { archiveFromScenario, archiveOf } from "../../src/campaign/archive.ts";
import { changesBetween } from "../../src/campaign/changes.ts";
import { EntryList } from "../../src/campaign/entry-list.ts";
import { archiveFromExport } from "../../src/campaign/export.ts";
import { across, readThrough } from "../../src/campaign/history.ts";
import { FORMAT_VERSION } from "../../src/campaign/migrations/index.ts";
import { linesForPlayers, worldForPlayers } from "../../src/campaign/players.ts";
import { backupCalled, listBackups } from "../../src/campaign/sqlite/backups.ts";
import { createCampaign, withBackup, withCampaign } from "../../src/campaign/sqlite/file.ts";
import { headerOf } from "../../src/campaign/sqlite/header.ts";
import { playScenario, resultOf } from "../../src/scenario/run.ts";
import { copied, restoredFrom, spoil } from "../support/campaigns.ts";
import { campaignOf, scratch } from "../support/command.ts";
import { days, hit, realm } from "../support/table.ts";

const NOTE = { do: "note", text: "Upgraded." };

function started(archive) {
  const path = join(scratch(), "new.campaign");
  createCampaign(path, archive);
  return path;
}

const FORMAT_1 = ["format-1/shadowitz", "format-1/swords-wizardry"];
const FORMAT_2 = ["format-2/shadowitz", "format-2/swords-wizardry", "format-2/old-school", "format-2/treat-wounds"];
const FORMAT_3 = [...FORMAT_2.map((name) => name.replace("2", "3")), "format-3/rules-file"];
const FORMAT_4 = ["format-4/treat-wounds"];
const SECRETS = ["format-2/shadowitz-secrets", "format-2/swords-wizardry-secrets"];
const shownBy = (ledger) => resultOf({ ...ledger.now(), log: ledger.journal() });

// These files were written by the release that brought each format. They are never rewritten.
describe.for([...FORMAT_1, ...FORMAT_2, ...SECRETS, ...FORMAT_3, "format-3/treat-wounds-timers", ...FORMAT_4])(
  "%s",
  (name) => {
    const fixture = `test/fixtures/${name}`;
    const kept = JSON.parse(readFileSync(`${fixture}.expected.json`, "utf8"));
    const original = readFileSync(`${fixture}.campaign`);
    const exported = readFileSync(`${fixture}.export.json`);

    test.for(["file", "export"])("its %s opens whole, undoes to the start, redoes and plays on", (kind) => {
      const path = kind === "file" ? copied(`${fixture}.campaign`) : started(archiveFromExport(exported, "export"));
      withCampaign(path, (ledger) => {
        expect(shownBy(ledger)).toMatchObject(kept);
        let undone = 0;
        for (; ledger.toUndo(); undone++) ledger.undo();
        expect([undone > 5, shownBy(ledger).minute]).toEqual([true, 0]);
        for (; undone > 0; undone--) ledger.redo();
        expect(shownBy(ledger)).toMatchObject(kept);
        ledger.redo();
        expect(ledger.do({ do: "wait", days: 40, stopForTrouble: false }).world.minute).toBeGreaterThan(40 * 1440);
      });
    });

    test("it can be shown and exported while read-only, and gives what its export does", () => {
      const path = copied(`${fixture}.campaign`);
      chmodSync(path, 0o444);
      expect(withCampaign(path, shownBy)).toMatchObject(kept);
      const archive = withCampaign(path, archiveOf);
      expect(JSON.stringify(restoredFrom(archive))).toBe(JSON.stringify(archiveFromExport(exported, "export")));
      const standings = ({ entries }) => [...entries].map(({ standing }) => standing);
      expect(standings(archive)).toEqual(standings(JSON.parse(exported)));
      expect(() => withCampaign(path, (ledger) => ledger.do(NOTE))).toThrow("read-only");
      expect([readFileSync(path).equals(original), listBackups(path)]).toEqual([true, []]);
    });
  },
);

describe.for(FORMAT_1)("%s", (name) => {
  const fixture = `test/fixtures/${name}`;
  const kept = JSON.parse(readFileSync(`${fixture}.expected.json`, "utf8"));
  const original = readFileSync(`${fixture}.campaign`);

  test("its first change upgrades it, after a backup in the old format", () => {
    const path = copied(`${fixture}.campaign`);
    const seen = withCampaign(path, (ledger) => ledger.now().stamp);
    expect(withCampaign(path, (ledger) => ledger.now().stamp)).toBe(seen);
    for (const _ of [1, 2]) expect(() => withCampaign(path, (ledger) => ledger.do(hit("Nobody", 1)))).toThrow("Nobody");
    expect(readFileSync(path).equals(original)).toBe(true);

    withCampaign(path, (ledger) => ledger.do(NOTE, { seen }));
    const [backup, ...others] = listBackups(path);
    expect([headerOf(path).version, backup.isUpgrade, others]).toEqual([FORMAT_VERSION, true, []]);
    expect(withCampaign(started(withBackup(path, backup.name, archiveOf)), shownBy)).toMatchObject(kept);
    expect(headerOf(backupCalled(path, backup.name)).version).toBe(1);
  });

  test.for([
    ["its backup cannot be made", (path) => writeFileSync(`${path}.backups`, ""), "its backup could not be made"],
    ["its party is damaged", (path) => spoil(path, '"generator":[', '"generatos":['), "damaged"],
  ])("it is not upgraded if %s", ([, prepare, message]) => {
    const path = copied(`${fixture}.campaign`);
    prepare(path);
    const before = readFileSync(path);
    expect(() => withCampaign(path, (ledger) => ledger.do(NOTE))).toThrow(message);
    expect(readFileSync(path).equals(before)).toBe(true);
  });
});

describe("what was secret stays so", () => {
  const seenIn = (ledger) => {
    const { ruleset, world } = ledger.now();
    return JSON.stringify([worldForPlayers(ruleset, world), linesForPlayers(ledger.journal(), world)]);
  };

  test.for([
    ["format-1/shadowitz", /Çelik/, /Razor/],
    ["format-1/swords-wizardry", /\brot\b/, /Aldric/],
    ["format-2/shadowitz-secrets", /headache|bomb|bug bite|Dunkelzahn/, /ribs/],
    ["format-2/swords-wizardry-secrets", /mummy|lycanthropy/, /ague/],
    ["format-3/shadowitz", /headache|bomb|Mole/, /Razor/],
    ["format-3/swords-wizardry", /mummy|Mole/, /Aldric/],
  ])("in %s, before and after its upgrade", ([name, secret, open]) => {
    withCampaign(copied(`test/fixtures/${name}.campaign`), (ledger) => {
      expect(JSON.stringify(ledger.journal())).toMatch(secret);
      for (const _ of ["before", "after"]) {
        expect(seenIn(ledger)).not.toMatch(secret);
        expect(seenIn(ledger)).toMatch(open);
        ledger.do(NOTE);
      }
    });
  });

  test("when a death is taken back, and the disease with it", () => {
    withCampaign(copied("test/fixtures/format-2/swords-wizardry-secrets.campaign"), (ledger) => {
      expect(ledger.do({ do: "take-back", patient: "Ana" }).world.characters[0].diseases).toHaveLength(1);
      expect(seenIn(ledger)).not.toMatch(/mummy/);
    });
  });

  test("and an old injury can be hidden with its past", () => {
    withCampaign(copied("test/fixtures/format-2/shadowitz-secrets.campaign"), (ledger) => {
      ledger.do({ do: "set", who: "Razor", secrets: ["ribs"] });
      expect(seenIn(ledger)).not.toMatch(/ribs/);
    });
  });
});

test("a Shadowitz campaign of format 2 keeps its rule for the day of a wound, and what it owes its physician", () => {
  withCampaign(copied("test/fixtures/format-2/shadowitz-secrets.campaign"), (ledger) => {
    const { settings, spent } = ledger.do({ do: "remove", who: "Doc" }).world;
    expect([settings.woundDayHeals, spent]).toEqual([false, 200]);
  });
});

test("a Shadowitz campaign of format 1 keeps the rule that every injury fades, back to its start", () => {
  withCampaign(copied("test/fixtures/format-1/shadowitz.campaign"), (ledger) => {
    const rules = [ledger.now().world.settings.injuriesFadeUpTo];
    while (ledger.toUndo()) rules.push(ledger.undo().world.settings.injuriesFadeUpTo);
    expect(new Set(rules)).toEqual(new Set(["deadly"]));
  });
  expect(archiveFromScenario({ ruleset: "shadowitz" }, "New").world.settings.injuriesFadeUpTo).not.toBe("deadly");
});

test("a migration is walked forward, sees its own last world, and has the patches rebuilt", () => {
  const path = campaignOf(realm({}, [hit("Ox", 1), hit("Ox", 2)]));
  withCampaign(path, (ledger) => [ledger.undo(), ledger.do(hit("Ox", 3)), ledger.do(hit("Ox", 4)), ledger.undo()]);
  const old = JSON.parse(JSON.stringify(withCampaign(path, archiveOf)));
  const counting = {
    world: (world, before) => ({ ...world, seed: before ? before.seed + 1 : 100 }),
    lines: (lines, before, after) => lines.map((line) => ({ ...line, text: `${before.seed} to ${after.seed}` })),
  };
  const entries = [];
  const history = { ...old, entries: (newestFirst) => (newestFirst ? old.entries.toReversed() : old.entries) };
  const world = readThrough(history, [counting], (entry) => entries.push(entry));
  expect(entries.map(({ standing, lines }) => `${standing} ${lines[0].text}`)).toEqual([
    "done 100 to 101",
    "dropped 101 to 101",
    "done 101 to 102",
    "undone 102 to 103",
  ]);
  const start = across(across(world, entries[2], "before"), entries[0], "before");
  expect([start.seed, world.seed, across(world, entries[3], "after").seed]).toEqual([100, 102, 103]);
});

describe("a campaign from before a field with a default was added", () => {
  const without = (value, key) => Object.fromEntries(Object.entries(value).filter(([one]) => one !== key));
  const withoutField = (world) => ({ ...world, characters: world.characters.map((one) => without(one, "bound")) });
  const story = realm({}, [hit("Ox", 3), days(2), { do: "remove", who: "Ox" }]);
  const emptied = realm({}, [hit("Ox", 3), ...story.characters.map(({ name }) => ({ do: "remove", who: name }))]);

  describe.for([
    ["a setting", story, (world) => ({ ...world, settings: without(world.settings, "dawnHour") })],
    ["a world's field", story, (world) => without(world, "spent")],
    ["a character's field", story, withoutField],
    ["a field of those who have all left", emptied, withoutField],
  ])("%s", ([, scenario, aged]) => {
    const worlds = [...scenario.actions, "end"].map(
      (_, at) => playScenario({ ...scenario, seed: 1, actions: scenario.actions.slice(0, at) }).world,
    );
    const archive = archiveFromScenario({ ...scenario, seed: 1 }, "Old");
    const entries = new EntryList();
    for (const entry of archive.entries)
      entries.push({ ...entry, changes: changesBetween(aged(worlds[entry.id - 1]), aged(worlds[entry.id])) });
    const old = { ...archive, world: aged(archive.world), entries };

    test.for(["file", "export"])("its %s has the default throughout, and exports at every step", (kind) => {
      const path = started(kind === "file" ? old : restoredFrom(old));
      for (const world of worlds.slice(0, -1).toReversed()) {
        expect(withCampaign(path, (ledger) => ledger.undo().world)).toEqual(world);
        expect(restoredFrom(withCampaign(path, archiveOf)).world).toEqual(world);
      }
      for (const world of worlds.slice(1)) expect(withCampaign(path, (ledger) => ledger.redo().world)).toEqual(world);
    });
  });
});

test("a campaign with a setting that only a later release has is refused as newer", () => {
  const archive = archiveFromScenario(realm({}), "New");
  const path = started({ ...archive, world: { ...archive.world, settings: { ...archive.world.settings, novel: 1 } } });
  expect(() => withCampaign(path, (ledger) => ledger.now())).toThrow('"novel", from a newer Convalesce');
});

test("a Treat Wounds campaign of format 3 goes on with its refocusing, its Battle Medicine and its focus care", () => {
  withCampaign(copied("test/fixtures/format-3/treat-wounds-timers.campaign"), (ledger) => {
    const battle = { do: "battle-medicine", healer: "Doc", patient: "Ash" };
    expect(() => ledger.do(battle)).toThrow("again for 23 hours 56 minutes");
    ledger.do({ do: "take-back", patient: "Eli" });
    const { characters } = ledger.do({ do: "wait", minutes: 6 }).world;
    expect(characters.map(({ hp, focusSpent }) => [hp, focusSpent])).toEqual([
      [10 + 2 + 3 * 6, 0],
      [20, 0],
      [20, 1],
      [5, 0],
    ]);
  });
});
