import fc from "fast-check";
import { expect, test } from "vitest";
import { archiveFromScenario } from "../../src/campaign/archive.ts";
import { exportOf } from "../../src/campaign/export.ts";
import { archiveIn } from "../../src/campaign/from-file.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { restoredFrom } from "../support/campaigns.ts";
import { attempts, holds, KINDS, playThrough } from "../support/stories.ts";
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
  const actions = fc.array(fc.oneof({ weight: 4, arbitrary: KINDS[id].action }, extreme), {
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
])("an export that was saved again %s restores the same", ([, saved]) => {
  expect(textOf(archiveIn("export", saved(text), "Other"))).toBe(text);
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
