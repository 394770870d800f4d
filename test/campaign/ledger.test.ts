import { copyFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { archiveFromScenario, archiveOf } from "../../src/campaign/archive.ts";
import { preview } from "../../src/campaign/ledger.ts";
import { createCampaign, withCampaign } from "../../src/campaign/sqlite/file.ts";
import { summaryOf } from "../../src/campaign/summary.ts";
import { reasonAgainst } from "../../src/core/refusal.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { playScenario } from "../../src/scenario/run.ts";
import { restoredFrom } from "../support/campaigns.ts";
import { campaignOf, scratch } from "../support/command.ts";
import { ALL_IDS, anyAction, attempts, holds, scaled } from "../support/stories.ts";
import { cure, days, hit, maud, ox, realm } from "../support/table.ts";

describe.for(ALL_IDS)("%s", (id) => {
  test("random actions, undos, redos and reopenings match a stack of whole worlds", () => {
    const bookkeeping = fc.constantFrom(
      { do: "remove", who: "Bryn" },
      { do: "set", who: "Ash", name: "Ashe" },
      { do: "add-place", name: "Cave" },
      { do: "house-rules", options: { woundDayHeals: true } },
    );
    const step = fc.oneof(
      { weight: 3, arbitrary: anyAction(id) },
      bookkeeping,
      fc.constantFrom("undo", "undo", "redo"),
      fc.constant("undo"),
    );
    const sittings = fc.array(fc.array(step, { maxLength: 20, size: "max" }), { minLength: 3, maxLength: 5 });
    holds(scaled(id, 15), attempts(id, 0), sittings, (scenario, sittings) => {
      const path = campaignOf(scenario);
      const past = [{ world: playScenario(scenario).world, lines: [] }];
      let future = [];
      let written = 0;
      const expected = (step) => {
        if (step === "undo") return past.length > 1 && future.push(past.pop());
        if (step === "redo") return future.length > 0 && past.push(future.pop());
        if (reasonAgainst(() => past.push(preview(past.at(-1).world, step)))) return false;
        future = [];
        return ++written;
      };
      for (const steps of sittings) {
        withCampaign(path, (ledger) => {
          for (const step of steps) {
            const refusal = reasonAgainst(() => (typeof step === "string" ? ledger[step]() : ledger.do(step)));
            expect(refusal === undefined).toBe(Boolean(expected(step)));
            expect(ledger.now().world).toEqual(past.at(-1).world);
          }
          expect(ledger.journal()).toEqual(past.flatMap(({ lines }) => lines));
        });
      }

      const archive = withCampaign(path, archiveOf);
      expect(archive.entries).toHaveLength(written);
      const copy = join(scratch(), "copy.campaign");
      createCampaign(copy, restoredFrom(archive));
      expect(JSON.stringify(withCampaign(copy, archiveOf))).toBe(JSON.stringify(archive));
    });
  });
});

test("undo restores, and does no arithmetic", () => {
  withCampaign(campaignOf(realm({ maxHp: 30 }, [{ do: "buy", item: "panacea" }])), (ledger) => {
    const { world } = ledger.now();
    const story = [hit("Ox", 9), cure(6), maud("first-aid"), ox("drink", { item: "panacea" }), days(30), hit("Ox", 50)];
    for (const action of story) ledger.do(action);
    for (const _ of story) ledger.undo();
    expect(ledger.now().world).toEqual(world);
  });
});

test("undoing and repeating an action gives the same dice", () => {
  withCampaign(campaignOf(realm({ hp: 1 })), (ledger) => {
    const drink = ox("drink", { item: "extra-healing-potion" });
    const { rolls } = ledger.do(drink).entry;
    ledger.undo();
    expect([rolls[0].faces.length, ledger.do(drink).entry.rolls]).toEqual([3, rolls]);
  });
});

test("a request made on an old stamp is refused", () => {
  withCampaign(campaignOf(realm({})), (ledger) => {
    const seen = ledger.now().stamp;
    expect(ledger.do(hit("Ox", 1), { seen }).stamp).toBe(ledger.now().stamp);
    expect(() => ledger.do(hit("Ox", 1), { seen })).toThrow("changed in the meantime");
    expect(() => ledger.undo({ seen })).toThrow("changed in the meantime");
    expect(ledger.now().world.characters[0].hp).toBe(99);
  });
});

test("a file that is swapped for another of the same revision is stale", () => {
  const [path, other] = [campaignOf(realm({})), join(scratch(), "other.campaign")];
  copyFileSync(path, other);
  const mine = withCampaign(path, (ledger) => ledger.do(hit("Ox", 1)));
  expect(withCampaign(other, (ledger) => ledger.do(hit("Ox", 50))).revision).toBe(mine.revision);
  copyFileSync(other, path);
  expect(() => withCampaign(path, (ledger) => ledger.do(hit("Ox", 1), { seen: mine.stamp }))).toThrow(
    "changed in the meantime",
  );
});

test("a request that comes again is applied once, even after a restart and other changes", () => {
  const path = campaignOf(realm({}));
  const guard = { seen: withCampaign(path, (ledger) => ledger.now().stamp), request: "first" };
  const { entry } = withCampaign(path, (ledger) => ledger.do(hit("Ox", 7), guard));
  withCampaign(path, (ledger) => {
    for (let turn = 0; turn < 30; turn++) ledger.do(hit("Ox", 1), { request: `other ${turn}` });
    const undone = [ledger.undo({ request: "undo" }), ledger.undo({ request: "undo" })];
    expect(undone.map(({ entry }) => entry.id)).toEqual([31, 31]);
  });
  const again = withCampaign(path, (ledger) => ledger.do(hit("Ox", 7), guard));
  expect([again.entry, again.world.characters[0].hp, again.revision]).toEqual([entry, 64, 32]);
});

test("a campaign holds every setting, so that a changed default cannot reach it", () => {
  const { world } = archiveFromScenario({ ruleset: "swords-wizardry" }, "Test");
  expect(Object.keys(world.settings)).toEqual(Object.keys(RULESETS[1].settings.shape));
});

test("an entry for someone who joins does not grow with the party", () => {
  const actions = Array.from({ length: 50 }, (_, at) => ({ do: "add", name: `P${100 + at}` }));
  const sizes = [...archiveFromScenario({ ruleset: "shadowitz", actions }, "Test").entries].map(
    ({ changes }) => JSON.stringify(changes).length,
  );
  expect(sizes[49] - sizes[0]).toBeLessThan(5);
});

test.for([
  [{ do: "set", who: "Ox", hp: 5 }, /sets Ox's .*100 → 5/],
  [{ do: "wait", days: 2, hours: 4 }, /^A wait of 2 days 4 hours\.$/],
  [hit("Ox", 3), /Ox takes 3/],
  [{ do: "note", text: "Rain" }, /^The note "Rain"\.$/],
  [{ do: "import", characters: ["Ann", "Bob"].map((name) => ({ name, maxHp: 3 })) }, /^An import of 2 characters\.$/],
])("what is undone is said in a game master's words: %j", ([action, words]) => {
  withCampaign(campaignOf(realm({}, [action])), (ledger) => expect(summaryOf(ledger.undo().entry)).toMatch(words));
});

test("changes and readings can share one transaction", () => {
  const notes = Array.from({ length: 5 }, () => ({ do: "note", text: "Long. ".repeat(300) }));
  withCampaign(campaignOf(realm({})), (ledger) => {
    const revisions = ledger.store.transaction("write", () =>
      notes.map((note) => ledger.do(note) && ledger.now().revision),
    );
    expect(revisions).toEqual([1, 2, 3, 4, 5]);
  });
});
