import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { archiveFromScenario } from "../../src/campaign/archive.ts";
import { exportOf } from "../../src/campaign/export.ts";
import { archiveIn } from "../../src/campaign/from-file.ts";
import { LIMITS } from "../../src/core/limits.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { restoredFrom } from "../support/campaigns.ts";
import { BIN, saved, scratch } from "../support/command.ts";
import { long } from "../support/effort.ts";
import { anyAction, attempts, holds, playThrough } from "../support/stories.ts";
import { hit, realm } from "../support/table.ts";

const textOf = (archive) => Buffer.concat(exportOf(archive)).toString();
const expectRestored = (archive) => expect(textOf(restoredFrom(archive))).toBe(textOf(archive));

test.for(RULESETS.map(({ id }) => id))("whatever play can reach in %s, an export restores", (id) => {
  const extreme = fc.constantFrom(
    hit("Ash", 1_000_000),
    hit("Bryn", 9),
    { do: "wait", days: 400 },
    { do: "remove", who: "Dara" },
    { do: "remove-place", place: "Road" },
    { do: "set", who: "Bryn", name: '"]}\\' },
    { do: "house-rules", reset: true },
  );
  const actions = fc.array(fc.oneof({ weight: 4, arbitrary: anyAction(id) }, extreme), {
    maxLength: 30,
    size: "max",
  });
  holds(60, attempts(id, 0), actions, (scenario, actions) => {
    expectRestored(archiveFromScenario(playThrough({ ...scenario, actions }), "Test"));
  });
});

test("an export restores hit points and lists that are past what can be typed", () => {
  const diseases = Array.from({ length: 120 }, (_, at) => ({
    do: "infect",
    patient: "Maud",
    disease: `d${at}`,
    save: 1,
  }));
  const archive = archiveFromScenario(realm({ level: 5, hp: -1 }, [hit("Ox", 1_000_000), ...diseases]), "Test");
  expect(archive.world.characters[0].hp).toBe(-1_000_001);
  expectRestored(archive);
});

const text = textOf(archiveFromScenario(realm({}, [hit("Ox", 3), { do: "note", text: "Café [{" }]), "Test"));

test.for([
  ["indented", (text) => Buffer.from(JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n"))],
  ["with its entries first", (text) => Buffer.from(JSON.stringify({ entries: [], ...JSON.parse(text) }))],
  ["with a byte order mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["as UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("an export that was saved again %s restores the same", ([, resaved]) => {
  expect(textOf(archiveIn("export", resaved(text), "Other"))).toBe(text);
});

test.for([
  [(text) => text.slice(0, -9), "not whole JSON"],
  [(text) => text.replace(/"version":\d+/, '"version":99'), "newer Convalesce"],
  [(text) => text.replace('"hp":97', '"hp":96'), "entry 1 does not fit"],
  [(text) => text.replace('"maxHp":100,', ""), "cannot be read"],
  [(text) => text.replace('"diseases":[]', '"diseases":null'), "cannot be read"],
  [(text) => text.replace('"diseases":[]', '"diseasez":[]'), '"diseasez"'],
  [(text) => text.replace('"dawnHour":6', '"dawnHour":66'), "cannot be read"],
  [(text) => text.replace('"text":"Ox', '"test":"Ox'), "entry 1 cannot be read"],
  [(text) => text.replace('[{"id":1,"at"', '[{"id":2,"at"'), "an entry is missing"],
])("spoiled export %# is refused", ([spoil, message]) => {
  expect(() => archiveIn("export", Buffer.from(spoil(text)), "Other")).toThrow(message);
});

long("a long export is read in pieces, in a heap that is smaller than it", () => {
  const archive = archiveFromScenario(
    { ruleset: "shadowitz", actions: [{ do: "note", text: "→".repeat(2000) }] },
    "Long",
  );
  const [note] = archive.entries;
  for (let id = 2; id <= 6000; id++) archive.entries.push({ ...note, id });
  const [file, path] = [saved("long.json", Buffer.concat(exportOf(archive))), join(scratch(), "long.campaign")];
  const small = (...words) => spawnSync(process.execPath, ["--max-old-space-size=48", BIN, ...words]).status;
  expect([small("new", path, "--from", file), small("export", path, "--output", `${file}.again`)]).toEqual([0, 0]);
  expect(readFileSync(`${file}.again`).equals(readFileSync(file))).toBe(true);
});

test("an export that could not be read back is refused, with what to do instead", () => {
  const archive = archiveFromScenario(realm({}, [hit("Ox", 1)]), "Test");
  const limit = vi.spyOn(LIMITS, "exportBytes", "get").mockReturnValue(1000);
  expect(() => exportOf(archive)).toThrow("Copy the campaign's file instead");
  expect(() => archiveFromScenario(realm({}, Array(9).fill(hit("Ox", 1))), "Test")).toThrow("would pass the limit");
  limit.mockRestore();
});

test("a scenario that would take minutes to make a campaign of is refused at its first action", () => {
  const characters = Array.from({ length: 2000 }, (_, at) => ({ name: `P${at}` }));
  const actions = Array(6000).fill({ do: "note", text: "Slow." });
  const make = () => archiveFromScenario({ ruleset: "shadowitz", characters, actions }, "Test");
  expect(make).toThrow(
    expect.objectContaining({ action: 1, message: expect.stringContaining("times the characters") }),
  );
});

test("an entry may not hold more dice than can be read back", () => {
  const characters = [
    { name: "Ox", wounds: [10] },
    { name: "Doc", medicine: { pool: 200, method: 1 } },
  ];
  const actions = [
    { do: "care", healer: "Doc", patient: "Ox" },
    { do: "wait", days: 3 },
  ];
  const limit = vi.spyOn(LIMITS, "entryDice", "get").mockReturnValue(199);
  expect(() => archiveFromScenario({ ruleset: "shadowitz", characters, actions }, "Test")).toThrow("dice in one entry");
  limit.mockRestore();
});
